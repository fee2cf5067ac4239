import { InputError } from "../../../base/problem.ts";
import type { Rgba } from "../../../pixels/color.ts";
import { LEGEND_CHARACTERS } from "../../../pixels/grid.ts";
import type { Outfit } from "../../../skin/compile.ts";
import { USUAL_CLASSES } from "../../../skin/lint/head.ts";
import { Tone } from "../../../template/tone.ts";
import { NameResolver, wearableRamps } from "../../candidate/name-resolver.ts";
import { colorDistance } from "../../score/distance.ts";

interface LegendEntry {
  readonly reference: string;
  readonly byTone: readonly Rgba[];
}

export type Legend = ReadonlyMap<string, LegendEntry>;

/** `hair` has its outline first and its base second. */
export type Classes = Readonly<Record<keyof typeof USUAL_CLASSES, readonly string[]>>;

/** A slot nearer than this to a colour of the legend adds nothing to it. */
const DISTINCT = 30;

/** What the legend's characters depict. */
export function classesOf({ recipe }: Outfit): Classes {
  const entries = Object.entries(USUAL_CLASSES).map(([name, usual]) => [
    name,
    [...(recipe.classes.get(name)?.value ?? usual)],
  ]);
  return Object.fromEntries(entries);
}

/** @param allSlots whether to add a character for each of the palette's slots that the legend is far from. */
export function legendOf(outfit: Outfit, allSlots: boolean): Legend {
  const written = outfit.recipe.legend;
  const resolver = new NameResolver(outfit);
  const entryFor = (reference: string): LegendEntry => ({ reference, byTone: resolver.colors(reference) });
  const legend = new Map([...written].map(([character, { value }]) => [character, entryFor(value)]));
  if (!allSlots) return legend;

  const classed = Object.values(classesOf(outfit)).flat();
  const slots = wearableRamps(outfit).flatMap(([ramp, { slots }]) =>
    [...slots.keys()].map((slot) => ({ ramp, slot })),
  );
  // Bases go first, so that a near colour is named after a ramp's base rather than another's shade.
  slots.sort((a, b) => Number(b.slot === "base") - Number(a.slot === "base"));
  for (const { ramp, slot } of slots) {
    const entry = entryFor(`${ramp}.${slot}`);
    const isNear = ({ byTone }: LegendEntry): boolean =>
      byTone[Tone.base] !== 0 && colorDistance(byTone[Tone.base], entry.byTone[Tone.base]) < DISTINCT;
    const character = [ramp[0].toUpperCase(), ramp[0].toLowerCase(), ...LEGEND_CHARACTERS].find(
      (one) => LEGEND_CHARACTERS.includes(one) && !legend.has(one) && !classed.includes(one),
    );
    if (character && ![...legend.values()].some(isNear)) legend.set(character, entry);
  }
  return legend;
}

/** The characters that a tool may draw with. */
export function allowedCharacters(legend: Legend, wanted: string | undefined, file: string): string[] {
  const unknown = [...(wanted ?? "")].find((character) => !legend.has(character));
  if (unknown === undefined) return wanted === undefined ? [...legend.keys()] : [...wanted];
  const known = legend.size > 0 ? `has ${[...legend.keys()].join(" ")}` : "is empty";
  throw new InputError({ file, message: `\`${unknown}\` is not in the head's legend, which ${known}` });
}
