import type { Painting } from "../../recipe/painting/model.ts";
import { isForEveryWearer } from "../../recipe/painting/name.ts";
import type { Outfit } from "../../skin/compile.ts";
import { arrangeStrip } from "../../skin/painting/arrange.ts";
import { figureOf } from "../../skin/painting/move.ts";
import type { Animation } from "../../template/model.ts";
import { answersTo } from "../../template/steps.ts";

/** The paintings that draw or time some frame of these animations, the least specific first. */
export function shownPaintings(outfit: Outfit, animations: readonly Animation[]): Painting[] {
  if (outfit.paintings.length === 0) return [];
  const steps = animations.flatMap((one) => one.strips.flatMap((strip) => arrangeStrip(outfit, one, strip)));
  const drawn = new Set(steps.flatMap(({ paintings }) => paintings));
  return outfit.paintings.flatMap((compiled) => {
    const { painting } = compiled;
    const patches = compiled.patches.map(({ patch }) => patch);
    if (drawn.has(compiled)) return withoutHistory({ ...painting, patches }, outfit, () => true);
    // Its frame is deleted or wholly painted over, and that leaves only its timing.
    if (painting.ms === undefined || !isOn(painting, animations)) return [];
    return withoutHistory({ ...painting, whole: false, patches: [] }, outfit, () => false);
  });
}

export function isOn({ animation: name, direction }: Painting, animations: readonly Animation[]): boolean {
  return animations.some(
    (animation) =>
      answersTo(animation, name) && animation.strips.some((strip) => strip.direction === direction),
  );
}

/** Only what draws: nothing of what lay beneath it, where it came from, or the figure that it was made on. */
export function withoutHistory(
  painting: Painting,
  { template }: Outfit,
  isWorn: (owner: string) => boolean,
): Painting {
  const patches = painting.patches
    .filter(({ item, cells }) => cells.length > 0 && (item === undefined || isWorn(item)))
    .map(({ source, moved, ...patch }) => patch);
  const { cell, body, isShared, ...rest } = painting;
  const key = isForEveryWearer(painting, template.name) ? painting.key : undefined;
  return { ...rest, key, figure: figureOf(template), patches, beneath: [], comments: [] };
}
