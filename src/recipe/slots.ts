/** Where items are worn, in the order that they are drawn. A slot holds one item. */
export const SLOTS = [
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
  "face",
  "headwear",
  "held",
] as const;

export type Slot = (typeof SLOTS)[number];

export const HELD = "held" satisfies Slot;

/** These hold one item on each side. */
export const PAIRED_SLOTS: readonly Slot[] = ["prosthetic_leg", "prosthetic_arm", "held"];

export const BODY_SIDES = ["right", "left"] as const;

export type BodySide = (typeof BODY_SIDES)[number];

interface Position {
  readonly slot: Slot;
  readonly side: BodySide;
  readonly anims?: readonly string[];
}

export function takesThePlaceOf(worn: Position, other: Position): boolean {
  const areSameTimes = worn.anims ? worn.anims.some((name) => other.anims?.includes(name)) : !other.anims;
  return (
    areSameTimes &&
    worn.slot === other.slot &&
    (worn.side === other.side || !PAIRED_SLOTS.includes(worn.slot))
  );
}
