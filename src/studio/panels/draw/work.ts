// The strokes made on the open recipe, and how they reach its text and its paintings.
import { batch, computed, effect, signal } from "@preact/signals";
import type { Facing } from "../../../template/facing.ts";
import { Kit } from "../../pixel-editor/kit.ts";
import { Sketchbook } from "../../pixel-editor/sketch.ts";
import { Runner } from "../../run.ts";
import { lookAtFolder } from "../../state/folder.ts";
import { tell } from "../../state/notices.ts";
import { isSaved, recipe, save, setText, sideWork } from "../../state/recipe.ts";

export const runner = new Runner();
export const kit = new Kit();
export const headGrids = new Sketchbook<Facing>();
/** By address. */
export const frames = new Sketchbook<string>();
/** Rises when paintings have been written or removed. */
export const stored = signal(0);
const recipePath = computed(() => recipe.value.path);

let queue: Promise<unknown> = Promise.resolve();

/** One write at a time, since each starts from what the one before it left. */
function inTurn(write: () => Promise<void>): Promise<void> {
  const turn = queue.then(write);
  queue = turn.catch(() => undefined);
  return turn;
}

/** Writes the strokes on the head grids into the recipe's text. */
export function writeHeadGrids(): Promise<void> {
  return inTurn(() =>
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
  return inTurn(() =>
    frames.save(async (dirty) => {
      const file = recipe.value;
      const strokes = dirty.map(([address, sketch]) => [address, sketch.unsaved.value] as const);
      const { layers, doubts } = await runner.run("storePaintings", { recipe: file, frames: strokes });
      if (recipePath.value === file.path) frames.follow(layers);
      stored.value++;
      await lookAtFolder();
      if (doubts.length > 0) tell(`Saved, but look again at ${doubts.join("\n")}`);
    }),
  );
}

async function saveStrokes(): Promise<void> {
  await writeHeadGrids();
  await storeFrames();
  // Strokes on a head may have reached the text since it was written.
  if (!isSaved.value) await save();
}

function forget(): void {
  headGrids.clear();
  frames.clear();
}

recipePath.subscribe(forget);
effect(() => {
  const dirty = [...headGrids.dirty.value, ...frames.dirty.value];
  const isUnsaved = dirty.map(([, sketch]) => sketch.unsaved.value).length > 0;
  sideWork.value = isUnsaved ? { save: saveStrokes, discard: forget } : undefined;
});
