import { angleBetween } from "../../pixels/geometry.ts";
import type { Stamp } from "../../pixels/stamp.ts";
import type { RuleFields } from "../../recipe/rule-fields.ts";
import { labelsIn } from "../../template/body-plan.ts";
import type { Surface } from "../../template/model.ts";
import { Tone } from "../../template/tone.ts";
import type { Canvas } from "../canvas/canvas.ts";
import { measuresOf, type PartSize } from "../gear/measures.ts";
import { resized } from "../gear/resize.ts";
import { RuleLegend } from "../legend.ts";
import type { Operation, RuleContext } from "../operation.ts";
import { defineRule, type KeysOf } from "./definition.ts";
import { sidedAngle } from "./ranges.ts";

const schema = ({ z, partExpression, share, degrees, ownLegend }: RuleFields) =>
  z.object({
    part: partExpression,
    grid: z.string(),
    legend: ownLegend,
    along: share.default(0.5),
    around: degrees.default(0),
  });

type Keys = KeysOf<typeof schema>;

/** In pixels over the surface: if no pixel that shows is this near the decal's place, it is out of view. */
const IN_VIEW_WITHIN = 1.6;
/** A decal does not wrap further round its part than this many degrees from its place. */
const WIDEST_WRAP = 80;

export const decal = defineRule({ kind: "surface", schema, compile });

/** An item's decal grows with a large figure, but never shrinks. */
export function decalStamp(grid: string, legend: RuleLegend, { isInItem, fit }: RuleContext): Stamp {
  return resized(legend.read(grid, "grid"), isInItem ? Math.max(1, fit.bulk) : 1, legend.colors);
}

function compile(keys: Keys, context: RuleContext): Operation {
  const { scope, part, painter, template } = context;
  const legend = new RuleLegend(keys.legend, context);
  const { cells, width, height } = decalStamp(keys.grid, legend, context);
  const along = keys.along * 255;
  const around = sidedAngle(keys.around, scope);
  const { parts } = measuresOf(template);

  /** The pixel that shows the decal's place, and whether the place lies in that pixel's right or lower half. */
  const findPin = (
    canvas: Canvas,
    surface: Surface,
    label: number,
    size: PartSize,
  ): { index: number; right: boolean; below: boolean } | undefined => {
    let best: ReturnType<typeof findPin>;
    let nearest = (IN_VIEW_WITHIN + Math.min(width, height) / 4) ** 2;
    for (const index of canvas.mask(1 << label, false).pixels) {
      const origin = canvas.originAt(index);
      const degrees = angleBetween(surface.around[origin], around);
      const down = ((surface.along[origin] - along) / 255) * size.length;
      // A limb is so thin that whole sides of it are a pixel apart; it is measured as if it were wider.
      const distance = down ** 2 + ((degrees / 360) * Math.PI * Math.max(4, size.width)) ** 2;
      if (distance >= nearest) continue;
      nearest = distance;
      best = { index, right: degrees > 0, below: down < 0 };
    }
    return best;
  };

  return (canvas) => {
    const surface = canvas.frame.surface;
    for (const label of labelsIn(part)) {
      const pin = findPin(canvas, surface, label, parts[label]);
      if (!pin) continue;
      const left = canvas.xOf(pin.index) - ((width - Number(pin.right)) >> 1);
      const top = canvas.yOf(pin.index) - ((height - Number(pin.below)) >> 1);
      for (let cell = 0; cell < cells.length; cell++) {
        const index = canvas.at(left + (cell % width), top + Math.floor(cell / width));
        if (cells[cell] === 0 || canvas.labelAt(index) !== label || canvas.toneAt(index) === Tone.ink)
          continue;
        if (Math.abs(angleBetween(surface.around[canvas.originAt(index)], around)) > WIDEST_WRAP) continue;
        canvas.paint(index, legend.colors[cells[cell] - 1].brush, painter);
      }
    }
  };
}
