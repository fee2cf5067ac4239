import { openLabelFolder } from "../label-folder.ts";
import { swapLimbs } from "../label-swap.ts";
import type { Outcome } from "./outcome.ts";

/** Exchanges left and right in a template's frames. */
export async function swapTask(
  folder: string,
  addresses: readonly string[],
  limbs: readonly string[],
): Promise<Outcome> {
  const files = swapLimbs(await openLabelFolder(folder), addresses, limbs);
  return {
    json: { limbs, files },
    lines: files.map(
      ({ file, frames }) => `Swapped the ${limbs.join(" and ")} in ${file} (${frames.join(", ")})`,
    ),
  };
}
