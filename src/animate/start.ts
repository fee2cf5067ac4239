import { deleteValue } from "../recipe/edit/edit.ts";

/** One frame in the rest pose, which suits any rig. */
export const BLANK_ANIMATION = "loop = true\n\n[[frames]]\nms = 150\n";

/** A text as the start of an animation with another name, which must not answer to the first one's aliases. */
export function asCopy(text: string): string {
  return deleteValue(text, ["aliases"]);
}
