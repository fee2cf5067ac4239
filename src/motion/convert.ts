import { cheapest, range } from "../base/lists.ts";
import { add, scale, type Vector, ZERO } from "../pixels/vector.ts";
import type { Actor } from "./actor/actor.ts";
import { type Action, actionOf } from "./analysis/action.ts";
import { takeOf } from "./analysis/take.ts";
import type { Clip } from "./gltf/model.ts";
import { MOTION_LIMITS, USUAL_EXAGGERATION } from "./limits.ts";
import { type DraftFrame, poseText } from "./pose-text.ts";
import { effectLines } from "./posing/effects.ts";
import { emphasised } from "./posing/emphasis.ts";
import { endOnLines } from "./posing/end-on.ts";
import { footworkOf } from "./posing/feet.ts";
import type { FigurePose } from "./posing/figure.ts";
import { poseLines, styleOf } from "./posing/frame.ts";
import { type Key, keysOf } from "./posing/keys.ts";
import { enlivened } from "./posing/liven.ts";
import { retarget } from "./posing/retarget.ts";
import { type Lines, place } from "./posing/table.ts";
import { lengthOf, SIDES } from "./space.ts";

export interface ConvertOptions {
  /** What the animation is called. Its words say what the clip shows, as those of the clip's own name do. */
  readonly name?: string;
  /** Default: as many as the clip needs. */
  readonly frames?: number;
  /** How much larger than the clip's own its poses are. */
  readonly exaggeration?: number;
  /** Default: as the clip seems to. */
  readonly loop?: boolean;
  /** In seconds from the clip's start. */
  readonly start?: number;
  readonly end?: number;
}

/** A pose file, and what was found on the way to it. */
export interface Converted {
  readonly text: string;
  readonly loop: boolean;
  readonly frames: number;
  /** In pixels on the default build: a second, and in all, as [right, up, forward]. */
  readonly speed?: number;
  readonly distance?: Vector;
  readonly events: readonly string[];
}

/** In pixels a second: a faster gait is a run. */
const RUNS = 35;
/** In milliseconds: how long a flash or a blow shows. */
const BRIEF = 170;

/** @param source how the file's first line names where it came from. */
export function convertClip(
  actor: Actor,
  clip: Clip,
  source: string,
  options: ConvertOptions = {},
): Converted {
  const {
    frames: count,
    exaggeration = USUAL_EXAGGERATION,
    start = 0,
    end = clip.end - clip.start,
  } = options;
  const action = actionOf(
    takeOf(actor, clip, start, end, count),
    `${clip.name} ${options.name ?? ""}`,
    options.loop,
  );
  const plain = enlivened(action, retarget(action, exaggeration));
  const keys = keysOf(action, plain, count);
  const poses = emphasised(action, plain, exaggeration);
  const { soles, speed, travels } = footworkOf(action, poses, keys, exaggeration);
  const style = styleOf(action);
  const events = eventsOf(action, keys);
  const arrivalAt = (frame: number): Vector =>
    travels && frame > 0 ? scale(travels[frame - 1], 1000 / keys[frame - 1].ms) : ZERO;
  const all = keys.map(
    ({ at, ms }, frame): DraftFrame => ({
      ms,
      events: events[frame],
      remark: remarkOn(action, at),
      travel: travels && lengthOf(travels[frame]) > 0 ? place(travels[frame]) : undefined,
      lines: {
        ...poseLines(action, style, poses[at], soles[frame]),
        ...effectLines(action, style, at, events[frame], arrivalAt(frame)),
        ...endOnLines(action, poses[at], at),
      },
    }),
  );
  const frames = count === undefined && !action.gait ? withBriefEffects(withoutRepeats(all)) : all;
  const base: Lines = { clear_head: true, hold: holdOf(action, poses, speed), face: action.hints.face };
  const handed = style.pointing.join() === "r" || undefined;
  const remark = `Converted from the clip "${clip.name.slice(0, 200)}" in ${source}.`;
  return {
    text: poseText({ remark, loop: action.loops, speed, handed, base, frames }),
    loop: action.loops,
    frames: frames.length,
    speed,
    distance: travels?.reduce(add, ZERO),
    events: events.flat(),
  };
}

/** Each event goes to the nearest frame. */
function eventsOf({ moments, loops, take }: Action, keys: readonly Key[]): string[][] {
  const end = take.bodies.length - 1;
  const frames = range(0, keys.length - 1);
  const owners = moments.map(({ at, event }) =>
    cheapest(frames, (frame) => {
      const ahead = keys[frame].at - at;
      const away = loops ? Math.min(Math.abs(ahead), end - Math.abs(ahead)) : Math.abs(ahead);
      // Leaving the ground or reaching it shows in the frame after, not the one before.
      return ahead < 0 && (event === "takeoff" || event === "land") ? away + end : away;
    }),
  );
  return frames.map((frame) => [
    ...new Set(moments.flatMap(({ event }, index) => (owners[index] === frame ? event : []))),
  ]);
}

function remarkOn({ strikes }: Action, at: number): string | undefined {
  if (strikes.some(({ impact }) => impact === at)) return "Impact.";
  if (strikes.some(({ windUp }) => windUp === at)) return "Wind-up.";
  return strikes.some(({ smears }) => smears.includes(at)) ? "Smear." : undefined;
}

/** Where the clip does nothing with its hands, a weapon is carried as its stance would carry it. */
function holdOf(
  { gait, isArmed, strikes, hints }: Action,
  poses: readonly FigurePose[],
  speed = 0,
): string | undefined {
  if (hints.aims) return undefined;
  if (isArmed) return strikes.every(({ side, isDouble }) => side === "r" && !isDouble) ? "strike" : undefined;
  if (gait) return speed > RUNS ? "run" : "walk";
  const isAtEase = poses.every(
    ({ hands, lying, hip }) => lying === 0 && hip[1] > -4 && SIDES.every((side) => hands[side].hangs),
  );
  return isAtEase ? "stand" : undefined;
}

/** Two frames that have come out alike are one longer frame. */
function withoutRepeats(frames: readonly DraftFrame[]): DraftFrame[] {
  const kept: DraftFrame[] = [];
  for (const frame of frames) {
    const last = kept.at(-1);
    const isRepeat =
      last &&
      !frame.travel &&
      !last.travel &&
      frame.events.length === 0 &&
      JSON.stringify(last.lines) === JSON.stringify(frame.lines);
    if (isRepeat) kept[kept.length - 1] = { ...last, ms: last.ms + frame.ms };
    else kept.push(frame);
  }
  return kept;
}

/** A flash or a blow is over sooner than the pose that it leaves, so a long frame is cut in two. */
function withBriefEffects(frames: readonly DraftFrame[]): DraftFrame[] {
  const split: DraftFrame[] = [];
  for (const [position, frame] of frames.entries()) {
    const hasRoom = split.length + frames.length - position < MOTION_LIMITS.frames;
    const isLong =
      hasRoom && frame.events.length > 0 && (frame.lines.acts ?? frame.lines.flash) && frame.ms > 2 * BRIEF;
    if (isLong)
      split.push(
        { ...frame, ms: BRIEF },
        { ms: frame.ms - BRIEF, events: [], from: split.length, lines: {} },
      );
    else split.push(frame);
  }
  return split;
}
