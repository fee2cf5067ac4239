import { basename, join } from "node:path";
import { LIMITS } from "../../base/limits.ts";
import { remembered } from "../../base/remembered.ts";
import { parseToml } from "../../base/toml.ts";
import { nameOfBody, type Release } from "../../finish/version-1/bodies.ts";
import { looselyHeld } from "../../finish/version-1/loosely-held.ts";
import { isVersion1, migrated } from "../../finish/version-1/migrate.ts";
import type { Body, ReleasedBuild } from "../../finish/version-1/table.ts";
import type { Recipe } from "../../recipe/model.ts";
import type { Painting } from "../../recipe/painting/model.ts";
import { compileRecipe } from "../../skin/compile.ts";
import { Dresser } from "../../skin/dresser.ts";
import type { Template } from "../../template/model.ts";
import { proportionsSchema } from "../../template/proportions.ts";
import type { Host } from "../host/host.ts";
import { isSheetPath } from "./recipes.ts";
import { loadRigTemplate } from "./rig-templates.ts";
import { bundledBuildNames } from "./rigs.ts";

export const RELEASED_PARTS = "assets/version-1-parts";

const MANNEQUINS = ["", "-child", "-heavy", "-slim", "-small"].map((kind) => `mannequin${kind}`);
const tables = new Map<string, ReleasedBuild>();
let lastComposed: { name: string; template: Template }[] = [];

/** Nothing is read until a painting asks for it. */
function releaseOn(host: Host): Release {
  return {
    builds: [...MANNEQUINS, "cat", "dog", "dog-pricked", "slime"],
    released: (build) =>
      remembered(tables, build, () => {
        const bytes = host.zlib.inflate(
          host.readBytes(join(host.packagePath(RELEASED_PARTS), `${build}.json.zlib`)),
          LIMITS.textBytes,
        );
        return JSON.parse(new TextDecoder().decode(bytes));
      }),
    bundled(body, { stance, hands, handsIn } = {}) {
      if (!bundledBuildNames(host).includes(body.build)) return undefined;
      const name = JSON.stringify([nameOfBody(body), stance, hands, handsIn]);
      const known = lastComposed.find((other) => other.name === name);
      const template =
        known?.template ??
        loadRigTemplate(host, body.build, { proportions: body.proportions, stance, hands, handsIn });
      // Each painting of a recipe asks for the same two: the plain build, and the recipe's own.
      if (!known) lastComposed = [{ name, template }, ...lastComposed.slice(0, 1)];
      return template;
    },
  };
}

/**
 * Paintings, with those of version 1 given their parts. Their files are left as they are.
 * @param generationOf gives the position in the recipe's lineage of the recipe that a painting was made for.
 */
export function withOldPaintingsMigrated(
  host: Host,
  paintings: readonly Painting[],
  recipe: Recipe,
  template: Template,
  generationOf: (painting: Painting) => number = () => 0,
): Painting[] {
  if (!paintings.some(isVersion1)) return [...paintings];
  const outfit = compileRecipe(recipe, template, []);
  const dressers = { now: new Dresser(outfit, false), loosely: looselyHeld(outfit) };
  const release = releaseOn(host);
  return paintings.map((painting) =>
    isVersion1(painting)
      ? migrated(painting, outfit, bodyOf(host, recipe, template, generationOf(painting)), dressers, release)
      : painting,
  );
}

/** The body that one recipe of a lineage has, without what its children change. */
function bodyOf(
  host: Host,
  { lineage, proportions, template: named }: Recipe,
  template: Template,
  generation: number,
): Body {
  const elders = lineage.slice(generation);
  if (generation === 0 || elders.some((path) => isSheetPath(path) || !host.isFile(path)))
    return { build: template.name, proportions };
  const written = elders.map((path) => parseToml(host.readText(path)).value);
  const reference = written.find((keys) => typeof keys.template === "string")?.template;
  const inherited = written.toReversed().map((keys) => proportionsSchema.safeParse(keys.proportions).data);
  return {
    build: reference ? basename(String(reference), ".toml") : named ? MANNEQUINS[0] : template.name,
    proportions: Object.assign({}, ...inherited),
  };
}
