import type { Character } from "../../skin/character.ts";
import type { Painter } from "../../skin/painters.ts";
import { distinctFramesOf } from "../../template/steps.ts";

/** Those that were the last to set some pixel of a character's frames. */
export function paintersSeen(character: Character): Painter[] {
  const isSeen = new Uint8Array(character.painters.length);
  for (const { painter } of distinctFramesOf(character))
    for (let index = 0; index < painter.length; index++) isSeen[painter[index]] = 1;
  return character.painters.filter((_, number) => isSeen[number]);
}
