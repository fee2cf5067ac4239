// What the Import panel has open, and its long jobs.

import { batch, effect, signal } from "@preact/signals";
import type { Labels } from "../../jobs/import-labels.ts";
import type { Imported, ImportOrder } from "../../jobs/import-run.ts";
import type { OpenedSource } from "../../jobs/import-source.ts";
import type { OnProgress, Progress } from "../../messages.ts";
import { Sketchbook } from "../../pixel-editor/sketch.ts";
import { quick, Runner } from "../../run.ts";
import { ask, withList } from "../../state/dialog.ts";
import { lookAtFolder } from "../../state/folder.ts";
import { warnBeforeLeaving } from "../../state/leaving.ts";
import { attempt, tell } from "../../state/notices.ts";
import { recipe, setText } from "../../state/recipe.ts";
import { saveKeys, unsavedKeys } from "../../state/saving.ts";
import { tab } from "../../state/tabs.ts";
import { saves } from "../../state/turns.ts";
import type { DroppedFile } from "../../ui/drop-zone.tsx";

export interface Dropped extends OpenedSource {
  readonly files: readonly DroppedFile[];
}

export const runner = new Runner();
export const dropped = signal<Dropped | undefined>(undefined);
export const labels = signal<Labels | undefined>(undefined);
/** What the last import had to say. */
export const notes = signal<readonly string[]>([]);
export const progress = signal<Progress | undefined>(undefined);
/** The paint on the open template, by cell. */
export const keys = new Sketchbook<number>();

warnBeforeLeaving(() => keys.dirty.value.length > 0 || progress.value);

effect(() => {
  unsavedKeys.value = keys.dirty.value.length > 0 ? { save: applyKeys } : undefined;
});

async function withProgress(stage: string, work: (onProgress: OnProgress) => Promise<void>): Promise<void> {
  if (progress.value) return;
  progress.value = { done: 0, stage };
  try {
    await work((next) => (progress.value = next));
  } finally {
    progress.value = undefined;
  }
}

export function openDropped(...files: DroppedFile[]): Promise<void> {
  return withProgress("Opening", async () => {
    dropped.value = { ...(await runner.run("openSource", files)), files };
  });
}

async function show({ folder, notes: said }: Imported): Promise<Labels> {
  const opened = await runner.run("openLabels", folder);
  batch(() => {
    keys.follow([...opened.cells].map(([number, { paint }]) => [number, paint]));
    labels.value = opened;
    notes.value = said;
    dropped.value = undefined;
  });
  attempt(lookAtFolder);
  return opened;
}

export function openTemplate(folder: string): Promise<void> {
  return withProgress("Opening", async () => void (await show({ folder, notes: [] })));
}

export function importDropped(order: ImportOrder): Promise<void> {
  return withProgress("Reading the frames", async (onProgress) => {
    const losses = await runner.run("importLosses", order);
    if (losses && !(await mayImportAgain(order.name, losses))) return;
    await show(await runner.run("importSource", order, onProgress));
  });
}

async function mayImportAgain(name: string, losses: readonly string[]): Promise<boolean> {
  const text = `There is a template named ${name} already. Its art will be replaced; its keys and your edits stay.`;
  const title = losses.length > 0 ? "Import again, with these losses?" : "Import again?";
  return (await ask(title, withList(text, losses), ["Import again"])) !== undefined;
}

/** Stores the painted keys, and labels every frame again from them. */
function applyKeys(): Promise<void> {
  const { folder, cells } = labels.value as Labels;
  return withProgress("Reading the keys", (onProgress) =>
    keys.save(async (dirty) => {
      const strokes = new Map(dirty.map(([number, sketch]) => [number, sketch.unsaved.value]));
      const after = await show(await runner.run("applyKeys", { folder, strokes }, onProgress));
      const changed = [...after.cells.values()].filter(
        ({ number, guess }) =>
          !strokes.has(number) && String(guess.inks) !== String(cells.get(number)?.guess.inks),
      );
      tell(
        `Keys saved. The labels of ${changed.length} other ${changed.length === 1 ? "frame" : "frames"} changed.`,
      );
    }),
  );
}

/** False if the user would rather stay with keys that are not applied. */
async function settleKeys(otherwise: string): Promise<boolean> {
  await saves.ended();
  if (keys.dirty.value.length === 0) return true;
  const answer = await ask("Apply your keys?", "Some keys are painted but not saved.", ["Apply", otherwise]);
  if (answer === "Apply") await saveKeys();
  return answer === otherwise || (answer === "Apply" && keys.dirty.value.length === 0);
}

export async function closeTemplate(): Promise<void> {
  if (!(await settleKeys("Discard"))) return;
  batch(() => {
    labels.value = undefined;
    keys.clear();
  });
}

export async function dressOn(folder: string): Promise<void> {
  if (!(await settleKeys("Not yet"))) return;
  const file = recipe.value;
  const text = await quick.run("withTemplate", { recipe: file, folder });
  if (recipe.value !== file) return;
  setText(text);
  tab.value = "Dress";
}
