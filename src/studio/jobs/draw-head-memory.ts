// A stroke may give a mirrored facing a grid of its own, redraw a grid at another size, or add to the legend.
// Undoing it only paints the old pixels again, so the texts are kept, to go back to when their picture comes back.
import { InputError } from "../../input/problem.ts";
import type { TextFile } from "../../input/text-file.ts";
import { withGridAsIn } from "../../recipe/edit-grids.ts";
import type { Facing } from "../../template/facing.ts";
import { type Dab, NO_INK } from "../pixel-editor/layer.ts";

/** A text as it was before some strokes. */
interface Earlier extends TextFile {
  readonly facing: Facing;
  readonly picture: string;
  /** The characters that the strokes added to the legend. */
  readonly added: readonly string[];
}

const MOST_KEPT = 500;

let kept: readonly Earlier[] = [];

export function keepHeadText(
  file: TextFile,
  facing: Facing,
  shown: readonly Dab[],
  added: readonly string[],
): void {
  kept = [...kept.slice(-MOST_KEPT), { ...file, facing, picture: pictureOf(shown), added }];
}

/**
 * The text with a facing's grid written as it was when it last showed the wanted pixels, if it ever did.
 * @param wanted later dabs lie over earlier ones.
 * @param shownBy gives the facing's pixels in a text.
 */
export async function earlierHeadText(
  { path, text }: TextFile,
  facing: Facing,
  wanted: readonly Dab[],
  shownBy: (text: string) => Promise<readonly Dab[]>,
): Promise<string | undefined> {
  const picture = pictureOf(wanted);
  const own = kept.filter((other) => other.path === path);
  const earlier = own.findLast((other) => other.facing === facing && other.picture === picture);
  if (!earlier) return undefined;
  const restored = withGridAsIn(text, facing, earlier.text, [...new Set(own.flatMap(({ added }) => added))]);
  try {
    // The twin or the legend may have changed since.
    return pictureOf(await shownBy(restored)) === picture ? restored : undefined;
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

function pictureOf(dabs: readonly Dab[]): string {
  const inks = new Map(dabs.map(({ x, y, ink }) => [`${x},${y}`, ink]));
  return [...inks]
    .filter(([, ink]) => ink !== NO_INK)
    .sort()
    .join(" ");
}
