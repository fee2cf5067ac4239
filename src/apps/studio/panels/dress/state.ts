import { batch, computed, effect, signal } from "@preact/signals";
import type { Problem } from "../../../../base/problem.ts";
import type { Preview } from "../../jobs/preview.ts";
import { quick, type ResultOf } from "../../run.ts";
import { edition, generation } from "../../state/folder.ts";
import { recipe } from "../../state/recipe.ts";
import { tab } from "../../state/tabs.ts";
import { latestOnly } from "../../ui/latest-only.ts";

export const animation = signal("walk");
/** The last preview of this recipe that had no errors. */
export const shown = signal<Preview["shown"]>(undefined);
export const look = computed(() => shown.value?.look);
export const errors = signal<readonly Problem[]>([]);
export const warnings = signal<readonly Problem[]>([]);
/** What painted the pixel that is being pointed at. */
export const pointedAt = signal<ResultOf<"explain">>(undefined);

/** Set while the picture on show is older than the text. */
export const isBehind = signal(false);

/** A problem may be mended in a file that the loader never saw, such as a parent that was missing. */
const editionAtFault = computed(() =>
  errors.value.length + warnings.value.length > 0 ? edition.value : undefined,
);

let shownPath = "";

const refresh = latestOnly(async (): Promise<void> => {
  const file = recipe.peek();
  isBehind.value = true;
  const preview = await quick
    .run("preview", { file, animation: animation.peek() })
    .finally(() => (isBehind.value = false));
  batch(() => {
    errors.value = preview.errors;
    warnings.value = preview.warnings;
    if (preview.shown || file.path !== shownPath) shown.value = preview.shown;
  });
  shownPath = file.path;
});

/** Keeps the preview up with the text while the panel shows. Returns a function that ends that. */
export function followRecipe(): () => void {
  return effect(() => {
    const causes = [recipe.value, animation.value, generation.value, editionAtFault.value];
    if (tab.value === "Dress") refresh(causes);
  });
}
