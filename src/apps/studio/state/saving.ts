import { computed, effect, signal, untracked } from "@preact/signals";
import { isServed, lookAtFolder } from "./folder.ts";
import { attempt } from "./notices.ts";
import { isSaved, save, saveChanges, sideWork, unwrittenPath } from "./recipe.ts";
import { saves } from "./turns.ts";

/** Set while a template has keys that are painted but not applied. They belong to no recipe. */
export const unsavedKeys = signal<{ save(): Promise<void> } | undefined>(undefined);

/** Set while any animation has changes. They belong to no recipe either, and outlast the one that was open. */
export const unsavedPoses = signal<{ save(): Promise<void> } | undefined>(undefined);

export const isAllSaved = computed(
  () => isSaved.value && !sideWork.value && !unsavedKeys.value && !unsavedPoses.value && !saves.isBusy.value,
);

export function saveAndLook(): Promise<unknown> {
  return attempt(() => save().then(lookAtFolder));
}

export function saveKeys(): Promise<void> {
  return saves.take(() => unsavedKeys.value?.save());
}

export function savePoses(): Promise<void> {
  return saves.take(() => unsavedPoses.value?.save());
}

export function saveEverything(): Promise<unknown> {
  // These go first, since a recipe may have to name their folder.
  const poses = unsavedPoses.value && attempt(savePoses);
  // Someone who is saving keys or poses has not asked for an untouched example to be written too.
  const saveRecipe = unsavedKeys.value || saves.isBusy.value ? saveChanges : save;
  return Promise.all([poses, attempt(() => saveRecipe().then(lookAtFolder)), attempt(saveKeys)]);
}

// In the browser a new character is kept at once, which also claims its name before another tab does.
effect(() => {
  if (!isServed.value && unwrittenPath.value !== undefined) untracked(saveAndLook);
});
