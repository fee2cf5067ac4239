import { hexToRgba } from "../pixels/color.ts";
import { type BodyPlan, EFFECT_PART, HUMANOID, pair } from "./body-plan.ts";

/** On key frames, in any plan: "work it out". */
export const UNDECIDED_COLOR = hexToRgba("#5a5a5a");

/** Forelegs take the letters and colours of a humanoid's arms, and hind legs those of its legs. */
export const QUADRUPED: BodyPlan = {
  name: "quadruped",
  spine: "level",
  parts: [
    { name: "head", letter: "H", parent: "neck", color: hexToRgba("#ffd23c") },
    { name: "muzzle", letter: "M", parent: "head", color: hexToRgba("#e63c3c") },
    ...pair("ear", "EF", "head", ["#a050f0", "#6e28b4", "#d2a0ff"]),
    { name: "neck", letter: "N", parent: "torso", color: hexToRgba("#c8962d") },
    { name: "torso", letter: "T", color: hexToRgba("#3caa5a") },
    { name: "tail", letter: "Y", parent: "torso", color: hexToRgba("#b4f03c") },
    ...pair("foreleg", "RL", "torso", ["#4678ff", "#2850c8", "#82aaff"]),
    ...pair("forepaw", "rl", "foreleg_*", ["#ff50c8", "#c82896", "#ff96e1"]),
    ...pair("hindleg", "PQ", "torso", ["#ff7828", "#c85014", "#ffaa6e"]),
    ...pair("hindpaw", "pq", "hindleg_*", ["#3ce6e6", "#1ea0a0", "#a0ffff"]),
    EFFECT_PART,
  ],
  groups: {
    ears: ["ear_r", "ear_l"],
    forelegs: ["foreleg_r", "foreleg_l"],
    hindlegs: ["hindleg_r", "hindleg_l"],
    legs: ["foreleg_r", "foreleg_l", "hindleg_r", "hindleg_l"],
    forepaws: ["forepaw_r", "forepaw_l"],
    hindpaws: ["hindpaw_r", "hindpaw_l"],
    paws: ["forepaw_r", "forepaw_l", "hindpaw_r", "hindpaw_l"],
    body: [
      ...["neck", "torso", "tail"],
      ...["foreleg_r", "foreleg_l", "forepaw_r", "forepaw_l"],
      ...["hindleg_r", "hindleg_l", "hindpaw_r", "hindpaw_l"],
    ],
  },
  headParts: ["head", "muzzle", "ear_r", "ear_l", "neck"],
  effectParts: ["fx"],
  feet: ["forepaw_r", "forepaw_l", "hindpaw_r", "hindpaw_l"],
  strikers: ["forepaw_r", "forepaw_l"],
  hasCoat: true,
};

/** One lump, which carries the face. */
export const BLOB: BodyPlan = {
  name: "blob",
  spine: "upright",
  parts: [{ name: "torso", letter: "T", color: hexToRgba("#3caa5a") }, EFFECT_PART],
  groups: { body: ["torso"] },
  headParts: ["torso"],
  effectParts: ["fx"],
  feet: [],
  strikers: [],
  hasCoat: true,
};

export const BUILT_IN_PLANS: readonly BodyPlan[] = [HUMANOID, QUADRUPED, BLOB];
