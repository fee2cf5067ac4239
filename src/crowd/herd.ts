import { pickWeighted } from "../base/random.ts";
import { joinBlocks, tomlLines, tomlSection } from "../base/toml-text.ts";
import { type Rgba, rgbaToHex } from "../pixels/color.ts";
import { clamp } from "../pixels/geometry.ts";
import { oklabToRgba, rgbaToOklab } from "../pixels/oklab.ts";
import type { Recipe } from "../recipe/model.ts";
import type { CameraName } from "../template/camera.ts";
import { PROPORTION_RANGES } from "../template/proportions.ts";
import { memberName } from "./member.ts";
import { pick, rollsOf } from "./rolls.ts";

/** Everything that decides which animals are in a herd. */
export interface Herd {
  readonly seed: string;
  /** The coats to choose from, each with its weight. */
  readonly coats: readonly (readonly [recipe: Recipe, weight: number])[];
  /** What a coat's own size may be multiplied by. */
  readonly sizes: readonly number[];
}

export interface Animal {
  readonly name: string;
  readonly coat: Recipe;
  readonly size: number;
  /** Its main ramp, a little lighter or darker than the coat's, and warmer or cooler. */
  readonly fur: ReadonlyMap<string, string>;
}

const FUR = "fur";
/** In Oklab, either way: enough to tell two animals apart, and too little to make another breed. */
const DRIFT = { lightness: 0.045, warmth: 0.014 };

/** The herd's member of this number, counted from 0. It is the same whoever else is made. */
export function animalOf({ seed, coats, sizes }: Herd, number: number): Animal {
  const rolls = rollsOf(seed, number);
  const coat = pickWeighted(coats, rolls("coat")) as Recipe;
  const [lightness, warmth] = Object.entries(DRIFT).map(([what, most]) => (2 * rolls(what) - 1) * most);
  const drifted = (color: Rgba): string => {
    const { l, a, b } = rgbaToOklab(color);
    return rgbaToHex(oklabToRgba({ l: clamp(l + lightness, 0, 1), a: a + warmth / 2, b: b + warmth }));
  };
  const slots = [...(coat.palette.get(FUR)?.slots ?? [])].filter(([slot]) => slot !== "ink");
  const size = (coat.proportions.size ?? 1) * pick(sizes, rolls("size"));
  return {
    name: memberName(number),
    coat,
    size: clamp(Math.round(size * 100) / 100, ...PROPORTION_RANGES.size),
    fur: new Map(slots.map(([slot, color]) => [slot, drifted(color)])),
  };
}

/** @param keys as the recipe should name them. A template that cannot be resized is given no size. */
export function animalRecipe(
  { name, coat, size, fur }: Animal,
  { isResizable, ...keys }: { extends: string; camera?: CameraName; isResizable: boolean },
): string {
  const isResized = isResizable && size !== (coat.proportions.size ?? 1);
  return joinBlocks([
    tomlLines({ ...keys, name }),
    ...(isResized ? [tomlSection("[proportions]", { size })] : []),
    ...(fur.size > 0 ? [tomlSection(`[palette.${FUR}]`, fur)] : []),
  ]);
}
