import { withDraft, withDrafts } from "../host/disk.ts";
import { type Draft, writeStrokes } from "./draw-frames.ts";

/** Runs a job as if the recipe and its strokes had been saved. */
export function asIfSaved<T>(draft: Draft, job: () => Promise<T>): Promise<T> {
  return withDraft(draft.recipe, () => withDrafts(() => writeStrokes(draft), job));
}

/** Runs a job that chooses a new folder, so that it passes over the one of a recipe that has no file yet. */
export async function sparing<T>(unwritten: string | undefined, job: () => T | Promise<T>): Promise<T> {
  return unwritten === undefined ? job() : withDraft({ path: unwritten, text: "" }, job);
}
