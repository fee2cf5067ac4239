import type { Report } from "../../base/problem.ts";
import { boxOf, indexIn, movedBy, pointIn } from "../../pixels/geometry.ts";
import { BLANK } from "../../pixels/grid.ts";
import type { Recipe } from "../../recipe/model.ts";
import { hasLabel, NO_LABEL } from "../../template/body-plan.ts";
import { looksLeft, twinOf } from "../../template/facing.ts";
import { standingFrames } from "../../template/steps.ts";
import type { Outfit } from "../compile.ts";
import { paintableByGrids } from "../head/grid.ts";
import { gridFor } from "../head/nearest.ts";
import { followsTone } from "../scope.ts";

/** The characters of a head grid in each class, unless the recipe says otherwise. */
export const USUAL_CLASSES = { hair: "kbHDi", texture: "uUw", lens: "v", rim: "xf", caps: "x" };

export function lintHead(outfit: Outfit, report: Report): void {
  lintLegend(outfit.recipe, report);
  lintGrids(outfit, report);
}

function lintLegend({ legend, grids, classes }: Recipe, report: Report): void {
  // Decals and gear share the legend, and shade a bare ramp themselves.
  if (grids.size === 0) return;
  const used = new Set([...grids.values()].flatMap(({ grid }) => grid.cells));
  const classed = Object.entries(USUAL_CLASSES).map(([name, usual]) => classes.get(name)?.value ?? usual);
  for (const [character, { value, place, keyPlace }] of legend) {
    if (followsTone(value)) {
      const message = `\`${value}\` follows the tone beneath, so the eyes and the head's outline show through; name a slot, as in \`${value}.base\``;
      report.warnings.push({ ...place, message });
    }
    if (!used.has(character)) {
      report.notes.push({ ...keyPlace, message: `no grid uses \`${character}\`` });
    } else if (!classed.some((characters) => characters.includes(character))) {
      report.notes.push({ ...keyPlace, message: `\`${character}\` is in none of [head.classes]` });
    }
  }
}

function lintGrids({ recipe, template, headGrids }: Outfit, report: Report): void {
  const paintable = paintableByGrids(template);
  const standing = standingFrames(template);
  for (const [facing, { grid }] of recipe.grids) {
    // A blank grid has a use where it keeps another facing's off.
    const others = new Map([...recipe.grids].filter(([other]) => other !== facing));
    if (grid.cells.every((cell) => cell === BLANK) && !gridFor(others, facing)) {
      report.errors.push({
        ...grid.place,
        message: `the \`${facing}\` grid has no legend characters, so it draws nothing`,
      });
    }
    const twin = twinOf(facing);
    if (!looksLeft(facing) && !recipe.grids.has(twin)) {
      const message = `there is no \`${twin}\` grid, so this one is mirrored, and anything one-sided changes sides`;
      report.warnings.push({ ...grid.place, message });
    }

    const frame = standing.get(facing);
    const stamp = frame && headGrids.stampFor(frame.head);
    if (!frame || !stamp) continue;
    const hidden = stamp.cells.filter((cell, index) => {
      const { x, y } = movedBy(pointIn(stamp, index), frame.head);
      const label = frame.label[indexIn(boxOf(frame), x, y)] ?? NO_LABEL;
      return cell !== 0 && !hasLabel(paintable, label);
    });
    if (hidden.length === 0) continue;
    const message = `${hidden.length} cells of the \`${facing}\` grid land on the standing body, where a grid does not paint`;
    report.notes.push({ ...grid.place, message });
  }
}
