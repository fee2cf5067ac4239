import { batch, computed, signal } from "@preact/signals";
import type { TextFile } from "../../../base/text-file.ts";
import { quick } from "../run.ts";
import { ask } from "./dialog.ts";
import { tell } from "./notices.ts";
import { saves } from "./turns.ts";

/** Unsaved work on the open recipe that is not in its text, such as painted frames. */
export interface SideWork {
  /** Puts into the text what belongs there. */
  settle(): Promise<void>;
  /** Stores the rest. */
  save(): Promise<void>;
  discard(): void;
}

/** The open recipe, as it stands in the editor. Its path is empty until the studio has started. */
export const recipe = signal<TextFile>({ path: "", text: "" });
/** What its file held when it was last read or written. Undefined until there is a file. */
export const savedText = signal<string | undefined>(undefined);
/** The text of the example that the studio started with, so that leaving it untouched asks nothing. */
const exampleText = signal<string | undefined>("");
/** Set when the file has changed on disk while the editor has changes too. No text means that it was deleted. */
export const conflict = signal<{ readonly text?: string } | undefined>(undefined);

/** Their text that the user has chosen to overwrite. A backup is kept of it. */
let overruled: string | undefined;

/** Whoever sets it clears it. */
export const sideWork = signal<SideWork | undefined>(undefined);

export const isSaved = computed(() => recipe.value.text === savedText.value);
export const hasUnsavedWork = computed(
  () => sideWork.value !== undefined || recipe.value.text !== (savedText.value ?? exampleText.value),
);
/** The path of a new recipe that has no file yet. Nothing else may take its name. */
export const unwrittenPath = computed(() =>
  savedText.value === undefined && hasUnsavedWork.value ? recipe.value.path : undefined,
);

/** Changes the text, as an edit that can be undone. Nothing is written. */
export function setText(text: string): void {
  if (text !== recipe.value.text) recipe.value = { ...recipe.value, text };
}

/** Opens a recipe's file. False if the user would rather stay with unsaved work. */
export function openFile(path: string): Promise<boolean> {
  return open(async () => ({ path, text: await quick.run("openRecipe", path) }), true);
}

/** Opens a text as a new recipe, in a folder named for `name`, which is made when it is saved. */
export function openNew(name: string, text: string): Promise<boolean> {
  return open(async () => ({ path: await quick.run("freeRecipePath", name), text }), false);
}

/** False if the file has changed on disk, which is then shown as a conflict and not overwritten. */
export function save(): Promise<boolean> {
  return saves.take(saveNow);
}

/** As `save`, but an untouched example is not written. */
export function saveChanges(): Promise<boolean> {
  return saves.take(() => !hasUnsavedWork.value || saveNow());
}

async function saveNow(): Promise<boolean> {
  await sideWork.value?.settle();
  const isWritten = isSaved.value || (await saveText());
  if (isWritten) await sideWork.value?.save();
  return isWritten;
}

async function saveText(): Promise<boolean> {
  const { path, text } = recipe.value;
  const seen = savedText.value;
  const keepsBackup = seen !== undefined && seen === overruled;
  const { held, backup } = await quick.run("saveText", { path, text, seen, keepsBackup });
  batch(() => {
    if (held === text) savedText.value = text;
    conflict.value = held === text ? undefined : { text: held };
  });
  if (backup) tell(backup, { stays: true });
  return held === text;
}

/** Follows an outside edit, unless that would lose changes made here. */
export function noticeFile(text: string | undefined): void {
  batch(() => {
    const isNews = text !== savedText.value;
    const canFollow = text === recipe.value.text || (text !== undefined && isSaved.value);
    if (isNews && canFollow) {
      savedText.value = text;
      setText(text);
    }
    const clashes = isNews && !canFollow;
    if (clashes !== Boolean(conflict.value) || (clashes && conflict.value?.text !== text))
      conflict.value = clashes ? { text } : undefined;
  });
}

export async function settleConflict(keep: "mine" | "theirs"): Promise<void> {
  const text = conflict.value?.text;
  overruled = keep === "mine" ? text : undefined;
  batch(() => {
    savedText.value = text;
    conflict.value = undefined;
    if (keep === "theirs" && text !== undefined) setText(text);
  });
  if (keep === "mine") await save();
}

async function open(read: () => Promise<TextFile>, hasFile: boolean): Promise<boolean> {
  while (await mayLeave()) {
    const [left, side] = [recipe.value, sideWork.value];
    const file = await read();
    // On a slow disk, the user may have gone on working meanwhile.
    if (recipe.value !== left || sideWork.value !== side || saves.isBusy.value) continue;
    batch(() => {
      side?.discard();
      recipe.value = file;
      exampleText.value = left.path === "" && !hasFile ? file.text : undefined;
      savedText.value = hasFile ? file.text : undefined;
      conflict.value = undefined;
    });
    return true;
  }
  return false;
}

async function mayLeave(): Promise<boolean> {
  await saves.ended();
  if (!hasUnsavedWork.value) return true;
  const answer = await ask("Save your changes?", `${recipe.value.path} has changes.`, ["Save", "Discard"]);
  return answer === "Discard" || (answer === "Save" && (await save()) && mayLeave());
}
