import { compareSteps, type FrameSlot, type StepName } from "../slots.ts";
import type { PresentStrip } from "./present.ts";

/** A frame of a strip whose order the artist has changed. */
export interface ReorderedFrame {
  /** Where it is, if it has kept its place among the others. */
  readonly stays?: StepName;
  /** Where it was exported from. It goes back there if it can. */
  readonly home?: StepName;
  /** Whether a frame that has been added here since is this very one. */
  isAlreadyAt(slot: FrameSlot): boolean;
}

const FIRST: StepName = { position: 0 };

/**
 * Gives each frame a step, so that they play in this order and as few as can be leave the one that they have.
 * @param known the steps that the file's frames have had. Any other was added since, and is left alone.
 */
export function placeFrames(
  frames: readonly ReorderedFrame[],
  present: PresentStrip,
  known: readonly StepName[],
): StepName[] {
  const isAmong = (steps: readonly StepName[], step: StepName): boolean =>
    steps.some((other) => compareSteps(other, step) === 0);
  const staying = frames.map(({ stays }) => stays);
  const placed: StepName[] = [];

  const placeOf = ({ home, isAlreadyAt }: ReorderedFrame, index: number): StepName => {
    const previous = placed.at(-1);
    const next = staying.find((step, at) => at > index && step);
    const isBetween = (step: StepName): boolean =>
      (!previous || compareSteps(previous, step) < 0) && (!next || compareSteps(step, next) < 0);
    const isFree = (step: StepName): boolean =>
      !isAmong([...placed, ...staying.flatMap((other, at) => (at > index && other ? other : []))], step) &&
      (isAmong(known, step) || !present.playing(step));
    if (home && isBetween(home) && isFree(home)) return home;
    const stays = staying[index];
    if (stays) return stays;

    const twin = present.row.slots.find(
      (slot) => slot.added !== undefined && isBetween(slot) && !isAmong(known, slot) && isAlreadyAt(slot),
    );
    if (twin) return { position: twin.position, added: twin.added };
    const before =
      previous ?? (next ? present.steps.findLast((step) => compareSteps(step, next) < 0) : FIRST);
    if (before) return stepAfter(before, [...present.steps, ...known, ...placed]);
    // No frame can be added before the first step, so this one takes that step, and the frame there moves on.
    staying[staying.indexOf(next)] = undefined;
    return FIRST;
  };
  for (const [index, frame] of frames.entries()) placed.push(placeOf(frame, index));
  return placed;
}

function stepAfter({ position, added = 0 }: StepName, taken: readonly StepName[]): StepName {
  const later = taken.flatMap((step) =>
    step.position === position && (step.added ?? 0) > added ? (step.added ?? 0) : [],
  );
  return { position, added: later.length === 0 ? Math.floor(added) + 1 : (added + Math.min(...later)) / 2 };
}
