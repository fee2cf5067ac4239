// Head grids live in the recipe's text, so their history is one of texts, and is the same for every facing.
import { batch, computed, signal } from "@preact/signals";
import { withGridChange, withoutGrid } from "../../../../recipe/edit/grids.ts";
import type { Facing } from "../../../../template/facing.ts";
import type { Dab } from "../../pixel-editor/layer.ts";
import { type History, Sketchbook } from "../../pixel-editor/sketch.ts";
import { generation } from "../../state/folder.ts";
import { attempt, tell } from "../../state/notices.ts";
import { recipe, setText } from "../../state/recipe.ts";
import { Turns } from "../../state/turns.ts";
import { runner } from "./runner.ts";

interface Step {
  readonly facing: Facing;
  readonly before: string;
  readonly after: string;
}

/** The facing that is being painted. */
export const facing = signal<Facing>("down");
export const headGrids = new Sketchbook<Facing>();
/** One edit at a time, since each starts from the text that the one before it left. */
export const headEdits = new Turns();

const past = signal<readonly Step[]>([]);
const future = signal<readonly Step[]>([]);
/** The strokes that are not in the text yet. One that cannot be written stays, for the next try. */
const waiting = new Set<readonly [Facing, readonly Dab[]]>();
/** Rises when the work is dropped, so that an edit under way does not land in another recipe. */
let resets = 0;

export const headHistory: History = {
  canUndo: computed(() => past.value.length > 0 || headEdits.isBusy.value),
  canRedo: computed(() => future.value.length > 0),
  undo: () => attempt(() => writeHeadGrids(() => travel("undo"))),
  redo: () => attempt(() => writeHeadGrids(() => travel("redo"))),
  endStroke: () => endStrokes() && attempt(writeHeadGrids),
};

// Strokes that were made while the server was away go in as soon as it is back.
generation.subscribe(() => {
  if (waiting.size > 0) attempt(writeHeadGrids);
});

/** Writes the strokes so far into the text, a step each, and then does what comes next. */
export function writeHeadGrids(next?: () => Promise<void>): Promise<void> {
  endStrokes();
  const [strokes, began] = [[...waiting], resets];
  const written = headEdits.take(async () => {
    for (const stroke of strokes) {
      if (waiting.has(stroke)) record(await edit(stroke[0], (text) => text, stroke[1]));
      waiting.delete(stroke);
    }
    if (resets === began) await next?.();
  });
  return headGrids.saving(written);
}

export function removeGrid(removed: Facing): Promise<void> {
  return writeHeadGrids(async () => record(await edit(removed, (text) => withoutGrid(text, removed))));
}

export function forgetHeadGrids(): void {
  resets++;
  waiting.clear();
  headGrids.clear();
  past.value = [];
  future.value = [];
}

/** Whether there was one under way. */
function endStrokes(): boolean {
  const strokes = headGrids.endStrokes();
  for (const stroke of strokes) waiting.add(stroke);
  return strokes.length > 0;
}

function record(step: Step | undefined): void {
  if (!step) return;
  past.value = [...past.value, step];
  future.value = [];
}

async function travel(way: "undo" | "redo"): Promise<void> {
  const [from, to] = way === "undo" ? [past, future] : [future, past];
  const step = from.value.at(-1);
  if (!step) return;
  const [left, reached] = way === "undo" ? [step.after, step.before] : [step.before, step.after];
  facing.value = step.facing;
  const made = await edit(step.facing, (text) => withGridChange(text, step.facing, left, reached) ?? text);
  if (from.value.at(-1) !== step) return;
  from.value = from.value.slice(0, -1);
  if (made) to.value = [...to.value, step];
  else tell(`The ${step.facing} grid has been changed in the text since that step, so it was left as it is.`);
}

/** Changes the text, and brings the sketches up to it. If it is edited meanwhile, the change goes onto the new one. */
async function edit(
  edited: Facing,
  change: (text: string) => string,
  dabs: readonly Dab[] = [],
): Promise<Step | undefined> {
  const [file, began] = [recipe.value, resets];
  const changed = { ...file, text: change(file.text) };
  const { text, layers } = await runner.run("paintHeadGrid", { recipe: changed, facing: edited, dabs });
  if (resets !== began) return undefined;
  if (recipe.value !== file) return edit(edited, change, dabs);
  batch(() => {
    setText(text);
    headGrids.follow(layers);
  });
  return text === file.text ? undefined : { facing: edited, before: file.text, after: text };
}
