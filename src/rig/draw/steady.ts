import { type Box, clamp, isInside } from "../../pixels/geometry.ts";
import type { Frame } from "../../template/model.ts";
import { Tone } from "../../template/tone.ts";
import { stepsAround } from "./canvas.ts";

/** How far round a pixel the figure must hold still for a change in it to be a blip. */
const CALM = 2;
/** Coordinates further apart than this have moved on purpose, or have wrapped round. */
const WAVER = 48;
/** So small a change is rounding, even if only the nearest pixels hold still. */
const SLIGHT = 12;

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
 * waver. An eye or a tongue may still show for one frame.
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

/**
 * Where the drawing holds still, a coordinate that goes out and comes back stays between its neighbours,
 * and a single pixel does not pass to another part and back.
 */
function steadySurface(before: Frame, frame: Frame, after: Frame): void {
  const { tone, label, width } = frame;
  const steps = stepsAround(width);
  const planes = (["along", "around"] as const).map((name) =>
    [before, frame, after].map(({ surface }) => surface[name]),
  );
  const [onHip, onHead] = (["hip", "head"] as const).map((anchor) => offsetsOf(before, frame, after, anchor));
  const alignments = onHip.join() === onHead.join() ? [onHip] : [onHip, onHead];
  const keeps = (plane: "tone" | "label", index: number, offsets: number[]): boolean =>
    plane === "tone"
      ? before.tone[index + offsets[0]] === tone[index] && after.tone[index + offsets[1]] === tone[index]
      : before.label[index + offsets[0]] === label[index] && after.label[index + offsets[1]] === label[index];
  const holdsStill = (index: number, offsets: number[]): boolean =>
    keeps("label", index, offsets) &&
    planes.every(
      ([earlier, own, later]) =>
        earlier[index + offsets[0]] === own[index] && later[index + offsets[1]] === own[index],
    );

  for (let index = 0; index < label.length; index++) {
    if (tone[index] === Tone.none) continue;
    for (const offsets of alignments) {
      const from = index + offsets[0];
      const to = index + offsets[1];
      if (before.tone[from] !== tone[index] || after.tone[to] !== tone[index]) continue;
      if (before.label[from] !== after.label[to]) continue;
      const isStray = before.label[from] !== label[index];
      const wavers = turnsBack(planes[0], from, index, to) || turnsBack(planes[1], from, index, to);
      if (!(isStray || wavers) || alignments.some((one) => holdsStill(index, one))) continue;
      if (!steps.every((step) => keeps("tone", index + step, offsets))) continue;
      const isSlight = planes.every(([earlier, own]) => Math.abs(own[index] - earlier[from]) <= SLIGHT);
      const isBlip = isStray
        ? steps.every((step) => keeps("label", index + step, offsets))
        : isSlight || steps.every((step) => keeps("tone", index + CALM * step, offsets));
      if (!isBlip) continue;
      label[index] = before.label[from];
      for (const [earlier, own, later] of planes) {
        const [least, most] = [Math.min(earlier[from], later[to]), Math.max(earlier[from], later[to])];
        if (most - least <= WAVER) own[index] = clamp(own[index], least, most);
        else if (isStray) own[index] = earlier[from];
      }
    }
  }
}

/** Whether the middle of three planes' values is not between the other two. */
function turnsBack(planes: readonly ArrayLike<number>[], from: number, index: number, to: number): boolean {
  return (planes[1][index] - planes[0][from]) * (planes[1][index] - planes[2][to]) > 0;
}

function steady(before: Frame, frame: Frame, after: Frame, anchor: "hip" | "head", face?: Box): void {
  const { tone, width } = frame;
  const [back, ahead] = offsetsOf(before, frame, after, anchor);
  const [earlier, later] = [before.tone, after.tone];
  const isStill = (index: number): boolean =>
    earlier[index + back] === tone[index] && later[index + ahead] === tone[index];
  const steps = stepsAround(width);
  const isCalm = (index: number): boolean => {
    for (const step of steps) if (!isStill(index + step) || !isStill(index + CALM * step)) return false;
    return true;
  };
  const first = Math.max(CALM * width, -back, -ahead);
  const end = tone.length - Math.max(CALM * width, back, ahead);
  const isFeature = (index: number): boolean =>
    face !== undefined &&
    isInside(face, index % width, Math.floor(index / width)) &&
    [tone[index], earlier[index + back]].some((one) => one === Tone.ink || one === Tone.blush);
  for (const index of changesIn(tone, earlier, back, later, ahead, first, end))
    if (isCalm(index) && !isFeature(index)) tone[index] = earlier[index + back];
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
