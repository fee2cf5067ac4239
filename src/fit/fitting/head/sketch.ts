import { cheapest } from "../../../input/lists.ts";
import { commonest } from "../../../input/statistics.ts";
import type { Rgba } from "../../../pixels/color.ts";
import { clamp, type Point } from "../../../pixels/geometry.ts";
import { hasLabel, labelSetOf, NO_LABEL } from "../../../template/body-plan.ts";
import { yawOf } from "../../../template/facing.ts";
import { nearestIndex } from "../../score/distance.ts";
import { cellIndex, frameOf, headBox } from "../body.ts";
import { lightnessChromaHue } from "../colors.ts";
import type { Setting } from "../details/survey.ts";
import { baseOf, type Slots } from "../draft.ts";
import { dyeOf, isSteel } from "../likeness/dyes.ts";
import type { Study } from "../likeness/likeness.ts";
import { polish } from "../likeness/sensible-dyes.ts";
import { colorAt, type TargetView } from "../target.ts";
import {
  type HeadDrawing,
  isOnEdge,
  OPEN,
  paintedPlaces,
  placesAround,
  redrawn,
  sidesOf,
} from "./drawing.ts";

const SHADES = ["highlight", "base", "shade", "deep"];
const LINE_LIGHTNESS = 0.27;
/** Degrees that a head is turned when its face lies at its very edge. */
const FULL_GAZE = 110;

/** Redraws a head that was mapped onto the body: in the dyes' own ramps, with a clean outline and no stray pixels. */
export function sketchHeads(setting: Setting, study: Study): HeadDrawing[] {
  return setting.views.map((view, position) => {
    const { gaze } = study.landmarks[position];
    const isDiagonal = yawOf(view.facing) % 90 !== 0;
    const yaw = gaze !== undefined && isDiagonal ? clamp(gaze * FULL_GAZE, -60, 60) : yawOf(view.facing);
    return { ...outlined(despeckled(copied(view, setting, study)), setting.judge.dyes, study), yaw };
  });
}

function copied(view: TargetView, { body, judge }: Setting, { dyes, skin }: Study): HeadDrawing {
  const head = headBox(body, view.facing);
  const { label } = frameOf(body, view.facing);
  const headLabel = labelSetOf(body.template.plan, ["head"]);
  const isSkull = (x: number, y: number): boolean =>
    hasLabel(headLabel, label[cellIndex(body, head.x + x, head.y + y)] ?? NO_LABEL);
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
  const ink = inkOf(judge.dyes[0]);

  return redrawn({ facing: view.facing, yaw: 0, head, colorAt: drawnAt }, (x, y) => {
    if (!isHead(x, y)) return 0;
    const nearest: Point | undefined = cheapest(inner, (place) =>
      Math.hypot(place.x - x, 1.2 * (place.y - y)),
    );
    const color = nearest ? drawnAt(nearest.x, nearest.y) : baseOf(judge.dyes[0]);
    const dye = dyeOf(color, dyes);
    const isLine = lightnessChromaHue(color).lightness < LINE_LIGHTNESS;
    const isNearSkin = (place: Point): boolean =>
      drawnAt(place.x, place.y) !== 0 && dyeOf(drawnAt(place.x, place.y), dyes) === skin;
    const isFace = isLine ? sidesOf(x, y).filter(isNearSkin).length >= 2 : dye === skin;
    if (isFace && isSkull(x, y)) return OPEN;
    const shades = SHADES.map((slot) => judge.dyes[dye].get(slot) ?? ink);
    if (isSteel(dyes[dye])) shades.push(baseOf(polish(judge.dyes[dye])));
    return isLine ? ink : shades[nearestIndex(color, shades)];
  });
}

function despeckled(drawing: HeadDrawing): HeadDrawing {
  return redrawn(drawing, (x, y) => {
    const own = drawing.colorAt(x, y);
    const sides = sidesOf(x, y).map((side) => drawing.colorAt(side.x, side.y));
    const drawn = sides.filter((color) => color !== 0);
    const isLowerCorner = drawn.length === 2 && y === drawing.head.height - 1;
    if (own === 0 || drawn.length < 2 || isLowerCorner) return 0;
    return sides.includes(own) ? own : (commonest(drawn) ?? own);
  });
}

function outlined(drawing: HeadDrawing, ramps: readonly Slots[], { dyes }: Study): HeadDrawing {
  const colors = paintedPlaces(drawing).map(({ x, y }) => drawing.colorAt(x, y));

  const ink = inkOf(ramps[dyeOf(commonest(colors) ?? baseOf(ramps[0]), dyes)]);
  return redrawn(drawing, (x, y) => {
    const color = drawing.colorAt(x, y);
    return color === inkOf(ramps[0]) || (color > OPEN && isOnEdge(drawing, x, y)) ? ink : color;
  });
}

function inkOf(ramp: Slots): Rgba {
  return ramp.get("ink") ?? baseOf(ramp);
}
