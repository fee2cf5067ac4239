import { fitsPlan } from "../../recipe/item-plans.ts";
import type { Item } from "../../recipe/model.ts";
import type { Slot } from "../../recipe/slots.ts";
import type { Facing } from "../../template/facing.ts";
import type { Template } from "../../template/model.ts";

/** Takes the name of a build in `assets/icons`, `bust`, or the name of a bundled template. */
export type FindDummy = (name: string) => Template;

/** How an item is shown. */
export interface Display {
  /** From the largest down. The first on which it fits the icon is taken. */
  readonly dummies: readonly string[];
  readonly facing: Facing;
  /** Where these parts show between the item's pixels, its dark inside does. */
  readonly hollow?: readonly string[];
  /** The slot of its main ramp that its inside is drawn in. Default: `deep`. */
  readonly inside?: string;
  /** These parts stay, in grey, since the item has no shape without them. */
  readonly stand?: readonly string[];
  /** What it has on these parts is left out, so that one of a pair fills the icon. */
  readonly without?: readonly string[];
  /** Straps on the body are left out. */
  readonly isGearOnly?: boolean;
}

export const BUST = "bust";

const BODIES = ["shirt", "tunic", "gown", "doll"];
const GARMENT: Display = { dummies: BODIES, facing: "down", hollow: ["torso", "neck", "legs"] };
const YOKE: Display = { dummies: ["hips", ...BODIES], facing: "down", hollow: ["neck"] };
const ON_THE_HEAD: Display = { dummies: [BUST], facing: "down" };

const BY_SLOT: Partial<Record<Slot, Display>> = {
  bottom: { dummies: ["thighs", "legs", ...BODIES], facing: "down" },
  footwear: { dummies: ["foot", "shin", "limbs"], facing: "side", without: ["leg_l", "foot_l"] },
  gloves: { dummies: ["hand", "limbs"], facing: "down", without: ["arm_l", "hand_l"] },
  belt: YOKE,
  prosthetic_leg: { dummies: ["limbs"], facing: "side" },
  prosthetic_arm: { dummies: ["limbs"], facing: "down" },
  tail: { dummies: ["hips", ...BODIES], facing: "side", isGearOnly: true },
  back: { dummies: ["hips", ...BODIES], facing: "up", isGearOnly: true },
  shoulders: YOKE,
  neck: YOKE,
  facial_hair: { ...ON_THE_HEAD, stand: ["head"] },
  mask: ON_THE_HEAD,
  hair: { ...ON_THE_HEAD, stand: ["head"] },
  face: ON_THE_HEAD,
  headwear: { ...ON_THE_HEAD, hollow: ["head", "neck"], inside: "ink" },
  held: { dummies: ["mannequin"], facing: "down", isGearOnly: true },
};

const BY_PLAN = new Map<string, (item: Item) => Display>([
  ["humanoid", ({ slot }) => BY_SLOT[slot] ?? GARMENT],
  ["quadruped", ({ slot }) => ({ dummies: ["dog"], facing: slot === "back" ? "side" : "down" })],
  ["blob", () => ({ dummies: ["slime"], facing: "down" })],
]);

/** Undefined if the item fits none of the bundled body plans. */
export function displayFor(item: Item): Display | undefined {
  return [...BY_PLAN].find(([plan]) => fitsPlan(item, plan))?.[1](item);
}
