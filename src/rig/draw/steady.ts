import { AROUND } from "../../pixels/craft/drawing.ts";
import { type Box, clamp, isInside } from "../../pixels/geometry.ts";
import type { Frame } from "../../template/model.ts";
import { Tone } from "../../template/tone.ts";

/** How far round a pixel the figure must hold still for a change in it to be a blip. */
const CALM = 2;
/** A coordinate that changes by more than this has moved on purpose, or has wrapped round. */
const WAVER = 48;

/**
 * Takes out blips: single pixels that rounding turns to another tone for one frame, while all round them holds still.
 * @param isPatched says which frames are to be left as their artist drew them.
 */
export function steadyFrames(
  frames: readonly Frame[],
  loops: boolean,
  isPatched: (at: number) => boolean,
): void {
  for (const [before, frame, after] of triplesOf(frames, loops, isPatched))
    for (const anchor of ["hip", "head"] as const) steady(before, frame, after, anchor);
}

/**
 * The same for a creature, whose coat can blip too: a marking's edge crosses a pixel when the coordinates under it
 * waver. Its face is left as it is drawn.
 */
export function steadyCreature(
  frames: readonly Frame[],
  loops: boolean,
  isPatched: (at: number) => boolean,
): void {
  for (const [before, frame, after] of triplesOf(frames, loops, isPatched)) {
    for (const anchor of ["hip", "head"] as const) steady(before, frame, after, anchor, frame.head);
    steadySurface(before, frame, after);
  }
}

/** Each frame that may be changed, between its neighbours. */
function triplesOf(
  frames: readonly Frame[],
  loops: boolean,
  isPatched: (at: number) => boolean,
): [Frame, Frame, Frame][] {
  return frames.flatMap((frame, at): [Frame, Frame, Frame][] => {
    const [before, after] = [-1, 1].map((step) =>
      loops ? frames.at((at + step) % frames.length) : frames[at + step],
    );
    if (!before || !after || before === frame || after === frame || frames.length < 3 || isPatched(at))
      return [];
    return [[before, frame, after]];
  });
}

/** How far on in the planes of the frames before and after a pixel lies, when they are lined up on an anchor. */
function offsetsOf(before: Frame, frame: Frame, after: Frame, anchor: "hip" | "head"): number[] {
  const placeOf = ({ anchors, head }: Frame): number => {
    const { x, y } = anchor === "head" ? head : (anchors.hip ?? head);
    return Math.round(y) * frame.width + Math.round(x);
  };
  return [before, after].map((other) => placeOf(other) - placeOf(frame));
}

/** Where the drawing holds still, a coordinate that goes a little way out and comes back stays between its neighbours. */
function steadySurface(before: Frame, frame: Frame, after: Frame): void {
  const { tone, label, width } = frame;
  const [back, ahead] = offsetsOf(before, frame, after, "hip");
  const steps = AROUND.map(([dx, dy]) => dx + dy * width);
  const isStill = (index: number): boolean =>
    before.tone[index + back] === tone[index] && after.tone[index + ahead] === tone[index];
  for (const plane of ["along", "around"] as const) {
    const [earlier, own, later] = [before, frame, after].map(({ surface }) => surface[plane]);
    for (let index = 0; index < label.length; index++) {
      const part = label[index];
      if (part === 0 || before.label[index + back] !== part || after.label[index + ahead] !== part) continue;
      const [from, to] = [earlier[index + back], later[index + ahead]];
      const steadied = clamp(own[index], Math.min(from, to), Math.max(from, to));
      if (steadied === own[index] || Math.abs(steadied - own[index]) > WAVER || !isStill(index)) continue;
      if (steps.every((step) => isStill(index + step) && isStill(index + CALM * step))) own[index] = steadied;
    }
  }
}

function steady(before: Frame, frame: Frame, after: Frame, anchor: "hip" | "head", spared?: Box): void {
  const { tone, width } = frame;
  const [back, ahead] = offsetsOf(before, frame, after, anchor);
  const [earlier, later] = [before.tone, after.tone];
  const isStill = (index: number): boolean =>
    earlier[index + back] === tone[index] && later[index + ahead] === tone[index];
  const steps = AROUND.map(([dx, dy]) => dx + dy * width);
  const isCalm = (index: number): boolean => {
    for (const step of steps) if (!isStill(index + step) || !isStill(index + CALM * step)) return false;
    return true;
  };
  const first = Math.max(CALM * width, -back, -ahead);
  const end = tone.length - Math.max(CALM * width, back, ahead);
  for (const index of changesIn(tone, earlier, back, later, ahead, first, end))
    if (isCalm(index) && !(spared && isInside(spared, index % width, Math.floor(index / width))))
      tone[index] = earlier[index + back];
}

/** The pixels whose tone is not the one that they have both before and after. */
function changesIn(
  tone: Uint8Array,
  earlier: Uint8Array,
  back: number,
  later: Uint8Array,
  ahead: number,
  first: number,
  end: number,
): number[] {
  const changes: number[] = [];
  // Whole numbers that the engine knows for such keep this loop fast.
  for (let index = first | 0; index < end; index++) {
    if (tone[index] === Tone.none) continue;
    const usual = earlier[(index + back) | 0];
    if (usual !== tone[index] && usual !== Tone.none && usual === later[(index + ahead) | 0])
      changes.push(index);
  }
  return changes;
}
