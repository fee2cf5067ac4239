import { Tone } from "../../template/tone.ts";
import { RuleLegend } from "../legend.ts";
import { DEFAULT_INK } from "../materials.ts";
import { defineRule } from "./definition.ts";
import { sidedAngle } from "./ranges.ts";

/** The cell of a grid wrapped around a part. Its middle column is the front, and it reads as seen from there. */
export function wrapCell(along: number, around: number, columns: number, rows: number): number {
  const column = Math.floor(((180 - around) / 360) * columns) % columns;
  return Math.round((along / 255) * (rows - 1)) * columns + column;
}

export const wrap = defineRule({
  kind: "surface",
  schema: ({ z, partExpression, ownLegend }) =>
    z.object({
      part: partExpression,
      grid: z.string(),
      legend: ownLegend,
    }),
  compile(keys, context) {
    const { scope, part, painter } = context;
    const legend = new RuleLegend(keys.legend, context);
    const { cells, width, height } = legend.read(keys.grid, "grid");

    return (canvas) => {
      const { along, around } = canvas.frame.surface;
      for (const index of canvas.mask(part, true).pixels) {
        const origin = canvas.originAt(index);
        const color =
          legend.colors[cells[wrapCell(along[origin], sidedAngle(around[origin], scope), width, height)] - 1];
        if (!color || canvas.frame.feature?.[origin]) continue;
        if (canvas.toneAt(index) !== Tone.ink) canvas.paint(index, color.brush, painter);
        else if (color.ink !== DEFAULT_INK) canvas.setMaterial(index, color.ink, painter);
      }
    };
  },
});
