import type { TextFile } from "../../base/text-file.ts";
import type { Size } from "../../pixels/geometry.ts";
import { type BodyPlan, lettersOf } from "../../template/body-plan.ts";
import { parseLabelFile } from "../../template/label-file.ts";
import { swapSides } from "../deciding/side-swaps.ts";
import { partTableOf } from "../labels/part-table.ts";

/** A label file with left and right exchanged for some limbs. Its comments and line endings stay as they are. */
export function swapInLabelFile(
  file: TextFile,
  cell: Size,
  pairs: readonly string[],
  plan: BodyPlan,
): string {
  const { label, rows } = parseLabelFile(file, cell, plan);
  const swapped = pairs.reduce((labels, pair) => swapSides(labels, pair, partTableOf(plan)), label);
  const letters = lettersOf(plan);
  const lines = file.text.split(/(?<=\n|\r(?!\n))/);
  for (const [y, { line }] of rows.entries()) {
    const row = [...swapped.subarray(y * cell.width, (y + 1) * cell.width)]
      .map((value) => letters.get(value))
      .join("");
    const [number, tones, labels, ...rest] = lines[line - 1].split("|");
    lines[line - 1] = [number, tones, row + labels.slice(cell.width), ...rest].join("|");
  }
  return lines.join("");
}
