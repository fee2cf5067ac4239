import { remembered } from "../../base/remembered.ts";
import { clamp, distance, type Point } from "../../pixels/geometry.ts";
import { hasLabel, type LabelSet } from "../../template/body-plan.ts";
import { anchorOf } from "../../template/holding.ts";
import type { Template } from "../../template/model.ts";
import { type ArcPixel, sweptArc } from "../../template/swing.ts";
import type { Canvas } from "../canvas/canvas.ts";
import { originIn, toneIn } from "../canvas/pixel.ts";
import { CLEAR } from "../materials.ts";
import type { Pen } from "./pen.ts";
import type { UprightPose } from "./upright.ts";

/** One pixel of the template's own smear or flash, as the recipe has coloured it. */
interface Lifted {
  readonly index: number;
  readonly look: number;
  readonly form: number;
}

/** A held thing as it is drawn in one pose, by the middles of its pixels. */
interface Blade {
  readonly hand: string;
  readonly grip: Point;
  readonly tip: Point;
  /** How much it points toward the viewer, from −1 to 1. */
  readonly near: number;
}

/** In pixels: how far past a point the middle of its flash lies. */
const PAST_TIP = 2;
/** The share of a blade that sweeps an arc, and the least and most that any does, in pixels at the mannequin's size. */
const SWEEPING = 0.62;
const NARROWEST = 4;
const WIDEST = 9;
/** Where a swing is this much toward the viewer, it passes before the body and what that wears. Elsewhere it is behind. */
const IN_FRONT = 0.45;
const TRAIL_DEPTH = 8;

/** Takes the template's trail off the canvas. Returns a function that lays it again, to suit the blade drawn since. */
export function liftTrail(
  canvas: Canvas,
  pose: UprightPose,
  blade: Blade,
  { scale, pivot }: Template,
  passesBefore: LabelSet,
): (pen: Pen) => void {
  const lifted = canvas
    .mask(pose.trail, true)
    .pixels.map((index): Lifted => ({ index, look: canvas.looks[index], form: canvas.forms[index] }));
  for (const { index } of lifted) canvas.erase(index);

  const lay = (source: Lifted, index: number, isInFront: boolean): void => {
    if (index < 0) canvas.hasOverflowed = true;
    if (
      index < 0 ||
      (canvas.materialAt(index) !== CLEAR && !(isInFront && hasLabel(passesBefore, canvas.labelAt(index))))
    )
      return;
    canvas.put(index, source.look, source.form);
    canvas.depth[index] = isInFront ? TRAIL_DEPTH : -TRAIL_DEPTH;
  };

  return (pen) => {
    const { hand, grip, tip, near } = blade;
    const [start, middle] = (["trail", "swing"] as const).map((kind) => pose.anchors[anchorOf(kind, hand)]);
    if (lifted.length === 0) return;
    if (middle) {
      const { along } = pose.surface;
      const width = clamp(distance(grip, tip) * SWEEPING, NARROWEST * scale, WIDEST * scale);
      const alongs = lifted.map((source) => along[originIn(source.form)] / 255);
      const likest = new Map<number, Lifted>();
      for (const pixel of sweptArc({ start, middle }, tip, near, width)) {
        if (pixel.y >= pivot.y && pixel.near < IN_FRONT / 2) continue;
        const source = remembered(likest, 2 * pixel.tone + pixel.along, () =>
          likestOf(lifted, alongs, pixel),
        );
        lay(source, pen.indexOf(pixel.x, pixel.y), pixel.near > IN_FRONT);
      }
    } else {
      const past = 1 + (PAST_TIP * scale) / distance(grip, tip);
      const [x, y] = (["x", "y"] as const).map((axis) =>
        Math.round(grip[axis] + (tip[axis] - grip[axis]) * past - start[axis]),
      );
      for (const source of lifted) lay(source, pen.indexBeside(source.index, x, y), near > -IN_FRONT);
    }
  };
}

/** The first of the lifted pixels that is nearest in tone, and then in its place along the trail. */
function likestOf(lifted: readonly Lifted[], alongs: readonly number[], { tone, along }: ArcPixel): Lifted {
  let best = 0;
  let least = Number.POSITIVE_INFINITY;
  for (let at = 0; at < lifted.length; at++) {
    const unlikeness = (toneIn(lifted[at].form) === tone ? 0 : 1) + Math.abs(alongs[at] - along) / 2;
    if (unlikeness < least) {
      least = unlikeness;
      best = at;
    }
  }
  return lifted[best];
}
