import { batch, computed, signal } from "@preact/signals";
import type { TextFile } from "../../input/text-file.ts";
import { quick } from "../run.ts";
import { ask } from "./dialog.ts";

/** The open recipe, as it stands in the editor. Its path is empty until the studio has started. */
export const recipe = signal<TextFile>({ path: "", text: "" });
/** What its file held when it was last read or written. Undefined until there is a file. */
export const savedText = signal<string | undefined>(undefined);
/** What it was opened with, so that leaving an untouched example asks nothing. */
const openedText = signal("");
/** Set when the file has changed on disk while the editor has changes too. No text means that it was deleted. */
export const conflict = signal<{ readonly text?: string } | undefined>(undefined);

/** Unsaved work on the open recipe that is not in its text, such as painted frames. Whoever sets it clears it. */
export const sideWork = signal<{ save(): Promise<void>; discard(): void } | undefined>(undefined);

export const isSaved = computed(() => recipe.value.text === savedText.value);
export const hasUnsavedWork = computed(
  () => sideWork.value !== undefined || recipe.value.text !== (savedText.value ?? openedText.value),
);

/** Changes the text, as an edit that can be undone. Nothing is written. */
export function setText(text: string): void {
  if (text !== recipe.value.text) recipe.value = { ...recipe.value, text };
}

/** Opens a recipe's file. False if the user would rather stay with unsaved work. */
export async function openFile(path: string): Promise<boolean> {
  if (!(await mayLeave())) return false;
  const text = await quick.run("openRecipe", path);
  show({ path, text }, text);
  return true;
}

/** Opens a text as a new recipe, in a folder named for `name`, which is made when it is saved. */
export async function openNew(name: string, text: string): Promise<boolean> {
  if (!(await mayLeave())) return false;
  show({ path: await quick.run("freeRecipePath", name), text }, undefined);
  return true;
}

/** False if the file has changed on disk, which is then shown as a conflict and not overwritten. */
export async function save(): Promise<boolean> {
  // Read first, since a stroke that reaches the text while it is being written clears the signal.
  const side = sideWork.value;
  const isWritten = isSaved.value || (await saveText());
  if (isWritten) await (side ?? sideWork.value)?.save();
  return isWritten;
}

async function saveText(): Promise<boolean> {
  const { path, text } = recipe.value;
  const held = await quick.run("saveText", { path, text, seen: savedText.value });
  if (path !== recipe.value.path) return held === text;
  batch(() => {
    if (held === text) savedText.value = text;
    conflict.value = held === text ? undefined : { text: held };
  });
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
  batch(() => {
    savedText.value = text;
    conflict.value = undefined;
    if (keep === "theirs" && text !== undefined) setText(text);
  });
  await save();
}

function show(file: TextFile, saved: string | undefined): void {
  batch(() => {
    sideWork.value?.discard();
    recipe.value = file;
    openedText.value = file.text;
    savedText.value = saved;
    conflict.value = undefined;
  });
}

async function mayLeave(): Promise<boolean> {
  if (!hasUnsavedWork.value) return true;
  const answer = await ask("Save your changes?", `${recipe.value.path} has changes.`, ["Save", "Discard"]);
  return answer === "Discard" || (answer === "Save" && (await save()));
}
