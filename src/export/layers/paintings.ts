import type { Problem } from "../../base/problem.ts";
import { remembered } from "../../base/remembered.ts";
import { indexIn, pointIn, stepBetween } from "../../pixels/geometry.ts";
import type { Outfit } from "../../skin/compile.ts";
import { Dresser } from "../../skin/dresser.ts";
import { Stratum } from "../../skin/items/strata.ts";
import { CLEAR } from "../../skin/materials.ts";
import { arrangeStrip } from "../../skin/painting/arrange.ts";
import type { PosedStrip } from "./posings.ts";
import type { SliceCollector, SlicePixel } from "./slice-collector.ts";

/** What was painted by hand goes on top, in the layer of its owner. */
export function addPaintings(
  outfit: Outfit,
  strips: readonly PosedStrip[],
  collectorOf: (item?: string) => SliceCollector,
  warnings: Problem[],
): void {
  if (outfit.paintings.length === 0) return;
  const { template, materials, painters, recipe } = outfit;
  const dresser = new Dresser(outfit, false);
  for (const posed of strips) {
    const { animation, strip, name } = posed;
    for (const { position, added, paintings } of arrangeStrip(outfit, animation, strip)) {
      const frame = dresser.dressStep(animation, strip, position, paintings);
      const { unpainted = frame } = frame;
      const erases = unpainted.material.some((material, index) => {
        const { x, y } = pointIn(unpainted, index);
        return material !== CLEAR && !frame.material[indexIn(frame, x, y)];
      });
      if (added !== undefined || erases) {
        const what =
          added === undefined
            ? `what was erased by hand in ${name}/${position}`
            : `the frame added after ${name}/${position}`;
        warnings.push({
          file: recipe.path,
          message: `layers cannot hold ${what}, so it is left out of them`,
        });
      }
      if (added !== undefined) continue;

      const byOwner = new Map<string | undefined, SlicePixel[]>();
      for (const [index, material] of frame.material.entries()) {
        const { x, y } = pointIn(frame, index);
        if (material === CLEAR || material === unpainted.material[indexIn(unpainted, x, y)]) continue;
        const pixel = {
          ...stepBetween(template.pivot, { x, y }),
          color: materials.list[material].color,
          z: Stratum.painted,
        };
        remembered(byOwner, painters.list[frame.painter[index]].item, () => []).push(pixel);
      }
      for (const [item, pixels] of byOwner) collectorOf(item).add(posed, position, pixels);
    }
  }
}
