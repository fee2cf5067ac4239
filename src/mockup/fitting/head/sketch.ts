import { cheapest } from "../../../base/lists.ts";
import { commonest } from "../../../base/statistics.ts";
import type { Rgba } from "../../../pixels/color.ts";
import { clamp, type Point, sidesOf } from "../../../pixels/geometry.ts";
import type { RampSlots } from "../../../pixels/lock/ramp.ts";
import { lightnessOf } from "../../../pixels/oklab.ts";
import { baseOf } from "../../../recipe/retint.ts";
import { hasLabel, labelSetOf } from "../../../template/body-plan.ts";
import { yawOf } from "../../../template/facing.ts";
import { nearestIndex } from "../../score/distance.ts";
import type { MockupAnalysis } from "../analysis/analyse-mockup.ts";
import { nearestCluster } from "../analysis/color-clusters.ts";
import { isSteel } from "../analysis/substances.ts";
import { headBox, labelAt } from "../body.ts";
import type { FitContext } from "../draft/score-draft.ts";
import { brightened } from "../likeness/steel.ts";
import { colorAt, type TargetView } from "../target.ts";
import { type HeadImage, isOnEdge, OPEN, paintedPlaces, placesAround, redrawn } from "./head-image.ts";

const SHADES = ["highlight", "base", "shade", "deep"];
const LINE_LIGHTNESS = 0.27;
/** Degrees that a head is turned when its face lies at its very edge. */
const FULL_GAZE = 110;

/** Redraws a head that was mapped onto the body: in the clusters' own ramps, with a clean outline and no stray pixels. */
export function sketchHeads(context: FitContext, analysis: MockupAnalysis): HeadImage[] {
  return context.views.map((view, position) => {
    const { gaze } = analysis.landmarks[position];
    const isDiagonal = yawOf(view.facing) % 90 !== 0;
    const yaw = gaze !== undefined && isDiagonal ? clamp(gaze * FULL_GAZE, -60, 60) : yawOf(view.facing);
    return {
      ...outlined(despeckled(copied(view, context, analysis)), context.costModel.ramps, analysis),
      yaw,
    };
  });
}

function copied(
  view: TargetView,
  { body, costModel }: FitContext,
  { clusters, skin }: MockupAnalysis,
): HeadImage {
  const head = headBox(body, view.facing);
  const headLabel = labelSetOf(body.template.plan, ["head"]);
  const isSkull = (x: number, y: number): boolean =>
    hasLabel(headLabel, labelAt(body, view.facing, head.x + x, head.y + y));
  const drawnAt = (x: number, y: number): Rgba =>
    y < head.height ? colorAt(view, head.x + x, head.y + y) : 0;
  // Low down, what lies further out than the temples is a shoulder, or something held.
  const temples = Math.floor(head.height * 0.45);
  const isHead = (x: number, y: number): boolean =>
    isSkull(x, y) ||
    (Math.abs(x - head.width / 2) < head.width * 0.9 &&
      drawnAt(x, y) !== 0 &&
      (y <= temples || drawnAt(x, temples) !== 0));
  const inner = placesAround(head).filter(
    ({ x, y }) => isHead(x, y) && drawnAt(x, y) && !isOnEdge({ colorAt: drawnAt }, x, y),
  );
  const ink = inkOf(costModel.ramps[0]);

  return redrawn({ facing: view.facing, yaw: 0, head }, (x, y) => {
    if (!isHead(x, y)) return 0;
    const nearest: Point | undefined = cheapest(inner, (place) =>
      Math.hypot(place.x - x, 1.2 * (place.y - y)),
    );
    const color = nearest ? drawnAt(nearest.x, nearest.y) : baseOf(costModel.ramps[0]);
    const cluster = nearestCluster(color, clusters);
    const isLine = lightnessOf(color) < LINE_LIGHTNESS;
    const isNearSkin = (place: Point): boolean =>
      drawnAt(place.x, place.y) !== 0 && nearestCluster(drawnAt(place.x, place.y), clusters) === skin;
    const isFace = isLine ? sidesOf(x, y).filter(isNearSkin).length >= 2 : cluster === skin;
    if (isFace && isSkull(x, y)) return OPEN;
    const shades = SHADES.map((slot) => costModel.ramps[cluster].get(slot) ?? ink);
    if (isSteel(clusters[cluster])) shades.push(baseOf(brightened(costModel.ramps[cluster])));
    return isLine ? ink : shades[nearestIndex(color, shades)];
  });
}

function despeckled(drawing: HeadImage): HeadImage {
  return redrawn(drawing, (x, y) => {
    const own = drawing.colorAt(x, y);
    const sides = sidesOf(x, y).map((side) => drawing.colorAt(side.x, side.y));
    const drawn = sides.filter((color) => color !== 0);
    const isLowerCorner = drawn.length === 2 && y === drawing.head.height - 1;
    if (own === 0 || drawn.length < 2 || isLowerCorner) return 0;
    return sides.includes(own) ? own : (commonest(drawn) ?? own);
  });
}

function outlined(drawing: HeadImage, ramps: readonly RampSlots[], { clusters }: MockupAnalysis): HeadImage {
  const colors = paintedPlaces(drawing).map(({ x, y }) => drawing.colorAt(x, y));

  const ink = inkOf(ramps[nearestCluster(commonest(colors) ?? baseOf(ramps[0]), clusters)]);
  return redrawn(drawing, (x, y) => {
    const color = drawing.colorAt(x, y);
    return color === inkOf(ramps[0]) || (color > OPEN && isOnEdge(drawing, x, y)) ? ink : color;
  });
}

function inkOf(ramp: RampSlots): Rgba {
  return ramp.get("ink") ?? baseOf(ramp);
}
