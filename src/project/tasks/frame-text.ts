import { InputError } from "../../base/problem.ts";
import { rowsAt } from "../../finish/slots.ts";
import { pixelText } from "../../query/pixel-text.ts";
import { loadSubject } from "../finish/subject.ts";
import type { Host } from "../host/host.ts";
import { findRecipe } from "../loading/find-recipe.ts";
import { Loader } from "../loading/loader.ts";
import type { LoadOptions } from "../settings/settings.ts";
import { withAddressed } from "./addressed.ts";

const MOST_FRAMES = 12;

/** The frames at an address as pixel text, each under its own address. */
export async function frameText(
  host: Host,
  reference: string,
  address: string,
  options: LoadOptions,
): Promise<string[]> {
  const file = findRecipe(host, reference, options);
  const subject = await loadSubject(file, new Loader(host, withAddressed(options, [address])));
  const slots = rowsAt(subject, address, file).flatMap((row) => row.slots);
  if (slots.length > MOST_FRAMES) {
    const message = `\`${address}\` is ${slots.length} frames, and text shows ${MOST_FRAMES} at most; try ${slots[0].address}`;
    throw new InputError({ file, message });
  }
  return slots.flatMap((slot) => ["", slot.address, ...pixelText(subject.character, slot.frame)]);
}
