import { type Draft, writeStrokes } from "./draw-frames.ts";
import { host } from "./host.ts";

/** Runs a job as if the recipe and its strokes had been saved. */
export function asIfSaved<T>(draft: Draft, job: () => Promise<T>): Promise<T> {
  return host.disk.withDraft(draft.recipe, () => host.disk.withDrafts(() => writeStrokes(draft), job));
}

/** Runs a job that chooses a new folder, so that it passes over the one of a recipe that has no file yet. */
export async function sparing<T>(unwritten: string | undefined, job: () => T | Promise<T>): Promise<T> {
  return unwritten === undefined ? job() : host.disk.withDraft({ path: unwritten, text: "" }, job);
}
