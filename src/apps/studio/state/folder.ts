import { computed, signal } from "@preact/signals";
import type { Survey } from "../jobs/survey.ts";
import { quick, Runner } from "../run.ts";
import { notice } from "./notices.ts";
import { noticeFile, recipe, savedText } from "./recipe.ts";

const LOOK_EVERY_MS = 800;

/** Whether the work is in a folder behind a server, and not in the browser. */
export const isServed = signal(true);
export const folder = signal<Survey>({
  folder: "",
  recipes: [],
  unlisted: [],
  templates: [],
  builds: [],
  examples: {},
  generation: 0,
  edition: "",
});
const outagesPast = signal(0);
/** Changes when a file that the open recipe draws on has changed, or the folder can be reached again. */
export const generation = computed(() => `${outagesPast.value} ${folder.value.generation}`);
/** Changes with any file. What has failed is tried again then, since there is no knowing which file it lacked. */
export const edition = computed(() => folder.value.edition);
/** Why the folder cannot be looked at just now. */
export const outage = signal<string | undefined>(undefined);

/** Catches up with the folder. Call it after a job that has written files. */
export async function lookAtFolder(): Promise<void> {
  const file = recipe.value;
  const { path } = file;
  const saved = savedText.value;
  const { text, ...survey } = await quick.run("surveyAround", file);
  if (JSON.stringify(survey) !== JSON.stringify(folder.value)) folder.value = survey;
  // An answer from before a save, or about another file, is no outside edit.
  if (path !== "" && path === recipe.value.path && saved === savedText.value) noticeFile(text);
}

export async function keepLookingAtFolder(): Promise<never> {
  for (;;) {
    await new Promise((resolve) => setTimeout(resolve, LOOK_EVERY_MS));
    if (document.hidden) continue;
    const fault = await lookAtFolder().then(
      () => undefined,
      (error: Error) => error.message,
    );
    if (outage.value !== undefined && fault === undefined) {
      Runner.restartIdle();
      if (notice.value?.text.includes(outage.value)) notice.value = undefined;
      outagesPast.value++;
    }
    outage.value = fault;
  }
}
