import { SKIN } from "../recipe/bare-skin.ts";
import { describeMisfit, fitsPlan } from "../recipe/item-plans.ts";
import type { Design, Recipe, TableEntry, Worn } from "../recipe/model.ts";
import { animationsWithOwnThings } from "../recipe/own-things.ts";
import { growRamp } from "../recipe/ramp.ts";
import { HELD, isFeature, isInnate } from "../recipe/slots.ts";
import { faceOf, type LabelSet, labelSetOf, limbsOf } from "../template/body-plan.ts";
import { anchorOf, HAND_OF_SIDE, trailIn } from "../template/holding.ts";
import type { Anchors, Animation, Frame } from "../template/model.ts";
import { answersTo } from "../template/steps.ts";
import { orderOf } from "./items/strata.ts";
import type { ScopeSetup } from "./scope.ts";
import { followsTone, Scope, type ScopedRamp } from "./scope.ts";

/** How an item in the `held` slot is held. */
export interface InHand {
  readonly hand: string;
  /** It is there for the animation, and so is never put away. */
  readonly isTool: boolean;
  /** It was drawn for a stance or chosen for the move, whose poses then say all of how it points. */
  readonly followsPose: boolean;
}

/** The recipe or one worn item, with the names that its rules may use. */
export interface OutfitLayer {
  readonly design: Design;
  readonly scope: Scope;
  /** The owner of what it draws. The recipe's own layer has none. */
  readonly item?: string;
  readonly trimAbove?: number;
  readonly inHand?: InHand;
  /** The parts on which what it paints counts as skin, under the features and all that is worn. */
  readonly underFace?: LabelSet;
}

export interface ItemLayer extends OutfitLayer {
  readonly item: string;
  readonly worn: Worn;
  /** Parts that it stands in for: the body's pixels there are not drawn, and neither are other clothes'. */
  readonly replaces: LabelSet;
  /** Limbs that it fills from end to end, on which clothes beneath it are not drawn, however puffed they are. */
  readonly covers: LabelSet;
  /** The parts on which other items hide it, for either of those reasons. */
  readonly hidden: LabelSet;
}

type Setting = Pick<ScopeSetup, "plan" | "materials" | "errors">;

export function recipeLayer(recipe: Recipe, setting: Setting): OutfitLayer {
  return {
    design: recipe,
    scope: new Scope({ ...setting, ramps: rampsOf(recipe) }),
    underFace: recipe.wear.some(isFeature) ? faceOf(setting.plan) : undefined,
  };
}

/** A layer for each worn item that no other hides, in the order that they are drawn. */
export function itemLayers(recipe: Recipe, recipeScope: Scope, setting: Setting): ItemLayer[] {
  const { plan, errors } = setting;
  const palette = rampsOf(recipe);
  const [, ofHead] =
    [...recipe.parts].findLast(([parts]) => labelSetOf(plan, parts.split("+")) & faceOf(plan)) ?? [];
  for (const { item, place } of recipe.wear) {
    if (!fitsPlan(item, plan.name)) errors.push({ ...place, message: describeMisfit(item, plan.name) });
  }
  const fitting = recipe.wear.filter(({ item }) => fitsPlan(item, plan.name));
  const dressed = fitting.map((worn) => {
    const name = ownerName(worn, recipe);
    // To a feature, `skin` is whatever the head is filled with.
    const skin = (isFeature(worn) && palette.get(ofHead?.value ?? SKIN)) || palette.get(SKIN);
    const ramps = new Map([
      ...(skin ? [[SKIN, isInnate(worn) ? completed(skin) : skin] as const] : []),
      ...itemRamps(worn, name, recipeScope),
    ]);
    const scope = new Scope({ ...setting, ramps, isMirrored: worn.side !== worn.item.side });
    const { replaces } = worn.item;
    const filled = [...worn.item.parts].reduce(
      (labels, [expression, { keyPlace }]) => labels | scope.parts(expression, keyPlace),
      0,
    );
    const replaced = replaces ? scope.parts(replaces.value, replaces.place) : 0;
    return { worn, name, scope, replaced, covers: filled & limbsOf(setting.plan) };
  });
  const shown = dressed.filter(
    ({ worn }) =>
      !recipe.wear.some((other) => other !== worn && !other.anims && other.item.hides.includes(worn.slot)),
  );

  return shown.map(({ worn, name, scope, replaced, covers }) => {
    const others = shown.filter((other) => other.worn !== worn && !other.worn.anims && !isInnate(other.worn));
    const trims = others.flatMap((other) => other.worn.item.trims[worn.slot] ?? []);
    return {
      design: worn.item,
      scope,
      item: name,
      worn,
      replaces: replaced,
      covers,
      hidden: others.reduce(
        (labels, other) =>
          labels | other.replaced | (orderOf(other.worn) > orderOf(worn) ? other.covers & ~replaced : 0),
        0,
      ),
      underFace: isInnate(worn) ? faceOf(plan) : undefined,
      inHand:
        worn.slot === HELD
          ? {
              hand: HAND_OF_SIDE[worn.side],
              isTool: worn.anims !== undefined,
              followsPose: (worn.item.stance ?? worn.anims) !== undefined,
            }
          : undefined,
      trimAbove: trims.length > 0 ? Math.max(...trims) : undefined,
    };
  });
}

/** The parts that an item draws in the template's place in one frame, because they are its trail. */
export function trailOf({ inHand, scope }: ItemLayer, frame: Frame): LabelSet {
  return inHand && !isPutAway(inHand, frame.anchors) ? trailIn(frame, scope.plan, inHand.hand) : 0;
}

export function isPutAway({ hand, isTool }: InHand, anchors: Anchors): boolean {
  return !isTool && anchors[anchorOf("belt", hand)] !== undefined;
}

/**
 * A thing for some animations shows in those alone. There the usual ones are put away, unless they are the very
 * same, or the template is an artist's and has nowhere to put them.
 */
export function showsIn(worn: Worn, recipe: Recipe, animation: Animation): boolean {
  if (!worn.anims && worn.slot !== HELD) return true;
  const isNow = (names: readonly string[] = []): boolean => names.some((name) => answersTo(animation, name));
  if (worn.anims) return isNow(worn.anims);
  if (!isNow(animationsWithOwnThings(recipe))) return true;
  const isInUse = recipe.wear.some(({ item, anims }) => item.name === worn.item.name && isNow(anims));
  return (
    !isInUse &&
    animation.strips[0].steps[0].frame.anchors[anchorOf("belt", HAND_OF_SIDE[worn.side])] !== undefined
  );
}

/** What a worn item's pixels are filed under: its name, with its place added if it is worn twice or is named `body`. */
export function ownerName(worn: Worn, { wear }: Recipe): string {
  const { item, side, slot, anims } = worn;
  const twins = wear.filter((other) => other !== worn && other.item.name === item.name);
  if (anims) return twins.length > 0 ? `${item.name}-${side}-${anims[0]}` : item.name;
  const isTaken = item.name === "body" || twins.some((other) => !other.anims);
  return isTaken ? `${item.name}-${side}-${slot}` : item.name;
}

/** A face may use any slot of a grown ramp, whichever the recipe's skin has. */
function completed(ramp: ScopedRamp): ScopedRamp {
  const base = ramp.slots.get("base");
  return base === undefined ? ramp : { ...ramp, slots: new Map([...growRamp(base), ...ramp.slots]) };
}

function rampsOf({ palette, emissive }: Recipe): Map<string, ScopedRamp> {
  const glowing = new Set(emissive.map(({ value }) => value));
  return new Map([...palette].map(([name, { slots }]) => [name, { name, slots, glows: glowing.has(name) }]));
}

function itemRamps({ item, colors }: Worn, owner: string, recipeScope: Scope): [string, ScopedRamp][] {
  return [...item.colors].map(([name, usual]) => {
    const chosen = colors.get(name);
    const { slots, glows } = chosen ? chosenRamp(chosen, recipeScope) : { slots: usual.slots, glows: false };
    // An item may use any slot of a grown ramp, so those that a table leaves out are grown from its base.
    const base = slots.get("base");
    const complete = new Map([...usual.slots, ...(base === undefined ? [] : growRamp(base)), ...slots]);
    const isEmissive = item.emissive.some(({ value }) => value === name);
    return [
      name,
      {
        name: `${owner}:${name}`,
        slots: complete,
        glows: glows || isEmissive,
        from: chosen && followsTone(chosen.value) ? chosen.value : undefined,
      },
    ];
  });
}

function chosenRamp({ value, place }: TableEntry<string>, recipeScope: Scope): Omit<ScopedRamp, "name"> {
  const { color, glows } = recipeScope.materials.list[recipeScope.material(value, place)];
  return (
    (followsTone(value) ? recipeScope.ramp(value, place) : undefined) ?? { slots: growRamp(color), glows }
  );
}
