import { swapLimbs } from "../import/swap.ts";
import type { Outcome } from "./outcome.ts";

/** Exchanges left and right in a template's frames. */
export async function swapTask(
  folder: string,
  addresses: readonly string[],
  limbs: readonly string[],
): Promise<Outcome> {
  const { files, notes } = await swapLimbs(folder, addresses, limbs);
  return {
    json: { limbs, files },
    warnings: notes.map((message) => ({ file: folder, message })),
    lines: files.map(
      ({ file, frames }) => `Swapped the ${limbs.join(" and ")} in ${file} (${frames.join(", ")})`,
    ),
  };
}
