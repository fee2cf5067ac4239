import { packNormal } from "../../pixels/normal.ts";
import type { Stamp } from "../../pixels/stamp.ts";
import type { Recipe } from "../../recipe/model.ts";
import { hasLabel, type LabelSet, labelSetOf, NO_LABEL } from "../../template/body-plan.ts";
import type { Facing } from "../../template/facing.ts";
import type { Head, Template } from "../../template/model.ts";
import { gearForm, NO_ORIGIN } from "../canvas/pixel.ts";
import { gridToStamp } from "../legend.ts";
import type { Operation } from "../operation.ts";
import type { PainterTable } from "../painters.ts";
import type { Scope } from "../scope.ts";
import { type HeadDrawing, headStamps } from "./fit.ts";
import { gridFor } from "./nearest.ts";

/** The head's top left corner lies this many cells into a head grid. */
export const GRID_PADDING = 3;

export interface HeadGrids {
  readonly draw: Operation;
  readonly stampFor: (head: Head) => Stamp | undefined;
}

/** A head grid paints the head and the air round it, but not the body. */
export function paintableByGrids({ plan }: Template): LabelSet {
  return labelSetOf(plan, plan.headParts) | (1 << NO_LABEL);
}

/** Compiles `[head.legend]` and `[head.grids]`. */
export function compileHeadGrids(
  recipe: Recipe,
  template: Template,
  scope: Scope,
  painters: PainterTable,
): HeadGrids {
  const keep = recipe.outline.get("keep")?.value ?? "";
  const [wornOn] = template.plan.headParts;
  const characters = [...recipe.legend.keys()];
  const inks = [...recipe.legend].map(([character, { value, place }]) => ({
    brush: scope.brush(value, place),
    painter: painters.add({ kind: "grid", place, wornOn, isKept: keep === "*" || keep.includes(character) }),
  }));
  const drawings = new Map<Facing, HeadDrawing>();
  for (const [facing, { grid, size = recipe.headSize }] of recipe.grids) {
    drawings.set(facing, { stamp: gridToStamp(grid, characters, -GRID_PADDING, -GRID_PADDING, scope), size });
  }

  const stampFor = headStamps((facing) => {
    const used = gridFor(drawings, facing);
    return used && { drawing: drawings.get(used.facing) as HeadDrawing, isMirrored: used.isMirrored };
  }, template);
  const paintable = paintableByGrids(template);

  const draw: Operation = (canvas) => {
    const { head } = canvas.frame;
    const stamp = drawings.size > 0 ? stampFor(head) : undefined;
    if (!stamp) return;
    const { cells, width, height } = stamp;
    if (!canvas.claim({ x: head.x + stamp.x, y: head.y + stamp.y, width, height })) return;
    for (let y = 0; y < height; y++) {
      const rowStart = canvas.at(head.x + stamp.x, head.y + stamp.y + y);
      for (let x = 0; x < width; x++) {
        const cell = cells[y * width + x];
        const index = rowStart + x;
        if (cell === 0 || !hasLabel(paintable, canvas.labelAt(index))) continue;
        const { brush, painter } = inks[cell - 1];
        canvas.paint(index, brush, painter);
        if (canvas.originAt(index) !== NO_ORIGIN) continue;
        // What a grid draws in the air faces away from the head's centre.
        const across = (stamp.x + x + 0.5) / head.width - 0.5;
        const normal = packNormal(across * 1.6, (0.5 - (stamp.y + y + 0.5) / head.height) * 1.6);
        canvas.put(index, canvas.looks[index], gearForm(canvas.toneAt(index), NO_LABEL, normal));
        canvas.depth[index] = 0;
      }
    }
  };
  return { draw, stampFor };
}
