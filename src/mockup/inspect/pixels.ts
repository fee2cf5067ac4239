import { type Box, boundsOf, movedBy, type Point, pointIn } from "../../pixels/geometry.ts";
import { partOf } from "../../template/body-plan.ts";
import type { RenderedPixel } from "../candidate/pixels.ts";
import { renderedPixels } from "../candidate/pixels.ts";
import type { ComparedView } from "../compare.ts";
import { drawnPositions, neighbourOffsets, type PictureOverlay } from "../score/overlay.ts";
import { pixelCost } from "../score/similarity.ts";

/** The body part, or else the item, of every position that either picture draws on. Off the render, it is the nearest one's. */
export function areasOf(view: ComparedView): Map<number, string> {
  const areaOf = ({ label, painter }: RenderedPixel): string =>
    partOf(view.character.template.plan, label)?.name ??
    painter.item ??
    (painter.kind === "grid" ? "head" : "other");
  const areas = new Map(renderedPixels(view).map((pixel) => [pixel.index, areaOf(pixel)]));
  const offsets = neighbourOffsets(view.overlay);
  // A Map also visits what is added while it is walked, which makes this a breadth-first flood.
  for (const [index, area] of areas) {
    for (const offset of offsets) {
      if (view.overlay.mockup[index + offset] && !areas.has(index + offset)) areas.set(index + offset, area);
    }
  }
  return new Map(drawnPositions(view.overlay).map((index) => [index, areas.get(index) ?? "other"]));
}

/** The costs of the render's and of the mockup's pixel at a position; 0 where one has none. */
export function costsAt(
  { render, mockup, width }: PictureOverlay,
  index: number,
): { render: number; mockup: number } {
  return {
    render: render[index] === 0 ? 0 : pixelCost(render[index], mockup, index, width),
    mockup: mockup[index] === 0 ? 0 : pixelCost(mockup[index], render, index, width),
  };
}

export function worstCostAt(overlay: PictureOverlay, index: number): number {
  const { render, mockup } = costsAt(overlay, index);
  return Math.max(render, mockup);
}

/** Where a position of the overlay lies in the template's cell. */
export function pointInCell({ mockup, character }: ComparedView, index: number): Point {
  return movedBy(pointIn(mockup, index), character.template.pivot);
}

/** The box around both pictures, in the template's cell. */
export function drawnBox(view: ComparedView): Box {
  const { render, mockup, width } = view.overlay;
  const box = boundsOf(view.overlay, (index) => render[index] !== 0 || mockup[index] !== 0);
  return box ? { ...box, ...pointInCell(view, box.y * width + box.x) } : { x: 0, y: 0, width: 0, height: 0 };
}
