import * as z from "zod";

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

/** These hold one item on each side. */
export const PAIRED_SLOTS: readonly Slot[] = ["prosthetic_leg", "prosthetic_arm", "held"];

export const slot = z.enum(SLOTS);

export const side = z.enum(["right", "left"]);

export type BodySide = z.output<typeof side>;
