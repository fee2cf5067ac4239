import { computed } from "@preact/signals";
import type { CharacterOptions } from "../../../../project/build/character.ts";
import type { Draft } from "../../jobs/draw-store.ts";
import type { Exported, ExportOrder } from "../../jobs/export-build.ts";
import { generation } from "../../state/folder.ts";
import { recipe } from "../../state/recipe.ts";
import { strokes } from "../draw/work.ts";
import { changedOptions, choices, optionsFor } from "./options.tsx";
import { exporter } from "./runner.ts";

/** All that an export depends on. */
interface Inputs {
  readonly draft: Draft;
  readonly changed: CharacterOptions;
  readonly generation: string;
}

export interface Built {
  readonly inputs: Inputs;
  readonly order: ExportOrder;
  readonly exported: Exported;
}

export const inputs = computed(
  (): Inputs => ({
    draft: { recipe: recipe.value, strokes: strokes.value },
    changed: changedOptions.value,
    generation: generation.value,
  }),
);

let last: { inputs: Inputs; built: Promise<Built> } | undefined;

/** The export of the recipe and options as they are at this moment. A click that comes during a build waits for it. */
export function currentExport(): Promise<Built> {
  const now = inputs.peek();
  if (last?.inputs !== now) last = { inputs: now, built: build(now) };
  return last.built;
}

/** Makes the next export start afresh, for files that may have changed unseen, such as a linked one. */
export function forgetExport(): void {
  last = undefined;
}

async function build(from: Inputs): Promise<Built> {
  try {
    choices.value = await exporter.run("exportChoices", from.draft.recipe);
    const order = { ...from.draft, options: optionsFor(from.changed, choices.value) };
    return { inputs: from, order, exported: await exporter.run("previewBuild", order) };
  } catch (error) {
    if (last?.inputs === from) forgetExport();
    throw error;
  }
}
