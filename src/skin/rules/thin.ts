import type { Point } from "../../pixels/geometry.ts";
import type { RuleFields } from "../../recipe/rule-fields.ts";
import { hasLabel, labelOf, labelSetOf, labelsIn, rootOf } from "../../template/body-plan.ts";
import { Tone } from "../../template/tone.ts";
import type { Canvas } from "../canvas/canvas.ts";
import { rejoin } from "../canvas/rejoin.ts";
import { takeAway } from "../canvas/take-away.ts";
import type { Operation, RuleContext } from "../operation.ts";
import { defineRule, type KeysOf } from "./definition.ts";

const schema = ({ z, partExpression, share }: RuleFields) =>
  z.object({
    part: partExpression,
    width: z.int().min(0).max(8).default(1),
    joint: z.int().min(0).max(4).default(0),
    along: z.tuple([share, share]).default([0, 1]),
  });

type Keys = KeysOf<typeof schema>;

/** The stretches of a part, as shares of what shows of it, whose centres the rod runs through. */
const STRETCHES = [
  [0, 0.3],
  [0.35, 0.65],
  [0.7, 1],
];
/** A part's middle is on a pixel or between two, so rounding a quarter off either keeps it from flickering. */
const BIAS = 0.25;

export const thin = defineRule({ kind: "shape", schema, compile });

function compile(keys: Keys, { part, painter, scope }: RuleContext): Operation {
  const trunk = labelOf(scope.plan, rootOf(scope.plan).name);
  const effects = labelSetOf(scope.plan, scope.plan.effectParts);
  const [from, to] = keys.along.map((share) => share * 255);
  if (keys.width === 0) {
    return (canvas) => {
      const placeOf = (index: number): number => canvas.frame.surface.along[canvas.originAt(index)];
      for (const one of labelsIn(part)) {
        const pixels = canvas
          .mask(1 << one, true)
          .pixels.filter((index) => placeOf(index) >= from && placeOf(index) <= to);
        takeAway(canvas, pixels, scope.plan, painter);
      }
    };
  }

  return (canvas) => {
    const { sides } = canvas;
    const { along } = canvas.frame.surface;
    const pared = new Set<number>();
    for (const one of labelsIn(part)) {
      const fill = canvas.mask(1 << one, false).pixels;
      if (fill.length === 0) continue;
      const rod = rodThrough(canvas, fill, keys);
      for (const index of canvas.mask(1 << one, true).pixels) {
        const isInRange = along[canvas.originAt(index)] >= from && along[canvas.originAt(index)] <= to;
        if (isInRange && (canvas.toneAt(index) === Tone.ink || !rod.has(index))) pared.add(index);
      }
    }

    const isFill = (index: number): boolean =>
      canvas.toneAt(index) !== Tone.none &&
      canvas.toneAt(index) !== Tone.ink &&
      !pared.has(index) &&
      !hasLabel(effects, canvas.labelAt(index));
    const fates = [...pared].map((index) => {
      const beside = sides.map((step) => index + step).filter(isFill);
      const behind = canvas.labelAt(index) === trunk ? undefined : trunkBehind(canvas, index, trunk);
      const isOutline = beside.some((other) => behind === undefined || canvas.labelAt(other) !== trunk);
      return { index, behind, isOutline };
    });
    const gone = new Set(
      fates.filter((fate) => !fate.isOutline && fate.behind === undefined).map(({ index }) => index),
    );
    const isPinhole = (index: number): boolean =>
      gone.has(index) &&
      sides.every((step) => canvas.toneAt(index + step) !== Tone.none && !gone.has(index + step));
    for (const { index, behind, isOutline } of fates) {
      if (isOutline || isPinhole(index)) canvas.ink(index, painter);
      else if (behind === undefined) canvas.erase(index);
      else canvas.copy(behind, index);
    }
    for (const { index } of fates) {
      if (canvas.toneAt(index) !== Tone.none && canvas.isExposed(index)) canvas.ink(index, painter);
    }
    rejoin(canvas, gone, keys.width, scope.plan, painter);
  };
}

/** The positions on two straight lengths that meet in the part's middle and run on past both of its ends. */
function rodThrough(canvas: Canvas, fill: readonly number[], { width, joint }: Keys): Set<number> {
  const places = fill.map((index) => canvas.frame.surface.along[canvas.originAt(index)]);
  // A large part has more pixels than a call can take arguments.
  const distinct = new Set(places);
  const [least, most] = [Math.min(...distinct), Math.max(...distinct)];
  const [start, middle, end] = STRETCHES.map(([from, to]): Point => {
    const within = fill.filter((_, at) => {
      const share = (places[at] - least) / (most - least);
      return share >= from && share <= to;
    });
    const pixels = within.length > 0 ? within : fill;
    const corner = (of: (index: number) => number): number =>
      Math.floor(pixels.reduce((sum, index) => sum + of(index), 0) / pixels.length - (width - 1) / 2 + BIAS);
    return { x: corner((index) => canvas.xOf(index)), y: corner((index) => canvas.yOf(index)) };
  });

  const rod = new Set<number>();
  const dab = (x: number, y: number, size: number): void => {
    for (let cell = 0; cell < size * size; cell++)
      rod.add(canvas.at(x + (cell % size), y + Math.floor(cell / size)));
  };
  for (const tip of [start, end]) {
    const [dx, dy] = [tip.x - middle.x, tip.y - middle.y];
    const steps = Math.max(1, Math.abs(dx), Math.abs(dy));
    for (let step = 0; step <= 2 * steps + 1; step++)
      dab(middle.x + Math.round((dx * step) / steps), middle.y + Math.round((dy * step) / steps), width);
  }
  dab(middle.x - (joint >> 1), middle.y - (joint >> 1), width + joint);
  return rod;
}

/** Where a limb lies across the trunk: the nearest of the trunk's fill in that row, to stand for what it hid. */
function trunkBehind(canvas: Canvas, index: number, trunk: number): number | undefined {
  const [left, right] = [-1, 1].map((step) => {
    let at = index;
    while (canvas.labelAt(at) === canvas.labelAt(index)) at += step;
    if (canvas.labelAt(at) !== trunk) return undefined;
    return canvas.toneAt(at) === Tone.ink && canvas.labelAt(at + step) === trunk ? at + step : at;
  });
  if (left === undefined || right === undefined) return undefined;
  const nearestFirst = index - left <= right - index ? [left, right] : [right, left];
  return nearestFirst.find((at) => canvas.toneAt(at) !== Tone.ink);
}
