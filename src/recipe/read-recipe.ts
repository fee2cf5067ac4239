import { LIMITS } from "../base/limits.ts";
import { collecting, InputError, type Report, throwIfAny } from "../base/problem.ts";
import type { TextFile } from "../base/text-file.ts";
import { parseToml, type TomlDocument } from "../base/toml.ts";
import { checkTomlSize } from "../base/toml-size.ts";
import type { Size } from "../pixels/geometry.ts";
import { parseGrid } from "../pixels/grid.ts";
import type { Facing } from "../template/facing.ts";
import { withBareSkin } from "./bare-skin.ts";
import type { HeadGrid, Item, Light, Located, Recipe } from "./model.ts";
import { overlayFace } from "./read-face.ts";
import { located, locatedList, readLenient, tableOf } from "./read-lenient.ts";
import { readPalette } from "./read-palette.ts";
import { type RuleSchemas, readRules } from "./read-rules.ts";
import { type FindItem, NOTHING, overlayWear } from "./read-wear.ts";
import { checkRuleCount } from "./rule-count.ts";
import { type RecipeFile, recipeSchema } from "./schema.ts";
import { findShorthand } from "./shorthand.ts";
import type { FeatureSlot } from "./slots.ts";

/** How a recipe reaches the files that it names. Each throws an InputError at the name's place if there is none. */
export interface RecipeSources {
  findParent(name: Located<string>): TextFile;
  readonly findItem: FindItem;
}

interface Sources extends RecipeSources {
  readonly ruleSchemas: RuleSchemas;
}

/** Reads a recipe and its parents, in a language of the given rule types. */
export function parseRecipe(file: TextFile, sources: Sources, report: Report): Recipe {
  let size = 0;
  const read = (current: TextFile, children: readonly string[], added: number): Recipe => {
    size = checkTomlSize(current.path, current.text, size);
    const document = parseRecipeToml(current);
    const keys = readLenient(document, recipeSchema, report.errors);
    // Counted on the way up, so that no more parents are read once there are too many.
    const count = added + (keys.rules?.length ?? 0) + (keys.extra_rules?.length ?? 0);
    checkRuleCount(count, document.placeOf([keys.rules ? "rules" : "extra_rules"]));
    const parentName = located(document, ["extends"], keys.extends);
    if (!parentName) return overlay(undefined, document, keys, sources, report);

    const lineage = [...children, current.path];
    const parent = sources.findParent(parentName);
    if (lineage.includes(parent.path)) {
      const message = `\`extends\` goes in a circle: ${[...lineage, parent.path].join(" → ")}`;
      throw new InputError({ ...parentName.place, message });
    }
    if (lineage.length > LIMITS.extendsDepth) {
      const message = `\`extends\` goes deeper than the limit of ${LIMITS.extendsDepth} levels`;
      throw new InputError({ ...parentName.place, message });
    }
    return overlay(read(parent, lineage, keys.rules ? 0 : count), document, keys, sources, report);
  };
  return withBareSkin(read(file, [], 0));
}

function parseRecipeToml(file: TextFile): TomlDocument {
  try {
    return parseToml(file);
  } catch (error) {
    throwIfAny(findShorthand(file));
    throw error;
  }
}

/** One file over its parent: tables merge, and everything else replaces. */
function overlay(
  parent: Recipe | undefined,
  document: TomlDocument,
  keys: RecipeFile,
  sources: Sources,
  report: Report,
): Recipe {
  const { parts: outlineParts, ...outline } = keys.outline ?? {};
  const itemFolders = [located(document, ["items"], keys.items) ?? [], parent?.itemFolders ?? []].flat();
  const findItem = (name: Located<string>, feature?: FeatureSlot): Item =>
    sources.findItem(name, itemFolders, report, feature);
  const wear = overlayFace(parent?.wear ?? [], document, keys.face, findItem, report);
  return {
    path: document.path,
    name: keys.name ?? parent?.name,
    template: located(document, ["template"], keys.template) ?? parent?.template,
    proportions: { ...parent?.proportions, ...keys.proportions },
    writtenProportions: tableOf(document, ["proportions"], keys.proportions, parent?.writtenProportions),
    camera: located(document, ["camera"], keys.camera) ?? parent?.camera,
    posture: located(document, ["posture"], keys.posture) ?? parent?.posture,
    mount: keys.mount === NOTHING ? undefined : (located(document, ["mount"], keys.mount) ?? parent?.mount),
    moves: keys.moves ? locatedList(document, ["moves"], keys.moves) : parent?.moves,
    poses: located(document, ["poses"], keys.poses) ?? parent?.poses,
    lineage: [document.path, ...(parent?.lineage ?? [])],
    sharedPaintings: located(document, ["paintings"], keys.paintings) ?? parent?.sharedPaintings,
    linked: located(document, ["linked"], keys.linked),
    ruleFacing: keys.rule_facing ?? parent?.ruleFacing,
    palette: readPalette(document, "palette", keys.palette, parent?.palette),
    parts: tableOf(document, ["parts"], keys.parts, parent?.parts),
    eyes: tableOf(document, ["eyes"], keys.eyes, parent?.eyes),
    itemFolders,
    ...overlayWear({ ...parent, wear }, document, keys.wear ?? [], findItem, report),
    rules: overlayRules(parent, document, keys, sources.ruleSchemas, report),
    legend: tableOf(document, ["head", "legend"], keys.head?.legend, parent?.legend),
    grids: new Map([...(parent?.grids ?? []), ...readGrids(document, keys, report)]),
    headSize: sizeOf(keys.head?.size) ?? parent?.headSize,
    classes: tableOf(document, ["head", "classes"], keys.head?.classes, parent?.classes),
    outline: tableOf(document, ["outline"], outline, parent?.outline),
    outlineParts: tableOf(document, ["outline", "parts"], outlineParts, parent?.outlineParts),
    emissive: keys.emissive ? locatedList(document, ["emissive"], keys.emissive) : (parent?.emissive ?? []),
    emissiveStrength: keys.emissive_strength ?? parent?.emissiveStrength,
    emissiveParts: tableOf(document, ["emissive_parts"], keys.emissive_parts, parent?.emissiveParts),
    light: { ...parent?.light, ...(Object.fromEntries(tableOf(document, ["light"], keys.light)) as Light) },
  };
}

function overlayRules(
  parent: Recipe | undefined,
  document: TomlDocument,
  keys: RecipeFile,
  schemas: RuleSchemas,
  report: Report,
): Recipe["rules"] {
  if (keys.extra_rules && !parent) {
    const message =
      "`extra_rules` adds to a parent's rules, but there is no `extends`; write `rules` instead";
    report.errors.push({ ...document.placeOfKey(["extra_rules"]), message });
  }
  const rules = keys.rules
    ? readRules(document, "rules", keys.rules, schemas, report)
    : (parent?.rules ?? []);
  return [...rules, ...readRules(document, "extra_rules", keys.extra_rules ?? [], schemas, report)];
}

function readGrids(document: TomlDocument, keys: RecipeFile, report: Report): [Facing, HeadGrid][] {
  return Object.entries(keys.head?.grids ?? {}).flatMap(([facing, entry]): [Facing, HeadGrid][] => {
    const isPlain = typeof entry === "string";
    const start = document.placeOfText(["head", "grids", facing, ...(isPlain ? [] : ["grid"])]);
    const grid = collecting(report.errors, () => parseGrid(isPlain ? entry : entry.grid, start));
    return grid ? [[facing as Facing, { grid, size: isPlain ? undefined : sizeOf(entry.size) }]] : [];
  });
}

function sizeOf(pair: readonly [number, number] | undefined): Size | undefined {
  return pair && { width: pair[0], height: pair[1] };
}
