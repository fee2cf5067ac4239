import { throwIfAny } from "../../../base/problem.ts";
import { type Draft, writeStrokes } from "./draw-store.ts";
import { host } from "./host.ts";

/** Runs a job as if the recipe and its strokes had been saved. */
export function asIfSaved<T>(draft: Draft, job: () => Promise<T>): Promise<T> {
  const save = async (): Promise<void> => {
    const { refusals } = await writeStrokes(draft);
    throwIfAny([...refusals.values()].map((message) => ({ file: draft.recipe.path, message })));
  };
  return host.disk.withDraft(draft.recipe, () => host.disk.withDrafts(save, job));
}

/** Runs a job that chooses a new folder, so that it passes over the one of a recipe that has no file yet. */
export async function withPathReserved<T>(
  unwritten: string | undefined,
  job: () => T | Promise<T>,
): Promise<T> {
  return unwritten === undefined ? job() : host.disk.withDraft({ path: unwritten, text: "" }, job);
}
