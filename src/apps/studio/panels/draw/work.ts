// The strokes made on the open recipe, and how they reach its text and its paintings.
import { computed, effect, signal } from "@preact/signals";
import type { PaintedFrame } from "../../jobs/draw-frames.ts";
import type { FrameStrokes } from "../../jobs/draw-store.ts";
import { Sketchbook } from "../../pixel-editor/sketch.ts";
import { Toolbox } from "../../pixel-editor/toolbox.ts";
import { withList } from "../../state/dialog.ts";
import { notice, tell, withdrawError } from "../../state/notices.ts";
import { recipe, sideWork } from "../../state/recipe.ts";
import { forgetHeadGrids, headEdits, headGrids, writeHeadGrids } from "./head-history.ts";
import { runner } from "./runner.ts";

export const toolbox = new Toolbox(() =>
  tell("Fill needs an outline round it. Draw one, or click on the figure."),
);
/** By address. */
export const frames = new Sketchbook<string>();
/** Rises when paintings have been written or removed. */
export const stored = signal(0);
const recipePath = computed(() => recipe.value.path);

/** By address: the recipe's texts under which a frame has been on the board, the latest first. */
const shownOn = new Map<string, readonly string[]>();

/** The strokes on frames that are not saved. */
export const strokes = computed((): FrameStrokes[] =>
  frames.dirty.value.map(([address, sketch]) => ({
    address,
    dabs: sketch.unsaved.value,
    shownOn: shownOn.get(address) ?? [],
  })),
);

/** Puts frames of the open recipe on the board, under any strokes that they have. */
export function showFrames(shown: readonly PaintedFrame[]): void {
  for (const { address } of shown)
    shownOn.set(address, [...new Set([recipe.peek().text, ...(shownOn.get(address) ?? [])])]);
  frames.follow(shown.map(({ address, layer }) => [address, layer]));
}

/** Drops a frame's unsaved strokes, and with them any error about them. */
export function revertFrame(address: string): void {
  frames.get(address)?.revert();
  withdrawError(notice.peek());
}

async function storeFrames(): Promise<void> {
  const dirty = frames.dirty.value;
  if (dirty.length === 0) return;
  const request = { recipe: recipe.value, strokes: strokes.value };
  const written = runner.run("storePaintings", request).then((report) => {
    frames.follow(report.layers);
    stored.value++;
    return report;
  });
  // A frame that was refused keeps its strokes.
  const requireStored = async (address: string): Promise<void> => {
    if ((await written).refusals.has(address)) throw new Error(address);
  };
  await Promise.allSettled(dirty.map(([address, sketch]) => sketch.saving(() => requireStored(address))));
  const { remarks, refusals } = await written;
  if (refusals.size > 0)
    throw new Error(
      withList(`Saved, except for ${[...refusals.keys()].join(", ")}:`, [...refusals.values(), ...remarks]),
    );
  if (remarks.length > 0) tell(withList("Saved.", remarks), { stays: true });
}

function forget(): void {
  forgetHeadGrids();
  frames.clear();
  shownOn.clear();
}

recipePath.subscribe(forget);
effect(() => {
  const dirty = [...headGrids.dirty.value, ...frames.dirty.value];
  // Reading each sketch's dabs makes every stroke a change of `sideWork`, which puts off an autosave.
  const isUnsaved = dirty.map(([, sketch]) => sketch.unsaved.value).length > 0 || headEdits.isBusy.value;
  sideWork.value = isUnsaved ? { settle: writeHeadGrids, save: storeFrames, discard: forget } : undefined;
});
