// The pickers' changes reach the text one at a time, in the order of the clicks.
import type { TextFile } from "../../../../base/text-file.ts";
import type { LookChange } from "../../jobs/look.ts";
import { quick } from "../../run.ts";
import { attempt } from "../../state/notices.ts";
import { recipe, setText } from "../../state/recipe.ts";
import { Turns } from "../../state/turns.ts";

/** One use of a colour picker, which gives many colours and is one step to undo. */
export interface Drag {
  /** The colours that it has overtaken are skipped. */
  latest?: LookChange;
  /** The recipe as it last left it. */
  made?: TextFile;
}

const clicks = new Turns();
/** A swatch's colours are each worked out from the text before the first, or passing through black would spoil a ramp. */
let lastSwatch: { name: string; start: TextFile; made: TextFile } | undefined;
let isDragGoingOn = false;

/** Whether the edit that is being made belongs to the step before it. */
export function continuesLastStep(): boolean {
  return isDragGoingOn;
}

/** Does something once the clicks so far have reached the text, unless another recipe is open by then. */
export function afterChanges(action: () => unknown): Promise<unknown> {
  const { path } = recipe.peek();
  return attempt(() => clicks.take(() => recipe.peek().path === path && action()));
}

/** Makes a picker's change in the text. */
export function change(wanted: LookChange, drag: Drag = {}): Promise<unknown> {
  drag.latest = wanted;
  return afterChanges(() => drag.latest === wanted && make(wanted, drag));
}

async function make(wanted: LookChange, drag: Drag): Promise<void> {
  const file = recipe.peek();
  const name = wanted.kind === "ramp" ? wanted.ramp : undefined;
  const start = lastSwatch && lastSwatch.name === name && lastSwatch.made === file ? lastSwatch.start : file;
  const text = await quick.run("changeLook", { file: start, change: wanted });
  if (recipe.peek().path !== file.path) return;
  // If the text has moved on meanwhile, the change is made again on top of it.
  if (recipe.peek() !== file) return make(wanted, drag);
  if (text === file.text) return;

  isDragGoingOn = drag.made === file;
  setText(text);
  isDragGoingOn = false;
  drag.made = recipe.peek();
  lastSwatch = name === undefined ? undefined : { name, start, made: drag.made };
}
