import { AROUND } from "../../pixels/craft/drawing.ts";
import type { Frame } from "../../template/model.ts";
import { Tone } from "../../template/tone.ts";

/** How far round a pixel the figure must hold still for a change in it to be a blip. */
const CALM = 2;

/**
 * Takes out blips: single pixels that rounding turns to another tone for one frame, while all round them holds still.
 * @param isPatched says which frames are to be left as their artist drew them.
 */
export function steadyFrames(
  frames: readonly Frame[],
  loops: boolean,
  isPatched: (at: number) => boolean,
): void {
  for (const [at, frame] of frames.entries()) {
    const [before, after] = [-1, 1].map((step) =>
      loops ? frames.at((at + step) % frames.length) : frames[at + step],
    );
    if (!before || !after || before === frame || after === frame || frames.length < 3 || isPatched(at))
      continue;
    for (const anchor of ["hip", "head"] as const) steady(before, frame, after, anchor);
  }
}

function steady(before: Frame, frame: Frame, after: Frame, anchor: "hip" | "head"): void {
  const { tone, width } = frame;
  const placeOf = ({ anchors, head }: Frame): number => {
    const { x, y } = anchor === "head" ? head : anchors.hip;
    return Math.round(y) * width + Math.round(x);
  };
  const [back, ahead] = [before, after].map((other) => placeOf(other) - placeOf(frame));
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
    if (isCalm(index)) tone[index] = earlier[index + back];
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
