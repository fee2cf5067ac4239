import type { Place } from "../base/problem.ts";
import { hexToRgba } from "../pixels/color.ts";
import { FIGURE } from "../template/body-plan.ts";
import type { Ramp, Recipe, TableEntry } from "./model.ts";
import { growRamp } from "./ramp.ts";

/** The ramp that a figure in clothes is made of, and the only one of a recipe's that items may name. */
export const SKIN = "skin";

export const USUAL_SKIN = "#e8b48c";

const DEFAULTS = [
  { parts: FIGURE, ramp: SKIN, color: USUAL_SKIN },
  { parts: "fx", ramp: "smear", color: "#f4f8ff" },
];

const DEFAULT_MARK = " (default)";

export function defaultPlace({ path }: Recipe): Place {
  return { file: path + DEFAULT_MARK, line: 1 };
}

/** Whether a value was supplied for the recipe, as bare skin and a move's tool are, and is in no file. */
export function isDefault({ file }: Place): boolean {
  return file.endsWith(DEFAULT_MARK);
}

/** A recipe that wears anything has skin wherever nothing else is painted, and pale smears. */
export function withBareSkin(recipe: Recipe): Recipe {
  if (recipe.wear.length === 0) return recipe;
  const place = defaultPlace(recipe);
  const ramps = DEFAULTS.map(({ ramp, color }): [string, Ramp] => [
    ramp,
    { slots: growRamp(hexToRgba(color)), place },
  ]);
  const isFilled = (key: string): boolean =>
    recipe.parts.has(key) || (key === FIGURE && recipe.parts.has("head+body"));
  const parts = DEFAULTS.filter(({ parts: key }) => !isFilled(key)).map(
    ({ parts: key, ramp }): [string, TableEntry<string>] => [
      key,
      { value: ramp, place, keyPlace: { ...place } },
    ],
  );
  return {
    ...recipe,
    palette: new Map([...ramps, ...recipe.palette]),
    parts: new Map([...parts, ...recipe.parts]),
  };
}
