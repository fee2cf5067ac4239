import { cheapest, cheapestFirst, groupBy } from "../../../base/lists.ts";
import type { Rgba } from "../../../pixels/color.ts";
import type { RampSlots } from "../../../pixels/lock/ramp.ts";
import { lightnessOf } from "../../../pixels/oklab.ts";
import { colorDistance, nearestIndex } from "../../score/distance.ts";
import { findClusters, nearestCluster } from "../analysis/color-clusters.ts";
import { isSkinColor } from "../analysis/substances.ts";
import { mainColors } from "../colors.ts";
import { SMEAR } from "./bare-draft.ts";
import { EYES, nameRamp, type RecipeDraft } from "./draft.ts";

/** A draft whose legend has gained some colours, and the character for any colour near them. */
export interface Lettering {
  readonly draft: RecipeDraft;
  letterOf(color: Rgba): string;
}

export interface LegendOptions {
  readonly mostColors: number;
  /** For the commonest new ramp; any others are numbered after it. */
  readonly name: string;
  /** A colour this near to a slot of the palette is that slot. */
  readonly tolerance?: number;
  /** Ramps that the palette lacks, but which the colours may come from. */
  readonly ramps?: readonly RampSlots[];
}

const LETTERS = "abcdefghijkmnopqrstuvwxyzABCDEFGHJKLMNPQRSTUVWXYZ23456789";
const SAME = 10;
const COLORS_A_RAMP = 5;

/** Gives the main colours among `pixels` legend characters, each naming a slot of a ramp. */
export function addToLegend(start: RecipeDraft, pixels: readonly Rgba[], options: LegendOptions): Lettering {
  const colors = mainColors(pixels, options.mostColors);
  const { tolerance = SAME } = options;
  let draft = start;
  for (const ramp of options.ramps ?? []) {
    const isUsed = [...ramp.values()].some((color) => colors.includes(color));
    if (isUsed) [draft] = nameRamp(draft, ramp, [options.name, "detail"]);
  }

  const fresh = colors.filter((color) => referenceTo(color, draft, tolerance) === undefined);
  const clusters = findClusters(
    pixels.map((color) => colors[nearestIndex(color, colors)]).filter((color) => fresh.includes(color)),
    Math.ceil(fresh.length / COLORS_A_RAMP),
  );
  const families = [...groupBy(fresh, (color) => nearestCluster(color, clusters))].sort(([a], [b]) => a - b);
  for (const [cluster, family] of families) {
    const names = [cluster > 0 && options.name === "hair" && isSkinColor(family[0]) ? "face" : options.name];
    [draft] = nameRamp(draft, rampOf(family), names);
  }

  const legend = new Map(draft.legend);
  const letters = new Map<Rgba, string>();
  const darkestFirst = cheapestFirst(colors, lightnessOf);
  for (const color of darkestFirst) {
    const reference = referenceTo(color, draft, tolerance) ?? "";
    const letter = [...legend].find(([, other]) => other === reference)?.[0] ?? LETTERS.at(legend.size);
    if (letter === undefined) continue;
    legend.set(letter, reference);
    letters.set(color, letter);
  }
  return {
    draft: { ...draft, legend },
    letterOf: (color) => letters.get(colors[nearestIndex(color, colors)]) ?? ".",
  };
}

/** Rows of characters as a grid, without the blanks that end a row or the rows that end the grid. */
export function gridText(rows: readonly string[]): string {
  const last = rows.findLastIndex((row) => /[^.]/.test(row));
  const width = Math.max(1, ...rows.map((row) => row.replace(/\.+$/, "").length));
  return rows
    .slice(0, Math.max(1, last + 1))
    .map((row) => `${row.slice(0, width)}\n`)
    .join("");
}

function referenceTo(color: Rgba, { palette }: RecipeDraft, tolerance: number): string | undefined {
  const slots = [...palette]
    .filter(([name]) => name !== SMEAR && name !== EYES)
    .flatMap(([name, ramp]) =>
      [...ramp].map(([slot, own]) => ({ reference: `${name}.${slot}`, gap: colorDistance(color, own) })),
    );
  const nearest = cheapest(slots, ({ gap }) => gap);
  return nearest.gap <= tolerance ? nearest.reference : undefined;
}

/** The first colour is the base, and the others are named by how they stand to it. */
function rampOf([base, ...others]: readonly Rgba[]): RampSlots {
  const step = (color: Rgba): number => lightnessOf(color) - lightnessOf(base);
  const outward = others.toSorted((a, b) => Math.abs(step(a)) - Math.abs(step(b)));
  const named = (name: string, isDarker: boolean): [string, Rgba][] =>
    outward
      .filter((color) => step(color) < 0 === isDarker)
      .map((color, index) => [index === 0 ? name : `${name}${index + 1}`, color]);
  return new Map([["base", base], ...named("shade", true), ...named("highlight", false)]);
}
