// A coat is put on by extending it. A recipe has one parent, so where that is the user's own, the coat is written out.

import { emptyReport } from "../../../base/problem.ts";
import type { TextFile } from "../../../base/text-file.ts";
import type { KeyPath } from "../../../base/toml.ts";
import type { TomlTable } from "../../../base/toml-text.ts";
import { rgbaToHex } from "../../../pixels/color.ts";
import type { Loader } from "../../../project/loading/loader.ts";
import { deleteValue, keepAsComment, renameKey, setValue } from "../../../recipe/edit/edit.ts";
import type { Ramp, Recipe } from "../../../recipe/model.ts";
import { FIGURE } from "../../../template/body-plan.ts";
import { coatWrittenIn, isRampOfACoat } from "./coat-found.ts";
import { withCoatWritten } from "./coat-written.ts";
import { coatKeys, mergedKeys, namesACoat, partsIn } from "./coats.ts";
import { tableIn } from "./toml-table.ts";

/** Whatever fills one of these would hide any coat. */
const WHOLE_BODY = [FIGURE, "body", "torso"];
/** With no other keys than these, an `all` rule fills its parts in every frame. */
const FILLING_KEYS = ["type", "part", "color"];

/** The bundled coat that a recipe extends or spells out. */
export function coatOn(loader: Loader, file: TextFile, { lineage }: Recipe): string | undefined {
  const own = tableIn(file);
  if (namesACoat(file.path, own.extends)) return own.extends;
  return (coatWrittenIn(own) ?? coatWrittenIn(mergedKeys([...parentsOf(loader, lineage), own])))?.coat;
}

/** The ramps of the coat that a recipe extends, to which it gives colours of its own. */
export function rampsOverCoat(file: TextFile): string[] {
  const { extends: parent, palette } = mergedKeys([tableIn(file)]);
  if (!namesACoat(file.path, parent)) return [];
  return Object.keys(coatKeys(parent).palette).filter((name) => Object.hasOwn(palette, name));
}

/**
 * The text in another coat. The user's own rules and details stay on top of it, and so do the colours that they
 * chose for a coat that they extend. Any other line of theirs that would hide it is turned into a comment.
 */
export async function withCoat(loader: Loader, file: TextFile, coat: string): Promise<string> {
  const { recipe } = await loader.loadLeniently(file);
  const { extends: parent, rules } = tableIn(file);
  const wasACoat = namesACoat(file.path, parent);
  const isExtended = (parent === undefined || wasACoat) && namesACoat(file.path, coat);

  let text = withoutCovers({ ...file, text: withoutWrittenCoat(file) }, coat, wasACoat && isExtended);
  if (isExtended) {
    // Beside `extends`, `rules` would replace the coat's markings.
    if (parent === undefined) text = renameKey(text, "rules", "extra_rules");
    text = setValue(text, ["extends"], coat);
  } else {
    const inherited = mergedKeys(parentsOf(loader, recipe.lineage));
    text = withCoatWritten({ ...file, text }, coatKeys(coat), inherited, rules !== undefined);
  }
  return withRampsInUse(loader, { ...file, text }, recipe);
}

/** The text with no bundled coat, extended or written out. */
export function withoutCoat(file: TextFile): string {
  const text = withoutWrittenCoat(file);
  const own = tableIn({ ...file, text });
  if (!namesACoat(file.path, own.extends)) return text;
  const orphan = deleteValue(text, ["extends"]);
  return own.rules === undefined ? renameKey(orphan, "extra_rules", "rules") : orphan;
}

function withoutWrittenCoat(file: TextFile): string {
  const paths = coatWrittenIn(tableIn(file))?.paths ?? [];
  const text = paths.reduceRight((edited, path) => deleteValue(edited, path), file.text);
  const left = Object.entries(tableIn({ ...file, text }));
  const emptied = left.filter(
    ([key, value]) => paths.some(([first]) => first === key) && Object.keys(value ?? {}).length === 0,
  );
  return emptied.reduce((edited, [key]) => deleteValue(edited, [key]), text);
}

function withoutCovers(file: TextFile, coat: string, keepsColors: boolean): string {
  const own = mergedKeys([tableIn(file)]);
  let { text } = file;
  for (const [name, ramp] of Object.entries(own.palette)) {
    if (!Object.hasOwn(coatKeys(coat).palette, name)) continue;
    const path = ["palette", name];
    if (isRampOfACoat(name, ramp)) text = deleteValue(text, path);
    else if (!keepsColors) text = commentedOut(text, path);
  }
  return withoutFillingRules({ ...file, text: withoutFillingParts({ ...file, text }, coat) });
}

/** A colour of the user's that fills the body goes from the other parts too, since it is a coat of their own. */
function withoutFillingParts(file: TextFile, coat: string): string {
  const lines = Object.entries(mergedKeys([tableIn(file)]).parts);
  const fills = lines.filter(([key]) => fillsBody(key));
  const isOwnFill = (ramp: unknown): boolean =>
    fills.some(([, other]) => other === ramp) && !Object.hasOwn(coatKeys(coat).palette, String(ramp));
  return lines
    .filter(([key, ramp]) => fillsBody(key) || isOwnFill(ramp))
    .reduce((text, [key]) => commentedOut(text, ["parts", key]), file.text);
}

function withoutFillingRules(file: TextFile): string {
  const table = tableIn(file);
  const fills = (rule: TomlTable): boolean =>
    rule.type === "all" &&
    fillsBody(String(rule.part)) &&
    Object.keys(rule).every((key) => FILLING_KEYS.includes(key));
  const paths = ["rules", "extra_rules"].flatMap((list) =>
    ((table[list] ?? []) as TomlTable[]).flatMap((rule, index) => (fills(rule) ? [[list, index]] : [])),
  );
  return paths.reduceRight(commentedOut, file.text);
}

function fillsBody(expression: string): boolean {
  return partsIn(expression).some((part) => WHOLE_BODY.includes(part));
}

function commentedOut(text: string, path: KeyPath): string {
  return deleteValue(keepAsComment(text, path), path);
}

/** Writes in those of the old coat's ramps that the user's rules or paintings cannot do without. */
export async function withRampsInUse(loader: Loader, file: TextFile, old: Recipe): Promise<string> {
  const write = (ramps: readonly [string, Ramp][]): string =>
    ramps.reduce((text, [name, { slots }]) => {
      const hexes = [...slots].map(([slot, color]) => [slot, rgbaToHex(color)]);
      return setValue(text, ["palette", name], Object.fromEntries(hexes));
    }, file.text);
  const problemsWith = async (ramps: readonly [string, Ramp][]): Promise<number> => {
    const report = emptyReport();
    await loader.loadLeniently({ ...file, text: write(ramps) }, report);
    return report.errors.length + report.warnings.length;
  };
  const { palette } = (await loader.loadLeniently(file)).recipe;
  let needed = [...old.palette].filter(([name]) => !palette.has(name));
  const fewest = await problemsWith(needed);
  for (const ramp of needed) {
    const others = needed.filter((other) => other !== ramp);
    if ((await problemsWith(others)) <= fewest) needed = others;
  }
  return write(needed);
}

/** The eldest first. */
function parentsOf(loader: Loader, lineage: readonly string[]): TomlTable[] {
  return lineage
    .slice(1)
    .toReversed()
    .map((path) => tableIn(loader.read(path)));
}
