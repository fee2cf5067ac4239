import { swapLimbs } from "../import/swap.ts";
import { argument, flag, list, several, text } from "./option.ts";
import { defineTask, UsageError } from "./task.ts";

export const swapTask = defineTask({
  about: "exchange left and right in a template's frames",
  options: {
    folder: argument(text("dir", "a template's folder")),
    frames: argument(several("address", "frames, as in walk/side/2")),
    arms: flag("swap the arms and hands"),
    legs: flag("swap the legs and feet"),
    limbs: list("names", "swap pairs of any body plan, as in forelegs,ears"),
  },
  examples: ["swap templates/hero walk/side/2 --legs"],
  async run(host, { folder, frames: addresses, ...options }) {
    const flagged = (["arms", "legs"] as const).filter((pair) => options[pair]);
    const limbs = [...new Set([...flagged, ...(options.limbs ?? [])])];
    if (limbs.length === 0) throw new UsageError("say what to swap: --arms, --legs or both, or --limbs");
    const { files, notes } = await swapLimbs(host, folder, addresses, limbs);
    return {
      json: { limbs, files },
      warnings: notes.map((message) => ({ file: folder, message })),
      lines: files.map(
        ({ file, frames }) => `Swapped the ${limbs.join(" and ")} in ${file} (${frames.join(", ")})`,
      ),
    };
  },
});
