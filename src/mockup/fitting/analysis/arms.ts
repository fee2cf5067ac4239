import { range } from "../../../base/lists.ts";
import { median } from "../../../base/statistics.ts";
import type { Box } from "../../../pixels/geometry.ts";
import type { Landmarks } from "./landmarks.ts";
import { BACKGROUND, clusterAt, type SegmentedView } from "./segment.ts";

/** An arm held out sideways, as in a T pose. */
export interface RaisedArm {
  /** −1 on the picture's left, 1 on its right. */
  readonly side: number;
  /** One column of it after another, from the shoulder outward. */
  readonly slices: readonly Box[];
}

export function findRaisedArms(figure: SegmentedView, landmarks: Landmarks): RaisedArm[] {
  return [-1, 1].flatMap((side) => raisedArm(figure, landmarks, side) ?? []);
}

function raisedArm(
  figure: SegmentedView,
  { chin, bodyCentre, bodyWidth }: Landmarks,
  side: number,
): RaisedArm | undefined {
  const bodyHeight = figure.height - chin;
  const shoulderRows = range(Math.round(chin + bodyHeight * 0.08), Math.round(chin + bodyHeight * 0.22));
  const slices: Box[] = [];
  for (let x = Math.round(bodyCentre + side * bodyWidth * 0.5); ; x += side) {
    const isDrawn = (y: number): boolean => clusterAt(figure, x, y) !== BACKGROUND;
    let top = shoulderRows.find(isDrawn);
    if (top === undefined) break;
    let bottom = top;
    while (isDrawn(top - 1)) top--;
    while (isDrawn(bottom)) bottom++;
    slices.push({ x, y: top, width: 1, height: bottom - top });
  }
  const lowestEnd = median(slices.map(({ y, height }) => y + height));
  if (slices.length < Math.max(0.3 * bodyHeight, 0.4 * bodyWidth) || lowestEnd > chin + 0.55 * bodyHeight)
    return undefined;

  const thickness = Math.round(bodyHeight * 0.17);
  const outer = slices.slice(Math.round(slices.length * 0.15));
  const broad = outer.filter(({ height }) => height > 1.8 * thickness);
  // What is broad all the way out is a wing.
  if (broad.length >= outer.length * 0.5) return undefined;
  return { side, slices: slices.map((slice) => ({ ...slice, height: Math.min(slice.height, thickness) })) };
}
