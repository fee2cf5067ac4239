import type { TextFile } from "../../../base/text-file.ts";
import type { Subject } from "../../../finish/slots.ts";
import { subjectOf } from "../../../project/finish/subject.ts";
import type { Outfit } from "../../../skin/compile.ts";
import { host } from "./host.ts";
import { sourcesGeneration, withLoader } from "./loading.ts";

/** Dressing every frame takes too long to do for each stroke. */
let last: { key: string; subject: Subject } | undefined;

export async function subjectFor(recipe: TextFile): Promise<Subject> {
  const key = JSON.stringify([recipe, sourcesGeneration()]);
  if (last?.key !== key) last = { key, subject: subjectOf(host, await outfitOf(recipe)) };
  return last.subject;
}

/** Unlike `withOutfit`, it keeps the recipe out of the loader's sources, or each stroke would empty the loader. */
export function outfitOf(recipe: TextFile): Promise<Outfit> {
  return host.disk.withDraft(recipe, () => withLoader((loader) => loader.load(recipe)));
}
