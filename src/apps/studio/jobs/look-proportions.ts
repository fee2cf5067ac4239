import type { TextFile } from "../../../base/text-file.ts";
import { isTable } from "../../../base/toml.ts";
import type { Loader } from "../../../project/loading/loader.ts";
import { deleteValue, setValue } from "../../../recipe/edit/edit.ts";
import { proportionsFor } from "../../../rig/shape/physique.ts";
import type { Outfit } from "../../../skin/compile.ts";
import type { Template } from "../../../template/model.ts";
import { PROPORTION_RANGES, type ProportionName, usualProportion } from "../../../template/proportions.ts";
import { rigOf } from "./look-moves.ts";
import { tableIn } from "./toml-table.ts";

const KEY = "proportions";
const SIZE_STEP = 0.05;

export interface LookProportion {
  readonly name: ProportionName;
  readonly value: number;
  readonly min: number;
  readonly max: number;
  readonly step: number;
}

/** Those that its template takes. */
export function proportionsOf({ recipe, template }: Outfit): LookProportion[] {
  return takenBy(template).map((name) => {
    const [min, max] = PROPORTION_RANGES[name];
    const value = recipe.proportions[name] ?? usualProportion(name);
    return { name, value, min, max, step: name === "size" ? SIZE_STEP : 1 };
  });
}

/** The text with a proportion changed. It names none that it would have anyway. */
export async function withProportion(
  loader: Loader,
  file: TextFile,
  name: ProportionName,
  value: number,
): Promise<string> {
  const text = deleteValue(file.text, [KEY, name]);
  const { proportions } = (await loader.loadLeniently({ ...file, text })).recipe;
  return (proportions[name] ?? usualProportion(name)) === value
    ? text
    : setValue(file.text, [KEY, name], value);
}

/** The text without the proportions that a template would ignore. */
export function withOnlyTaken(file: TextFile, template: Template): string {
  const taken: string[] = takenBy(template);
  const ignored = writtenIn(file).filter((name) => !taken.includes(name));
  return ignored.reduce((text, name) => deleteValue(text, [KEY, name]), file.text);
}

function takenBy(template: Template): ProportionName[] {
  const rig = rigOf(template);
  return rig ? proportionsFor(rig.skeleton) : [];
}

function writtenIn(file: TextFile): string[] {
  const table = tableIn(file)[KEY];
  return isTable(table) ? Object.keys(table) : [];
}
