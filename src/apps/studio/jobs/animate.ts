// Tries a pose file's text on the open recipe. These jobs have a worker to themselves, so that a drag never waits.

import { type Control, controlsOf } from "../../../animate/controls.ts";
import type { PoseDraft } from "../../../animate/draft.ts";
import type { Spot } from "../../../animate/drag/grab.ts";
import { applyGesture, type Gesture, ownChangesOf, remarkOn } from "../../../animate/gestures.ts";
import { type Handle, handlesOf } from "../../../animate/handles.ts";
import type { Picture, PictureStrip } from "../../../animate/pictures.ts";
import type { TextFile } from "../../../base/text-file.ts";
import { isSame } from "../../../base/toml.ts";
import { Animator } from "../../../project/animate/animator.ts";
import type { Facing } from "../../../template/facing.ts";
import { host } from "./host.ts";
import { editionsOf, withLoader } from "./loading.ts";

export interface FrameNotes {
  readonly ms: number;
  readonly events: readonly string[];
  /** What it starts from, if that is not the `base`. */
  readonly from?: number;
  readonly like?: string;
  readonly isMirrored: boolean;
}

export interface FacingView {
  readonly facing: Facing;
  readonly picture: Picture;
  readonly handles: readonly Handle[];
  readonly own: ReturnType<typeof ownChangesOf>;
  /** The other facings that are drawn from the same tables, and so change with it. */
  readonly sharedWith: readonly Facing[];
}

/** One frame of a text in every facing, with all that the panel shows of that text. */
export interface PosedFrame {
  readonly file: TextFile;
  readonly position: number;
  /** The one that `controls` are for. */
  readonly facing: Facing;
  readonly views: readonly FacingView[];
  readonly controls: readonly Control[];
  readonly frames: readonly FrameNotes[];
  /** Where the frame starts in the text. */
  readonly line: number;
  readonly loop: boolean;
  readonly speed?: number;
  readonly remark?: string;
}

interface Request {
  readonly recipe: TextFile;
  readonly file: TextFile;
}

let kept:
  | { recipe: TextFile; animator: Animator; sources: string[]; editions: [string, string][] }
  | undefined;

/** Makes a gesture, if there is one, and then composes and dresses the one frame. */
export async function poseFrame(request: Request & { spot: Spot; gesture?: Gesture }): Promise<PosedFrame> {
  const { recipe, file, gesture } = request;
  const animator = await animatorOf(recipe);
  const before = animator.perform(file).draft;
  const spot = spotIn(before, request.spot);
  const outcome = gesture
    ? applyGesture(before, spot, gesture)
    : { text: file.text, position: spot.position };
  const { draft, dresser } = animator.perform({ ...file, text: outcome.text });
  const { position } = outcome;
  const strips = dresser.dress(draft, position);
  const facings = strips.map(({ facing }) => facing);
  const handles = handlesOf(draft, position, facings);
  const tables = facings.map((facing) => draft.tableFacing(position, facing));
  const views = strips.map(({ facing, pictures: [picture] }, at) => ({
    facing,
    picture,
    handles: handles[at],
    own: ownChangesOf(draft, position, facing),
    sharedWith: facings.filter((_, other) => other !== at && tables[other] === tables[at]),
  }));
  return {
    file: draft.source,
    position,
    facing: spot.facing,
    views,
    controls: controlsOf(draft, { position, facing: spot.facing }),
    frames: notesOf(draft),
    // Finding it means parsing the text again, which a drag cannot spare the time for.
    line: lineOf(gesture?.kind === "drag" ? before : draft, position),
    loop: draft.file.loop,
    speed: draft.file.speed,
    remark: gesture && remarkOn(before, spot, gesture, handles[facings.indexOf(spot.facing)]),
  };
}

/** A drag keeps what it works out on its first move, so one that is thrown away makes the real one start at once. */
export async function warmUpDrag({
  recipe,
  file,
  spot,
  handle,
}: Request & { spot: Spot; handle: string }): Promise<void> {
  const { draft } = (await animatorOf(recipe)).perform(file);
  applyGesture(draft, spot, { kind: "drag", handle, by: { x: 0, y: -1 } });
}

/** Every frame, for playing, for the timeline and for the onion skin. */
export async function poseFilm({ recipe, file }: Request): Promise<PictureStrip[]> {
  const { draft, dresser } = (await animatorOf(recipe)).perform(file);
  return dresser.dress(draft);
}

/**
 * Forgets the character if a file behind it has changed, and says whether it did. The pose file that is being edited
 * does not count, or each save would hold up the next drag.
 */
export function checkPoseSources(edited: string): boolean {
  const others = (editions: readonly [string, string][]): unknown =>
    editions.filter(([path]) => !host.isSamePath(path, edited));
  if (kept && !isSame(others(kept.editions), others(editionsOf(kept.sources)))) kept = undefined;
  return kept === undefined;
}

async function animatorOf(recipe: TextFile): Promise<Animator> {
  if (kept && isSame(kept.recipe, recipe)) return kept.animator;
  kept = await withLoader(async (loader) => {
    const animator = new Animator(loader, await loader.load(recipe));
    const sources = loader.watched.filter((path) => !host.isSamePath(path, recipe.path));
    return { recipe, animator, sources, editions: editionsOf(sources) };
  });
  return kept.animator;
}

/** Typing, or an undo, may have taken the frame or the facing away. */
function spotIn({ file }: PoseDraft, { position, facing, isOneFacing }: Spot): Spot {
  const { frames, facings = [facing] } = file;
  return {
    position: Math.min(position, frames.length - 1),
    facing: facings.includes(facing) ? facing : facings[0],
    isOneFacing,
  };
}

function notesOf({ file }: PoseDraft): FrameNotes[] {
  return file.frames.map(({ ms, events, from, like, mirror, trades }) => ({
    ms,
    events,
    from,
    like: like && `${like.name}/${like.position}`,
    isMirrored: mirror || trades,
  }));
}

function lineOf({ toml }: PoseDraft, position: number): number {
  const [start] = toml.under(["frames", position])[0].range;
  return toml.text.slice(0, start).split("\n").length;
}
