import { InputError } from "../../../base/problem.ts";
import type { TextFile } from "../../../base/text-file.ts";
import { fromBase64, toBase64 } from "../../../codecs/base64.ts";
import { encodePng } from "../../../codecs/png.ts";
import { crc32 } from "../../../codecs/zlib.ts";
import { createImage } from "../../../pixels/image.ts";
import { choiceFor } from "../../../project/build/frames-to-ship.ts";
import { reopeningChunks } from "../../../project/carried/chunks.ts";
import { recipeToCarry } from "../../../project/carried/write.ts";
import { recipeName } from "../../../project/loading/recipes.ts";
import type { Choice } from "../../../template/choice.ts";
import { withPathReserved } from "./drafts.ts";
import { type Unpacked, unpackSheet } from "./export-unpack.ts";
import { host } from "./host.ts";
import { withOutfit } from "./loading.ts";

export interface SharedLink {
  /** What follows the `#`. */
  readonly fragment: string;
  /** The template that whoever opens the link must have, unless it is bundled. */
  readonly needs?: string;
}

/** In characters. Every current browser takes an address of this length. */
const LONGEST_LINK = 64_000;
const LINK = "The link";

/**
 * A link holds a sheet of one pixel, so that it carries what a sheet does, and is read with the same checks.
 * @param choice the frames that it can draw. What this leaves unsaid comes from the project, as it does in a build.
 */
export function linkTo(recipe: TextFile, choice: Choice = {}): Promise<SharedLink> {
  return withOutfit(recipe, (outfit, loader) => {
    const carried = recipeToCarry(host, outfit, loader.sourcesOf(outfit), choiceFor(outfit, loader, choice));
    const chunks = reopeningChunks(host, carried, outfit.recipe.lock);
    const character = chunks.length > 0 && toBase64Url(encodePng(createImage(1, 1), host.zlib, chunks));
    if (!character || character.length > LONGEST_LINK) {
      const message = "this character is too large for a link; send its sheet.png, or its folder";
      throw new InputError({ file: recipe.path, message });
    }
    const fields = { name: recipeName(host, recipe.path), check: checksumOf(character), character };
    const { name, isBundled } = carried.template;
    return { fragment: String(new URLSearchParams(fields)), needs: isBundled ? undefined : name };
  });
}

/** Makes a folder of the character in a link's fragment. A trial only says which. */
export function takeLink(request: {
  fragment: string;
  isTrial: boolean;
  unwritten?: string;
}): Promise<Unpacked> {
  const { fragment, isTrial, unwritten } = request;
  const refuse = (message: string): InputError => new InputError({ file: LINK, message });
  const fields = new URLSearchParams(fragment);
  const character = fields.get("character") ?? "";
  if (character.length > LONGEST_LINK)
    throw refuse(`it is past the limit of ${LONGEST_LINK} characters; ask for the sheet.png instead`);
  if (fields.get("check") !== checksumOf(character) || !/^([\w-]{4})*([\w-]{2,4})$/.test(character))
    throw refuse("it is damaged, or was cut short; ask for it again, and copy all of it");
  const sheet = { name: LINK, bytes: fromBase64(character.replaceAll("-", "+").replaceAll("_", "/")) };
  return withPathReserved(unwritten, () => unpackSheet(sheet, fields.get("name") ?? "", isTrial));
}

function checksumOf(text: string): string {
  return crc32(new TextEncoder().encode(text)).toString(36);
}

function toBase64Url(bytes: Uint8Array): string {
  return toBase64(bytes).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}
