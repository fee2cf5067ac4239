import { reachableFrom } from "../../../base/graph.ts";
import type { Rgba } from "../../../pixels/color.ts";
import { indexIn, keyOf, movedBy, type Point, pointIn, sidesOf } from "../../../pixels/geometry.ts";
import { lightnessOf } from "../../../pixels/oklab.ts";
import { hasLabel, isFigureLabel, labelSetOf } from "../../../template/body-plan.ts";
import { yawOf } from "../../../template/facing.ts";
import { Tone } from "../../../template/tone.ts";
import { colorDistance } from "../../score/distance.ts";
import { frameOf, headBox, labelAt, type StandingBody } from "../body.ts";
import type { DraftPixel } from "../draft/score-draft.ts";
import { colorAt, type TargetView } from "../target.ts";
import { type HeadImage, OPEN, placesAround, redrawn } from "./head-image.ts";

/** Nearer than this, the template's own face is as good as the mockup's. */
const SAME = 28;
const DARK = 0.3;

/** Copies the head from views that lie exactly on the body, with any hair that hangs from it. */
export function traceHeads(
  views: readonly TargetView[],
  body: StandingBody,
  bare: readonly DraftPixel[],
): HeadImage[] {
  const hairKinds = kindsOfTheHead(views, body);
  return views.map((view) => {
    const head = headBox(body, view.facing);
    const isAlike = ({ kind, wanted, paint }: DraftPixel): boolean =>
      kind !== 0 && colorDistance(wanted, paint.color) < SAME;
    const alike = new Set(bare.filter((sample) => sample.view === view && isAlike(sample)).map(keyOf));
    const headParts = labelSetOf(body.template.plan, body.template.plan.headParts);
    const isOpen = (x: number, y: number): boolean =>
      alike.has(keyOf({ x, y })) && hasLabel(headParts, labelAt(body, view.facing, x, y));
    const own = headPixels(view, body, hairKinds, isOpen);
    return redrawn({ facing: view.facing, yaw: yawOf(view.facing), head }, (across, down) => {
      const [x, y] = [head.x + across, head.y + down];
      if (!own.has(indexIn(view, x, y))) return 0;
      const isInFace = isOpen(x, y) && sidesOf(x, y).some((side) => isOpen(side.x, side.y));
      return isInFace ? OPEN : colorAt(view, x, y);
    });
  });
}

/** The kinds of pixel that are much commoner on the head than on the body well below it. */
function kindsOfTheHead(views: readonly TargetView[], body: StandingBody): Set<number> {
  const balance = new Map<number, number>();
  const limbs = labelSetOf(body.template.plan, ["arms", "hands", "legs", "feet"]);
  const torso = labelSetOf(body.template.plan, ["torso"]);
  for (const view of views) {
    const head = headBox(body, view.facing);
    for (const [index, kind] of view.kinds.entries()) {
      const { x, y } = pointIn(view, index);
      const part = labelAt(body, view.facing, x, y);
      const isBody = hasLabel(limbs, part) || (hasLabel(torso, part) && y > head.y + head.height * 1.35);
      const vote = y < head.y + head.height * 0.7 ? 1 : isBody ? -1.5 : 0;
      balance.set(kind, (balance.get(kind) ?? 0) + vote);
    }
  }
  return new Set([...balance].filter(([kind, votes]) => kind !== 0 && votes > 0).map(([kind]) => kind));
}

/** The head itself, whatever is joined to it above the jaw, what hangs from that in its colours, and its outline. */
function headPixels(
  view: TargetView,
  body: StandingBody,
  hairKinds: ReadonlySet<number>,
  isOpen: (x: number, y: number) => boolean,
): Set<number> {
  const head = headBox(body, view.facing);
  const { tone } = frameOf(body, view.facing);
  const headLabel = labelSetOf(body.template.plan, ["head"]);
  const belongs = (point: Point): boolean => {
    const kind = view.kinds[indexIn(view, point.x, point.y)];
    if (!kind) return false;
    const isAboveJaw =
      point.y < head.y + head.height * 0.7 && !isFigureLabel(labelAt(body, view.facing, point.x, point.y));
    const hangs =
      hairKinds.has(kind) && point.x >= head.x - head.width / 2 && point.x < head.x + head.width * 1.5;
    return isAboveJaw || hangs;
  };

  const seeds = placesAround(head)
    .map((place) => movedBy(place, head))
    .filter(
      (point) =>
        hasLabel(headLabel, labelAt(body, view.facing, point.x, point.y)) &&
        colorAt(view, point.x, point.y) !== 0,
    );
  const neighboursOf = (index: number): Point[] => {
    const { x, y } = pointIn(view, index);
    return sidesOf(x, y);
  };
  const indexOf = ({ x, y }: Point): number => indexIn(view, x, y);
  // What lies on the body under a bare jaw is a collar, even in the colour of the hat.
  const isBareJaw = ({ x, y }: Point): boolean =>
    y >= head.y + head.height * 0.7 &&
    (isOpen(x, y) || (tone[indexIn(body.cell, x, y)] === Tone.ink && isOpen(x, y - 1)));
  const isOffTheBody = ({ x, y }: Point): boolean => !isFigureLabel(labelAt(body, view.facing, x, y));
  const own = reachableFrom(seeds.map(indexOf), (index) =>
    neighboursOf(index)
      .filter((next) => belongs(next) && (isOffTheBody(next) || !isBareJaw(pointIn(view, index))))
      .map(indexOf),
  );
  const isDark = (color: Rgba): boolean => color !== 0 && lightnessOf(color) < DARK;
  const isOutline = ({ x, y }: Point): boolean =>
    isDark(colorAt(view, x, y)) &&
    tone[indexIn(body.cell, x, y)] !== Tone.ink &&
    sidesOf(x, y).filter((side) => own.has(indexOf(side))).length >= 2;
  const outline = [...own].flatMap(neighboursOf).filter(isOutline);
  return new Set([...own, ...outline.map(indexOf)]);
}
