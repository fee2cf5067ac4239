// What the panel shows of the open animation, and how a gesture reaches its text.

import { batch, computed, effect, signal } from "@preact/signals";
import type { Spot } from "../../../../animate/drag/grab.ts";
import type { Gesture } from "../../../../animate/gestures.ts";
import type { PictureStrip } from "../../../../animate/pictures.ts";
import { InputError, type Problem } from "../../../../base/problem.ts";
import type { TextFile } from "../../../../base/text-file.ts";
import type { Facing } from "../../../../template/facing.ts";
import type { PosedFrame } from "../../jobs/animate.ts";
import { Runner } from "../../run.ts";
import { attempt } from "../../state/notices.ts";
import { tab } from "../../state/tabs.ts";
import { Turns } from "../../state/turns.ts";
import { latestOnly } from "../../ui/latest-only.ts";
import { current, library, lookup, setText } from "./files.ts";

/** One use of a handle or a slider, which gives many gestures and is one step to undo. */
export interface Stroke {
  /** Those that it has overtaken are skipped. */
  latest?: unknown;
  /** Each of its gestures is made on the text as it was before the first. */
  start?: { readonly file: TextFile; readonly spot: Spot };
  /** The text as it last left it. */
  made?: string;
}

/** Dressing every frame would hold up the next of a run of gestures. */
const FILM_AFTER_MS = 150;
/** A pointer that is only passing over a handle has gone by then. */
const READY_AFTER_MS = 40;

const runner = new Runner();
export const gestures = new Turns();

export const position = signal(0);
export const facing = signal<Facing>("down_side");
export const isOneFacing = signal(false);
export const isDragging = signal(false);
export const isPlaying = signal(false);
export const errors = signal<readonly Problem[]>([]);
/** The last frame that was posed, and the last whole animation. They stay while the text has errors. */
export const posed = signal<PosedFrame | undefined>(undefined);
export const film = signal<{ file: TextFile; strips: readonly PictureStrip[] } | undefined>(undefined);
export const view = computed(() => posed.value?.views.find((one) => one.facing === facing.value));

/** Set while the handles on show are not yet those of the text and the frame. */
export const isBehind = computed(() => {
  const [frame, pose] = [posed.value, current.value];
  const isShown =
    frame?.file.path === pose?.path && frame?.file.text === pose?.text && frame?.position === position.value;
  return gestures.isBusy.value || !(isShown || isPlaying.value || errors.value.length > 0);
});

const path = computed(() => current.value?.path);
const text = computed(() => current.value?.text);
const recipe = computed(() => (library.value ? lookup.value?.recipe : undefined));
/** Rises when the character has to be loaded again. */
const reloads = signal(0);
/** What `posed` was worked out from, besides what it says itself. */
let posedFor: readonly unknown[] = [];
let isContinuing = false;

/** Whether the edit that is being made belongs to the step before it. */
export function continuesLastStep(): boolean {
  return isContinuing;
}

/** Does something once the gestures so far have reached the text, unless another animation is open by then. */
export function afterGestures(action: () => unknown): Promise<unknown> {
  const open = path.peek();
  return attempt(() => gestures.take(() => path.peek() === open && action()));
}

/**
 * @param wanted a function is asked when its turn has come, for a gesture that depends on those before it.
 * @param joinsLastStep it is undone with the gesture before it, as a key that is held down should be.
 */
export function make(
  wanted: Gesture | (() => Gesture | undefined),
  stroke: Stroke = {},
  joinsLastStep = false,
): Promise<unknown> {
  stroke.latest = wanted;
  isPlaying.value = false;
  const chosen = { position: position.peek(), wasIdle: !gestures.isBusy.peek() };
  return afterGestures(async () => {
    const [pose, on] = [current.peek(), recipe.peek()];
    const gesture = typeof wanted === "function" ? wanted() : wanted;
    if (stroke.latest !== wanted || !gesture || !pose || !on) return;
    // An undo or some typing in the middle of a stroke ends it.
    if (stroke.made !== undefined && stroke.made !== pose.text) return;
    const spot = { ...spotNow(), ...(chosen.wasIdle && { position: chosen.position }) };
    stroke.start ??= { file: { path: pose.path, text: pose.text }, spot };
    const { start } = stroke;
    const frame = await runner.run("poseFrame", { recipe: on, ...start, gesture });
    if (path.peek() !== pose.path || text.peek() !== pose.text) return;
    isContinuing = joinsLastStep || stroke.made !== undefined;
    batch(() => {
      setText(frame.file.text);
      if (position.peek() === start.spot.position) position.value = frame.position;
      show(frame, on);
    });
    isContinuing = false;
    if (frame.file.text !== pose.text) stroke.made = frame.file.text;
  });
}

/**
 * Has the worker take hold of a handle that is likely to be dragged, since freeing it from a hold takes a moment. Call it
 * in an effect, and return what it returns.
 */
export function getReadyFor(handle: string): (() => void) | undefined {
  const [frame, on] = [posed.value, recipe.value];
  if (!frame || !on || isDragging.value || isPlaying.value || isBehind.value) return undefined;
  const spot = { position: frame.position, facing: frame.facing, isOneFacing: isOneFacing.value };
  // If it fails, so will the drag, which is the time to say so.
  const ask = (): unknown =>
    runner.run("warmUpDrag", { recipe: on, file: frame.file, spot, handle }).catch(() => undefined);
  const timer = setTimeout(ask, READY_AFTER_MS);
  return () => clearTimeout(timer);
}

export function goToFrame(wanted: number): void {
  const count = posed.peek()?.frames.length ?? 1;
  batch(() => {
    isPlaying.value = false;
    position.value = (wanted + count) % count;
  });
}

/** Keeps the pictures up with the text while the panel shows. Returns a function that ends that. */
export function followPose(): () => void {
  const isShown = computed(
    () => tab.value === "Animate" && path.value !== undefined && recipe.value !== undefined,
  );
  const check = latestOnly(async (edited: string) => {
    const isStale = await runner.run("checkPoseSources", edited);
    if (isStale && (posed.peek() || errors.peek().length > 0)) reloads.value++;
  });
  const [refreshFrame, refreshFilm] = [poseFrame, poseFilm].map((job) => latestOnly(job));
  const endings = [
    path.subscribe(() =>
      batch(() => {
        position.value = 0;
        film.value = undefined;
        errors.value = [];
      }),
    ),
    effect(() => {
      if (isShown.value && library.value) check(path.value as string);
    }),
    effect(() => {
      const causes = [path.value, text.value, recipe.value, reloads.value, position.value, facing.value];
      if (isShown.value && !isPlaying.value) refreshFrame(causes);
    }),
    effect(() => {
      const causes = [path.value, text.value, recipe.value, reloads.value];
      if (!isShown.value || isDragging.value) return undefined;
      const timer = setTimeout(refreshFilm, film.peek() ? FILM_AFTER_MS : 0, causes);
      return () => clearTimeout(timer);
    }),
    // What is typed while it plays is checked too.
    effect(() => {
      const causes = [path.value, text.value];
      if (isShown.value && isPlaying.peek()) refreshFrame(causes);
    }),
    effect(play),
  ];
  return () => {
    for (const end of endings) end();
  };
}

function play(): (() => void) | undefined {
  const frames = posed.value?.frames;
  if (!isPlaying.value || !frames || tab.value !== "Animate") return undefined;
  const at = position.value % frames.length;
  const timer = setTimeout(() => (position.value = (at + 1) % frames.length), frames[at].ms);
  return () => clearTimeout(timer);
}

function spotNow(): Spot {
  return { position: position.peek(), facing: facing.peek(), isOneFacing: isOneFacing.peek() };
}

function show(frame: PosedFrame, on: TextFile): void {
  posed.value = frame;
  posedFor = [on, reloads.peek()];
  errors.value = [];
}

async function poseFrame(): Promise<void> {
  const [pose, on, spot, last] = [current.peek(), recipe.peek(), spotNow(), posed.peek()];
  if (!pose || !on) return;
  const isCurrent =
    last?.file.path === pose.path &&
    last.file.text === pose.text &&
    last.position === spot.position &&
    last.facing === spot.facing &&
    posedFor[0] === on &&
    posedFor[1] === reloads.peek();
  if (isCurrent) {
    errors.value = [];
    return;
  }
  const isStillWanted = (): boolean => path.peek() === pose.path && text.peek() === pose.text;
  try {
    const frame = await runner.run("poseFrame", {
      recipe: on,
      file: { path: pose.path, text: pose.text },
      spot,
    });
    if (!isStillWanted()) return;
    batch(() => {
      show(frame, on);
      if (position.peek() === spot.position) position.value = frame.position;
      if (facing.peek() === spot.facing) facing.value = frame.facing;
    });
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    if (!isStillWanted()) return;
    errors.value = error.problems;
    if (last?.file.path !== pose.path) posed.value = undefined;
  }
}

async function poseFilm(): Promise<void> {
  const [pose, on] = [current.peek(), recipe.peek()];
  if (!pose || !on) return;
  const file = { path: pose.path, text: pose.text };
  try {
    const strips = await runner.run("poseFilm", { recipe: on, file });
    if (path.peek() === file.path) film.value = { file, strips };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    if (text.peek() === file.text) errors.value = error.problems;
  }
}
