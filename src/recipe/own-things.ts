import type { Recipe } from "./model.ts";

/** The animations for which a recipe says what is held. */
export function animationsWithOwnThings({ wear, freeHands = [] }: Recipe): string[] {
  return [...new Set([...wear.flatMap(({ anims = [] }) => anims), ...freeHands.map(({ value }) => value)])];
}
