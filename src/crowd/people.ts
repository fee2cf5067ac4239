import { pickWeighted } from "../base/random.ts";
import { rgbaToHex } from "../pixels/color.ts";
import { SKIN } from "../recipe/bare-skin.ts";
import type { Recipe, Worn } from "../recipe/model.ts";
import { FEATURES, isInnate, MARKS, type Slot } from "../recipe/slots.ts";
import type { Rolls } from "./rolls.ts";
import type { CrowdRules, Preferences } from "./rules.ts";

/** A recipe that some members extend, such as `goblin`. */
export interface People {
  readonly name: string;
  readonly recipe: Recipe;
}

/** A recipe's `[face]`. */
export type MemberFace = Record<string, string | string[]>;

/** What grows on a people stays when its clothes come off. */
const GROWN: readonly Slot[] = ["tail", "facial_hair"];

/**
 * The rules as they bear on one people. It keeps its own face, skin and eyes, unless its `when` table says otherwise.
 * A user's colours for everyone still hold.
 */
export function rulesForPeople([bundled, ...own]: readonly CrowdRules[], people: People): CrowdRules[] {
  const { name, recipe } = people;
  const skin = skinOf(people);
  const eyes = recipe.eyes.get("color")?.value;
  const colors = {
    ...bundled.colors,
    ...(skin !== undefined && { skin: [skin] }),
    ...(eyes?.startsWith("#") && { eyes: [eyes] }),
  };
  // A hair style or a role may come with human skins.
  const when = Object.fromEntries(
    Object.entries(bundled.when).map(([fact, table]) => {
      const { skin: _, eyes: __, ...others } = table.colors;
      return [fact, fact === name ? table : { ...table, colors: others }];
    }),
  );
  return [{ ...bundled, colors, when }, ...own].map((rules) => ({
    ...rules,
    face: {},
    when: Object.fromEntries(
      Object.entries(rules.when).map(([fact, table]) => [
        fact,
        fact === name ? table : { ...table, face: {} },
      ]),
    ),
  }));
}

/** Whether a people could take it off, and still be that people. */
export function isClothing(worn: Worn): boolean {
  return !isInnate(worn) && !GROWN.includes(worn.slot);
}

export function skinOf({ recipe }: People): string | undefined {
  const base = recipe.palette.get(SKIN)?.slots.get("base");
  return base === undefined ? undefined : rgbaToHex(base);
}

/** The slots that a people's recipe is dressed in. */
export function clothedSlotsOf({ recipe }: People): Slot[] {
  const clothes = recipe.wear.filter((worn) => isClothing(worn) && !worn.anims);
  return [...new Set(clothes.map(({ slot }) => slot))];
}

export function chooseFace({ face, chances }: Preferences, rolls: Rolls): MemberFace {
  const entries = FEATURES.flatMap((slot) => {
    const isChosen = rolls(`${slot} chance`) < (chances[slot] ?? 1);
    const name = isChosen ? pickWeighted(Object.entries(face[slot] ?? {}), rolls(slot)) : undefined;
    return name === undefined ? [] : [[slot, slot === MARKS ? [name] : name]];
  });
  return Object.fromEntries(entries);
}
