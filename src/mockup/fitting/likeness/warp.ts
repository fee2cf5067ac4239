import { range } from "../../../base/lists.ts";
import { commonest, sum } from "../../../base/statistics.ts";
import type { Rgba } from "../../../pixels/color.ts";
import { type Box, clamp, type Point, pointIn } from "../../../pixels/geometry.ts";
import { hasLabel, labelSetOf } from "../../../template/body-plan.ts";
import type { Facing } from "../../../template/facing.ts";
import { findRaisedArms, type RaisedArm } from "../analysis/arms.ts";
import type { Landmarks } from "../analysis/landmarks.ts";
import { BACKGROUND, clusterAt, LINE, type SegmentedView } from "../analysis/segment.ts";
import { figureBox, frameOf, headBox, labelAt, type StandingBody } from "../body.ts";

/** How many of the mockup's pixels one of the body's stands for. */
export interface Scales {
  readonly head: number;
  readonly body: number;
  /** How much larger than measured the head is to be drawn. */
  readonly headSize: number;
}

/** What the mockup has under one pixel of the body. */
export interface WarpedPixel {
  readonly color: Rgba;
  /** For each cluster, its share of the fill. All are 0 under a line. */
  readonly shares: Float32Array;
}

/** A view redrawn in the body's proportions. Its box is measured from the pivot. */
export interface WarpedView extends Box {
  readonly facing: Facing;
  readonly samples: readonly (WarpedPixel | undefined)[];
}

/** The tallest that a head may be with its hat, in heads. */
const TALLEST_HEAD = 1.7;
const SUBSAMPLES = [0.125, 0.375, 0.625, 0.875];

/** Maps a figure onto a body part by part: head to head, torso to torso and legs to legs, each at its own scale. */
export function warp(
  figure: SegmentedView,
  marks: Landmarks,
  facing: Facing,
  body: StandingBody,
  scales: Scales,
  clusterCount: number,
): WarpedView {
  const head = headBox(body, facing);
  const whole = figureBox(body, facing);
  const { pivot } = body.template;
  const frame = frameOf(body, facing);
  const chin = head.y + head.height;
  const sole = whole.y + whole.height;
  const hip = clamp((frame.anchors.hip?.y ?? Number.NaN) - pivot.y || (chin + sole) / 2, chin + 1, sole - 1);
  const headRows =
    clamp(scales.head, marks.chin / (head.height * TALLEST_HEAD), marks.chin / head.height) / scales.headSize;
  const headColumns = scales.head / scales.headSize;
  const raised = findRaisedArms(figure, marks);
  const arms = raised.map((arm) => hangArm(arm, body, facing));

  const upright = (x: number, y: number): Point => {
    if (y < chin) {
      return {
        x: marks.headCentre + (x - head.x - head.width / 2) * headColumns,
        y: marks.chin + (y - chin) * headRows,
      };
    }
    const row =
      y < hip
        ? marks.chin + ((y - chin) / (hip - chin)) * (marks.hip - marks.chin)
        : marks.hip + ((y - hip) / (sole - hip)) * (figure.height - marks.hip);
    return { x: marks.bodyCentre + x * scales.body, y: row };
  };
  const undersides = raised.map(({ slices }) => Math.max(...slices.map((box) => box.y + box.height)));
  const isOnRaisedArm = ({ x, y }: Point): boolean =>
    raised.some(({ side, slices }, arm) => (x - slices[0].x) * side > 0 && y < undersides[arm] + 1);
  const sourceOf = (x: number, y: number): Point | undefined => {
    if (arms.length === 0) return upright(x, y);
    const onArm = arms.map((arm) => arm(x, y)).find((point) => point && isDrawn(figure, point));
    const point = onArm ?? upright(x, y);
    return onArm || !isOnRaisedArm(point) ? point : undefined;
  };

  const reach = whole.height;
  const box = { x: -reach, y: sole - 2 * reach, width: 2 * reach, height: 2 * reach };
  const samples = range(0, box.width * box.height - 1).map((index) => {
    const { x, y } = pointIn(box, index);
    if (![0, 1].some((corner) => isNear(figure, upright(x + corner, y + corner))) && arms.length === 0)
      return undefined;
    const drawn: number[] = [];
    for (const dy of SUBSAMPLES) {
      for (const dx of SUBSAMPLES) {
        const point = sourceOf(x + dx, y + dy);
        if (point && isDrawn(figure, point))
          drawn.push(Math.floor(point.y) * figure.width + Math.floor(point.x));
      }
    }
    return sampleOf(figure, drawn, clusterCount);
  });
  return { ...box, facing, samples };
}

/** Where on a raised arm each point of the body's hanging arm lies. */
function hangArm(
  { side, slices }: RaisedArm,
  body: StandingBody,
  facing: Facing,
): (x: number, y: number) => Point | undefined {
  const { label } = frameOf(body, facing);
  const limbs = labelSetOf(body.template.plan, ["arms", "hands"]);
  const own = [...label.keys()]
    .filter((index) => hasLabel(limbs, label[index]))
    .map((index) => pointIn(body.cell, index))
    .filter(({ x }) => (x + 0.5) * side > 0);
  const top = Math.min(...own.map(({ y }) => y));
  const bottom = Math.max(...own.map(({ y }) => y)) + 1;
  const middle = sum(own.map(({ x }) => x + 0.5)) / own.length;
  return (x, y) => {
    if (x * side < 0 || !hasLabel(limbs, labelAt(body, facing, Math.floor(x), Math.floor(y))))
      return undefined;
    const slice = slices[Math.floor(clamp((y - top) / (bottom - top), 0, 0.9) * slices.length)];
    return { x: slice.x, y: slice.y + slice.height * clamp(0.5 - ((x - middle) * side) / 5, 0.25, 0.75) };
  };
}

function isNear({ width, height }: SegmentedView, { x, y }: Point): boolean {
  return x > -width / 8 && x < width * 1.125 && y > -height / 8 && y < height * 1.125;
}

function isDrawn(figure: SegmentedView, { x, y }: Point): boolean {
  return clusterAt(figure, Math.floor(x), Math.floor(y)) !== BACKGROUND;
}

/** @param drawn the figure's pixel under each subsample that has one. */
function sampleOf(
  figure: SegmentedView,
  drawn: readonly number[],
  clusterCount: number,
): WarpedPixel | undefined {
  const whole = SUBSAMPLES.length ** 2;
  if (drawn.length < whole / 2) return undefined;
  const fill = drawn.filter((index) => figure.cluster[index] !== LINE);
  const shares = new Float32Array(clusterCount);
  for (const index of fill) shares[figure.cluster[index]] += 1 / Math.max(fill.length, whole / 3);
  return { color: figure.pixels[commonest(drawn) ?? drawn[0]], shares };
}
