import { computed, signal } from "@preact/signals";
import { lookAtFolder } from "./folder.ts";
import { attempt } from "./notices.ts";
import { hasUnsavedWork, isSaved, save, sideWork } from "./recipe.ts";

/** Set while a template has keys that are painted but not applied. They belong to no recipe. */
export const unsavedKeys = signal<{ save(): Promise<void> } | undefined>(undefined);

export const isAllSaved = computed(() => isSaved.value && !sideWork.value && !unsavedKeys.value);

export function saveAndLook(): Promise<unknown> {
  return attempt(async () => {
    await save();
    await lookAtFolder();
  });
}

/** Someone who is saving keys has not asked for an untouched example to be written too. */
export async function saveEverything(): Promise<void> {
  const keys = unsavedKeys.value;
  if (!keys || hasUnsavedWork.value) await saveAndLook();
  if (keys) await attempt(keys.save);
}
