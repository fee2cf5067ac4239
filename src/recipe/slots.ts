/** The keys of a recipe's `[face]`. Each is a slot, and they are drawn in this order. */
export const FEATURES = ["head", "marks", "nose", "mouth", "eyes", "brows", "ears"] as const;

export type FeatureSlot = (typeof FEATURES)[number];

/** Where items are worn, in the order that they are drawn. */
export const SLOTS = [
  "body",
  "bottom",
  "footwear",
  "top",
  "coat",
  "gloves",
  "belt",
  "prosthetic_leg",
  "prosthetic_arm",
  "tail",
  "back",
  "shoulders",
  "neck",
  "facial_hair",
  "mask",
  "hair",
  ...FEATURES,
  "face",
  "headwear",
  "held",
] as const;

export type Slot = (typeof SLOTS)[number];

/** Those that clothes and gear go in. */
export const WARDROBE_SLOTS: readonly Slot[] = SLOTS.filter((slot) => !isFeature({ slot }));

export const HELD = "held" satisfies Slot;

/** The one slot that holds any number of items. */
export const MARKS = "marks" satisfies Slot;

/** These hold one item on each side. */
export const PAIRED_SLOTS: readonly Slot[] = ["prosthetic_leg", "prosthetic_arm", "held"];

export const BODY_SIDES = ["right", "left"] as const;

export type BodySide = (typeof BODY_SIDES)[number];

export function isFeature({ slot }: { readonly slot: string }): boolean {
  return (FEATURES as readonly string[]).includes(slot);
}

/** Whether it is part of the figure, as a snout or a skeleton's ribs are, and so lies under all that is worn. */
export function isInnate(worn: { readonly slot: Slot }): boolean {
  return worn.slot === "body" || isFeature(worn);
}

export interface Position {
  readonly slot: Slot;
  readonly side: BodySide;
  readonly anims?: readonly string[];
  readonly item?: { readonly isUnder?: boolean };
}

/** Whether two things are in one slot at one time, and on one side if that matters. */
export function sharesSlotWith(worn: Position, other: Position): boolean {
  const areSameTimes = worn.anims ? worn.anims.some((name) => other.anims?.includes(name)) : !other.anims;
  return (
    areSameTimes &&
    worn.slot === other.slot &&
    worn.slot !== MARKS &&
    (worn.side === other.side || !PAIRED_SLOTS.includes(worn.slot))
  );
}

export function takesThePlaceOf(worn: Position, other: Position): boolean {
  return sharesSlotWith(worn, other) && liesUnder(worn) === liesUnder(other);
}

/** Whether it leaves room in its slot for another item over it, as a cape does for a quiver. */
export function liesUnder({ item, slot }: Omit<Position, "side">): boolean {
  return item?.isUnder === true && !PAIRED_SLOTS.includes(slot);
}

/** For sorting what is worn into the order that it is drawn in. */
export function byDrawingOrder(a: Omit<Position, "side">, b: Omit<Position, "side">): number {
  return SLOTS.indexOf(a.slot) - SLOTS.indexOf(b.slot) || Number(liesUnder(b)) - Number(liesUnder(a));
}
