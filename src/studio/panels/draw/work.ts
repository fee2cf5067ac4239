// The strokes made on the open recipe, and how they reach its text and its paintings.
import { batch, computed, effect, signal } from "@preact/signals";
import type { Facing } from "../../../template/facing.ts";
import type { Strokes } from "../../jobs/draw-frames.ts";
import { Kit } from "../../pixel-editor/kit.ts";
import { Sketchbook } from "../../pixel-editor/sketch.ts";
import { Runner } from "../../run.ts";
import { tell } from "../../state/notices.ts";
import { recipe, setText, sideWork } from "../../state/recipe.ts";
import { Turns } from "../../state/turns.ts";

export const runner = new Runner();
export const kit = new Kit();
export const headGrids = new Sketchbook<Facing>();
/** By address. */
export const frames = new Sketchbook<string>();
/** Rises when paintings have been written or removed. */
export const stored = signal(0);
const recipePath = computed(() => recipe.value.path);

/** One write to the text at a time, since each starts from what the one before it left. */
const headTurns = new Turns();

/** The strokes on frames that are not saved. */
export const strokes = computed(
  (): Strokes => frames.dirty.value.map(([address, sketch]) => [address, sketch.unsaved.value]),
);

/** Writes the strokes on the head grids into the recipe's text. */
export function writeHeadGrids(): Promise<void> {
  return headTurns.take(() =>
    headGrids.save(async (dirty) => {
      const grids = dirty.map(([facing, sketch]) => [facing, sketch.unsaved.value] as const);
      const path = recipePath.value;
      // If the text is edited meanwhile, the strokes go onto the new one.
      while (recipePath.value === path) {
        const file = recipe.value;
        const { text, layers } = await runner.run("paintHeadGrids", { recipe: file, grids });
        if (recipe.value !== file) continue;
        batch(() => {
          setText(text);
          headGrids.follow(layers);
        });
        return;
      }
    }),
  );
}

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
  headGrids.clear();
  frames.clear();
}

recipePath.subscribe(forget);
effect(() => {
  const dirty = [...headGrids.dirty.value, ...frames.dirty.value];
  const isUnsaved = dirty.map(([, sketch]) => sketch.unsaved.value).length > 0 || headTurns.isBusy.value;
  sideWork.value = isUnsaved ? { settle: writeHeadGrids, save: storeFrames, discard: forget } : undefined;
});
