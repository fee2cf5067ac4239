import { Anatomy } from "../../import/labels/anatomy.ts";
import type { BodyPlan } from "../../template/body-plan.ts";
import type { Template } from "../../template/model.ts";
import { QUADRUPED } from "../../template/plans.ts";
import type { Proportions } from "../../template/proportions.ts";
import { loadRigTemplate } from "../rig-templates.ts";

/**
 * The figures that the labeller learns from: thin and stout, long and short, with small and large hands and
 * feet. The default mannequin is left out, so that it can serve as a test.
 */
export const REFERENCE_FIGURES: readonly (readonly [build: string, proportions: Proportions])[] = [
  ["mannequin-slim", {}],
  ["mannequin-child", {}],
  ["mannequin-heavy", {}],
  ["mannequin-child", { limb_width: 1, torso_width: 2, foot_size: 1, height: 2 }],
  ["mannequin-heavy", { limb_width: 1, foot_size: 2, height: -2 }],
  ["mannequin-slim", { limb_width: 1, height: 2 }],
  ["mannequin-slim", { torso_width: 2, height: -1 }],
];

let anatomy: Anatomy | undefined;

/** The bundled animals from which a sheet of the same body plan can be guessed. */
export function bundledKin(plan: BodyPlan): Template[] {
  return plan.name === QUADRUPED.name ? ["cat", "dog"].map((name) => loadRigTemplate(name)) : [];
}

/** Posed on first use, and kept for later imports. */
export function bundledAnatomy(): Anatomy {
  anatomy ??= new Anatomy(
    REFERENCE_FIGURES.map(([build, proportions]) => loadRigTemplate(build, { proportions })),
  );
  return anatomy;
}
