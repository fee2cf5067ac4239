import type { Problem } from "../base/problem.ts";
import { HEX_COLOR, hexToRgba, type Rgba } from "../pixels/color.ts";
import type { Recipe } from "../recipe/model.ts";
import { MaterialTable } from "../skin/materials.ts";
import { Scope } from "../skin/scope.ts";
import { HUMANOID } from "../template/body-plan.ts";

/** The colour that `#f00`, `fur`, `fur.shade` or `fur.darker` gives at the base tone, if the palette has it. */
export function colorNamed(palette: Recipe["palette"], reference: string): Rgba | undefined {
  if (HEX_COLOR.test(reference)) return hexToRgba(reference);
  const ramps = new Map([...palette].map(([name, { slots }]) => [name, { name, slots, glows: false }]));
  const [materials, errors] = [new MaterialTable(0, ""), [] as Problem[]];
  // The plan plays no part in colours.
  const material = new Scope({ plan: HUMANOID, ramps, materials, errors }).material(reference, { file: "" });
  return errors.length > 0 ? undefined : materials.list[material].color;
}
