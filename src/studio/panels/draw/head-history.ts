// One history for the strokes on every facing and for the removal of grids, since each may change what a twin shows.
import { computed, signal } from "@preact/signals";
import { gridIn, withGridAsIn, withoutGrid } from "../../../recipe/edit-grids.ts";
import { isSame } from "../../../recipe/edit-set.ts";
import type { Facing } from "../../../template/facing.ts";
import type { Dab } from "../../pixel-editor/layer.ts";
import type { Sketch } from "../../pixel-editor/sketch.ts";
import { attempt } from "../../state/notices.ts";
import { recipe, setText } from "../../state/recipe.ts";
import { Turns } from "../../state/turns.ts";
import { headGrids, runner, writeHeadGrids } from "./work.ts";

interface Step {
  readonly facing: Facing;
  /** For a removal, the text that had the grid. A stroke is in its sketch's own history. */
  readonly removedFrom?: string;
}

/** The facing that is being painted. */
export const facing = signal<Facing>("down");

const past = signal<readonly Step[]>([]);
const future = signal<readonly Step[]>([]);
const canUndo = computed(() => past.value.length > 0);
const canRedo = computed(() => future.value.length > 0);
const recipePath = computed(() => recipe.value.path);
/** The facing of a stroke that has changed a pixel, and has not ended. */
let underWay: Facing | undefined;
const steps = new Turns();

recipePath.subscribe(() => {
  past.value = [];
  future.value = [];
});

/** A facing's sketch as the editor should use it: its strokes go into this history, and undo takes them from here. */
export function withHistory(sketch: Sketch, painted: Facing): Sketch {
  return Object.assign(Object.create(sketch), {
    canUndo,
    canRedo,
    undo: () => travel("undo"),
    redo: () => travel("redo"),
    endStroke,
    paint(dabs: readonly Dab[]): void {
      if (underWay !== painted) endStroke();
      const before = sketch.layer.value;
      sketch.paint(dabs);
      if (sketch.layer.value !== before) underWay = painted;
    },
  });
}

export function removeGrid(removed: Facing): Promise<unknown> {
  return inTurn(async () => {
    await rewrite((text) => {
      record({ facing: removed, removedFrom: text });
      return withoutGrid(text, removed);
    });
  });
}

function endStroke(): void {
  if (!underWay) return;
  headGrids.get(underWay)?.endStroke();
  record({ facing: underWay });
  underWay = undefined;
}

function record(step: Step): void {
  past.value = [...past.value, step];
  future.value = [];
}

function travel(way: "undo" | "redo"): void {
  endStroke();
  const [from, to] = way === "undo" ? [past, future] : [future, past];
  const step = from.value.at(-1);
  if (!step) return;
  from.value = from.value.slice(0, -1);
  to.value = [...to.value, step];
  facing.value = step.facing;
  inTurn(async () => {
    const { removedFrom } = step;
    if (removedFrom === undefined) {
      headGrids.get(step.facing)?.[way]();
      attempt(writeHeadGrids);
      return;
    }
    // A grid that has since been typed in, or read from the disk, is not this step's to replace.
    await rewrite((text) => {
      const grid = gridIn(text, step.facing);
      if (way === "undo") return grid === undefined ? withGridAsIn(text, step.facing, removedFrom) : text;
      return isSame(grid, gridIn(removedFrom, step.facing)) ? withoutGrid(text, step.facing) : text;
    });
  });
}

/** Edits the text once the strokes are in it, and brings the sketches up to it before the next step. */
async function rewrite(edit: (text: string) => string): Promise<void> {
  const path = recipePath.value;
  await writeHeadGrids();
  if (recipePath.value !== path) return;
  setText(edit(recipe.value.text));
  const file = recipe.value;
  const { layers } = await runner.run("paintHeadGrids", { recipe: file, grids: [] });
  if (recipe.value === file) headGrids.follow(layers);
}

function inTurn(action: () => Promise<void>): Promise<unknown> {
  return attempt(() => steps.take(action));
}
