import type { Place } from "../base/problem.ts";
import { movedBy, stepBetween } from "../pixels/geometry.ts";
import type { Design } from "../recipe/model.ts";
import { rulesFor, withRulesChanged } from "../recipe/sized-rules.ts";
import type { Character, DressedFrame } from "../skin/character.ts";
import { compileRecipe, type Outfit } from "../skin/compile.ts";
import { dress } from "../skin/dress.ts";
import { gridFor } from "../skin/head/nearest.ts";
import { withPaintings } from "../skin/painting/compile.ts";
import { stepsOf } from "../template/steps.ts";
import { drawingFlaws, keyOfFlaw, withStrips } from "./craft.ts";
import { type FrameFlaw, isLightInk, materialAt, painterAt } from "./craft-subject.ts";

/** A flaw, and the line that brings it about. */
export interface TracedFlaw extends FrameFlaw {
  readonly place: Place;
}

/** What of an outfit is the user's to change. */
export interface Ownership {
  owns(place: Place): boolean;
  /** Where the user chose a material's colour, if they did. */
  choiceOf(material: string): Place | undefined;
}

/** An item, a rule, the head grids or a painting: something that an outfit can be dressed without. */
interface Suspect {
  readonly thing: object;
  readonly place: Place;
}

/**
 * The flaws in a character's drawing that the user's own files bring about. The pixel's painter does not always tell:
 * a rule that moves an outline leaves it in another's colours. So the flawed strips are dressed again with fewer and
 * fewer of the user's lines, and the cause is the first line with which the flaw is there.
 */
export function traceFlaws(outfit: Outfit, character: Character, ownership: Ownership): TracedFlaw[] {
  const suspects = suspectsIn(outfit, ownership);
  if (suspects.length === 0 && !character.materials.some(isLightInk)) return [];
  const frames = new Map(stepsOf(character).map(({ address, step }) => [address, step.frame]));
  const flaws = drawingFlaws(character);
  const causes = new Map(
    flaws.map((flaw) => [
      flaw,
      plainCause(flaw, frames.get(flaw.address) as DressedFrame, { outfit, character, ownership }),
    ]),
  );

  // Without a rig it keeps its poses, whatever is taken out of its hands.
  const template = { ...outfit.template, rig: undefined };
  const split = (some: readonly FrameFlaw[], count: number): [present: FrameFlaw[], absent: FrameFlaw[]] => {
    const lesser = without({ ...outfit, template }, new Set(suspects.slice(count).map(({ thing }) => thing)));
    const dressed = dress({ ...lesser, template: withStrips(lesser.template, some) }, { name: "" });
    const found = new Set(
      drawingFlaws(dressed, true).map((flaw) =>
        keyOfFlaw(movedBy(flaw, stepBetween(dressed.offset, character.offset))),
      ),
    );
    return [
      some.filter((flaw) => found.has(keyOfFlaw(flaw))),
      some.filter((flaw) => !found.has(keyOfFlaw(flaw))),
    ];
  };
  /** The flaws are absent with the first `fewest` suspects, and present with the first `most`. */
  const narrow = (some: readonly FrameFlaw[], fewest: number, most: number): void => {
    if (some.length === 0) return;
    if (most === fewest + 1) {
      for (const flaw of some) causes.set(flaw, suspects[fewest].place);
      return;
    }
    const middle = (fewest + most) >> 1;
    const [present, absent] = split(some, middle);
    narrow(present, fewest, middle);
    narrow(absent, middle, most);
  };
  const unexplained = flaws.filter((flaw) => !causes.get(flaw));
  if (unexplained.length > 0 && suspects.length > 0) narrow(split(unexplained, 0)[1], 0, suspects.length);
  return [...causes].flatMap(([flaw, place]) => (place ? { ...flaw, place } : []));
}

/** A flaw in the pixels of the user's own gear, grid or painting, or in an outline that they have made pale. */
function plainCause(
  flaw: FrameFlaw,
  frame: DressedFrame,
  { outfit, character, ownership }: { outfit: Outfit; character: Character; ownership: Ownership },
): Place | undefined {
  const [painter, material] = [painterAt(flaw, frame, character), materialAt(flaw, frame, character)];
  if (flaw.kind === "jumping seam" || !painter?.place) return undefined;
  if (flaw.kind === "open outline" && isLightInk(material)) return ownership.choiceOf(material.name);
  if (!(painter.wornOn || painter.kind === "painting")) return undefined;
  const { grids } = outfit.recipe;
  const used = painter.kind === "grid" ? gridFor(grids, frame.base.head.facing) : undefined;
  const place = (used && grids.get(used.facing)?.grid.place) ?? painter.place;
  return ownership.owns(place) ? place : undefined;
}

/** In the order in which they are added back. */
function suspectsIn({ recipe, template, paintings }: Outfit, { owns }: Ownership): Suspect[] {
  const rulesOf = (design: Design): Suspect[] =>
    rulesFor(design, template.size).map((rule) => ({ thing: rule, place: rule.place }));
  const items = [...new Set(recipe.wear.map(({ item }) => item))];
  return [
    ...items.flatMap((item) => [
      { thing: item, place: item.replaces?.place ?? { file: item.path } },
      ...rulesOf(item),
    ]),
    ...rulesOf(recipe),
    ...[...recipe.grids.values()].map((grid) => ({ thing: grid, place: grid.grid.place })),
    ...paintings.map(({ painting }) => ({ thing: painting, place: { file: painting.path } })),
  ].filter(({ place }) => owns(place));
}

function without({ recipe, template, paintings }: Outfit, gone: ReadonlySet<object>): Outfit {
  const kept = <T extends object>(things: readonly T[]): T[] => things.filter((thing) => !gone.has(thing));
  const wear = recipe.wear.flatMap((worn) => {
    const { item } = worn;
    if (gone.has(item)) return [];
    // An item that is left whole keeps the drawings that were made of it.
    const isWhole = !rulesFor(item, template.size).some((rule) => gone.has(rule));
    return isWhole ? worn : { ...worn, item: withRulesChanged(item, kept) };
  });
  const grids = new Map([...recipe.grids].filter(([, grid]) => !gone.has(grid)));
  const outfit = compileRecipe({ ...withRulesChanged(recipe, kept), wear, grids }, template, []);
  return withPaintings(outfit, kept(paintings.map(({ painting }) => painting)), []);
}
