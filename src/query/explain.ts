import type { Place, Problem } from "../base/problem.ts";
import { paintersSeen } from "../export/seen.ts";
import { indexIn, type Point } from "../pixels/geometry.ts";
import { rulesFor } from "../recipe/sized-rules.ts";
import type { Character, DressedFrame } from "../skin/character.ts";
import type { Outfit } from "../skin/compile.ts";
import { CLEAR } from "../skin/materials.ts";
import type { Painter } from "../skin/painters.ts";
import { typeOf } from "../skin/rule-types.ts";
import { describePixel, type FoundPixel } from "./pixels.ts";

/** A pixel, and the line that last set it. A pixel that nothing painted has no file. */
export interface Explanation extends Partial<FoundPixel>, Partial<Place> {
  readonly by: "nothing" | "template" | "part" | "eyes" | "rule" | "grid" | "outline" | "painting";
}

/** @param at is counted from the top left of the character's cell. */
export function explainPixel(character: Character, frame: DressedFrame, at: Point): Explanation {
  const index = indexIn(frame, at.x - character.offset.x, at.y - character.offset.y);
  if (index < 0) return { ...at, by: "nothing" };
  const { kind, place }: Painter = character.painters[frame.painter[index]];
  if (kind === "template" && frame.material[index] === CLEAR) return { ...at, by: "nothing" };
  return { ...describePixel(character, frame, index), by: kind === "detail" ? "rule" : kind, ...place };
}

/** The recipe's own rules of which no pixel shows in any frame: they select nothing, or are always painted over. */
export function findIdleRules({ recipe, template }: Outfit, character: Character): Problem[] {
  const shown = new Set(paintersSeen(character, () => true).map(({ place }) => place));
  const idle = rulesFor(recipe, template.size).filter(({ place, variants }) => {
    const isSpecial = [...variants.values()].some(
      ({ spec }) => typeOf(spec).kind === "shape" || spec.color === "clear",
    );
    return !isSpecial && !shown.has(place);
  });
  return idle.map(({ place }) => ({ ...place, message: "this rule paints nothing that shows in any frame" }));
}
