// The strokes made on the open recipe, and how they reach its text and its paintings.
import { computed, effect, signal } from "@preact/signals";
import type { Strokes } from "../../jobs/draw-frames.ts";
import { Kit } from "../../pixel-editor/kit.ts";
import { Sketchbook } from "../../pixel-editor/sketch.ts";
import { tell } from "../../state/notices.ts";
import { recipe, sideWork } from "../../state/recipe.ts";
import { forgetHeadGrids, headEdits, headGrids, writeHeadGrids } from "./head-history.ts";
import { runner } from "./runner.ts";

export const kit = new Kit();
/** By address. */
export const frames = new Sketchbook<string>();
/** Rises when paintings have been written or removed. */
export const stored = signal(0);
const recipePath = computed(() => recipe.value.path);

/** The strokes on frames that are not saved. */
export const strokes = computed(
  (): Strokes => frames.dirty.value.map(([address, sketch]) => [address, sketch.unsaved.value]),
);

function storeFrames(): Promise<void> {
  return frames.save(async () => {
    const request = { recipe: recipe.value, strokes: strokes.value };
    const { layers, doubts } = await runner.run("storePaintings", request);
    frames.follow(layers);
    stored.value++;
    if (doubts.length > 0) tell(`Saved, but look again at ${doubts.join("\n")}`);
  });
}

function forget(): void {
  forgetHeadGrids();
  frames.clear();
}

recipePath.subscribe(forget);
effect(() => {
  const dirty = [...headGrids.dirty.value, ...frames.dirty.value];
  const isUnsaved = dirty.map(([, sketch]) => sketch.unsaved.value).length > 0 || headEdits.isBusy.value;
  sideWork.value = isUnsaved ? { settle: writeHeadGrids, save: storeFrames, discard: forget } : undefined;
});
