import { featureItemName } from "../../../recipe/face.ts";
import type { Item } from "../../../recipe/model.ts";
import { type BodySide, FEATURES, isFeature, PAIRED_SLOTS, type Slot } from "../../../recipe/slots.ts";

/** Something worn, or a feature of the face. */
export interface Garment {
  readonly item: Item;
  readonly side: BodySide;
}

/** Slots whose items may look different when worn on the other side. */
const SIDED_SLOTS: readonly Slot[] = [...PAIRED_SLOTS, "hair", "face", "back"];

/** Every way to wear some items. */
export function garmentsOf(items: readonly Item[]): Garment[] {
  return items.flatMap((item): Garment[] => {
    const other = { item, side: item.side === "right" ? "left" : "right" } as const;
    return [{ item, side: item.side }, ...(SIDED_SLOTS.includes(item.slot) ? [other] : [])];
  });
}

/** @param all has the features that a head brings, which take the place of the face's own. */
export function putOn(outfit: readonly Garment[], garment: Garment, all: readonly Garment[]): Garment[] {
  const { slot } = garment.item;
  if (slot === "head") {
    const brought = featuresOf(garment.item);
    const features = all.filter(({ item }) => brought.includes(item.name));
    return [...outfit.filter(({ item }) => !isFeature(item)), garment, ...features];
  }
  const isDisplaced = ({ item, side }: Garment): boolean =>
    item === garment.item || (item.slot === slot && (side === garment.side || !PAIRED_SLOTS.includes(slot)));
  return [...outfit.filter((other) => !isDisplaced(other)), garment];
}

/** A head takes the face along. A slot that the head fills cannot be left empty, so there the outfit stays as it is. */
export function takeOff(outfit: readonly Garment[], garment: Garment): readonly Garment[] {
  const { slot } = garment.item;
  if (slot === "head") return outfit.filter(({ item }) => !isFeature(item));
  return outfit.some(({ item }) => slot in (item.face ?? {}))
    ? outfit
    : outfit.filter((other) => other !== garment);
}

/** Whether it is a feature that came with the outfit's head. */
export function isImplied({ name }: Item, outfit: readonly Garment[]): boolean {
  return outfit.some(({ item }) => item.face && featuresOf(item).includes(name));
}

function featuresOf({ face = {} }: Item): string[] {
  return FEATURES.flatMap((slot) => (face[slot] ?? []).map(({ value }) => featureItemName(slot, value)));
}
