import { groupBy } from "../../../base/lists.ts";
import { commonest } from "../../../base/statistics.ts";
import type { TomlTable } from "../../../base/toml-text.ts";
import { boxAround, keyOf, ORIGIN } from "../../../pixels/geometry.ts";
import { plottedRows } from "../../../pixels/grid.ts";
import type { RampSlots } from "../../../pixels/lock/ramp.ts";
import type { Slot } from "../../../recipe/slots.ts";
import { labelSetOf } from "../../../template/body-plan.ts";
import { HAND_OF_SIDE } from "../../../template/holding.ts";
import type { VisibleTraits } from "../analysis/traits.ts";
import type { StandingBody } from "../body.ts";
import { nameRamp, type RecipeDraft, withRule } from "../draft/draft.ts";
import type { Garment } from "../search/garments.ts";
import { type InHand, underChinOf } from "./held.ts";

const LETTERS = "abcdefghijklmnop";
/** Pixels outward from the hand, and twice as many forward, so that a thing clears the arm and the face. */
const CLEARANCE = 3;
/** A thin thing would break up at the scale of the body, so it is drawn this much larger. */
const ENLARGED = 1.3;
/** All of a head but its face. In profile it is cut further back, to clear the eye. */
const BEHIND_THE_EYE = { around: [78, 282] };
const BEHIND_THE_FACE = { around: [48, 312], per_facing: { side: BEHIND_THE_EYE, side_l: BEHIND_THE_EYE } };

/** Draws with rules what was plainly seen, and that no item of the outfit has. */
export function withUnexplained(
  start: RecipeDraft,
  outfit: readonly Garment[],
  traits: VisibleTraits,
  ramps: readonly RampSlots[],
  { template: { plan } }: StandingBody,
): RecipeDraft {
  const wears = (slot: Slot): boolean => outfit.some(({ item }) => item.slot === slot);
  let draft = start;
  const add = (
    about: string,
    name: string,
    cluster: number | undefined,
    rules: (color: string) => TomlTable[],
  ): void => {
    if (cluster === undefined) return;
    const [named, color] = nameRamp(draft, ramps[cluster], [name]);
    const possible = rules(color).filter(({ part = "legs" }) => labelSetOf(plan, [String(part)]) !== 0);
    draft = possible.reduce(
      (under, keys, place) => withRule(under, { about: place === 0 ? about : undefined, keys }),
      named,
    );
  };
  const surface = (part: string, color: string, keys: TomlTable = {}): TomlTable => ({
    type: "surface",
    part,
    ...keys,
    color,
  });

  const lacksHelmet = traits.skin !== undefined && !wears("headwear");
  add("A helmet", "helmet", lacksHelmet ? traits.helmet : undefined, (color) => [
    surface("head", color, { along: [0, 0.42] }),
    { type: "puff", part: "head", along: [0, 0.42] },
  ]);
  add("Cheek guards", "helmet", traits.cheekGuards, (color) => [
    surface("head", color, BEHIND_THE_FACE),
    { type: "puff", part: "head", ...BEHIND_THE_FACE },
  ]);
  add("The helmet's ridge and rim", "helmet", lacksHelmet ? traits.helmet : undefined, (color) => [
    surface("head", `${color}.highlight`, { along: [0, 0.4], around: 0, width: 2 }),
    surface("head", `${color}.highlight`, { along: 0.34 }),
    surface("head", `${color}.deep`, { along: 0.42 }),
  ]);
  add("Cuffs", "cuffs", traits.cuffs, (color) => [surface("arms", color, { along: [0.82, 1] })]);
  add("A cowl", "cape", traits.hasCowl && !wears("back") ? traits.cape : undefined, (color) => [
    surface("neck", color),
    surface("torso", color, { along: [0, 0.2] }),
  ]);
  add("A skirt of mail", "mail", traits.mailSkirt, (color) => [
    {
      type: "cloth",
      color,
      from: 1,
      to: 0.38,
      ease: 0.5,
      flare: 1,
      swing: 0.4,
      prints: [{ type: "pattern", pattern: "checks", color: `${color}.deep` }],
    },
  ]);
  return draft;
}

/** Copies a thing that is known only by its colours, such as a flame, into the hand that has it. */
export function withOddThing(
  start: RecipeDraft,
  { shape, hand, side, underChin }: InHand,
  ramps: readonly RampSlots[],
  body: StandingBody,
): RecipeDraft {
  if (shape.kind !== "odd") return start;
  const scale = Math.min(1, (ENLARGED * underChinOf(body)) / underChin);
  // It is drawn as it looks from the front.
  const flip = side < 0 === (hand === "right") ? 1 : -1;
  const scaled = shape.pixels.map(({ x, y, cluster }) => ({
    x: Math.round(x * flip * scale),
    y: Math.round(y * scale),
    cluster,
  }));
  const groups = [...groupBy(scaled, keyOf).values()];
  const cells = groups
    .filter((group) => group.length >= 0.4 / scale ** 2 || keyOf(group[0]) === keyOf(ORIGIN))
    .map((group) => ({
      ...group[0],
      cluster: commonest(group.map(({ cluster }) => cluster)) ?? group[0].cluster,
    }));
  let draft = start;
  const legend: Record<string, string> = {};
  const letterOf = ({ x, y, cluster }: (typeof cells)[number]): string => {
    const [named, name] = nameRamp(draft, ramps[cluster], ["held"]);
    const letter = x === 0 && y === 0 ? "@" : LETTERS[cluster];
    [draft, legend[letter]] = [named, `${name}.base`];
    return letter;
  };
  const grid = `${plottedRows(boxAround([ORIGIN, ...cells]), cells, letterOf).join("\n")}\n`;
  const keys: TomlTable = {
    type: "stamp",
    on: HAND_OF_SIDE[hand],
    offset: [hand === "right" ? CLEARANCE : -CLEARANCE, 1, 2 * CLEARANCE],
    carried: true,
    outline: "none",
    legend,
    grids: { "*": grid },
  };
  return withRule(draft, { about: `What the ${hand} hand holds`, keys });
}
