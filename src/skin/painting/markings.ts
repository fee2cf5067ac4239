import type { Painting } from "../../recipe/painting/model.ts";
import { isForEveryWearer } from "../../recipe/painting/name.ts";
import { hasLabel, labelOf, labelSetOf, rootOf } from "../../template/body-plan.ts";
import { Tone } from "../../template/tone.ts";
import type { Canvas } from "../canvas/canvas.ts";
import type { Outfit } from "../compile.ts";
import { materialForRole, rampOfRole } from "./roles.ts";

/**
 * Whether what a painting has in the body's own ramp takes on each wearer's markings. An animal is one
 * skin all over, whereas on a person the ramp beside a painted sleeve may be a hand.
 */
export function showsMarkings(painting: Painting, { template }: Outfit): boolean {
  return template.plan.hasCoat && isForEveryWearer(painting, template.name);
}

/** Whether a generated pixel is coat: not a line, an eye, a nose or something worn. */
export function isCoat(canvas: Canvas, index: number, { painters }: Outfit): boolean {
  const { kind, item } = painters.list[canvas.painterAt(index)];
  const isFill = canvas.toneAt(index) !== Tone.ink && canvas.toneAt(index) !== Tone.blush;
  return isFill && item === undefined && (kind === "part" || kind === "rule" || kind === "detail");
}

/** What `[parts]` fills the trunk with. */
function coatRampOf({ recipe, template: { plan } }: Outfit): string | undefined {
  const trunk = labelOf(plan, rootOf(plan).name);
  return [...recipe.parts].findLast(([parts]) => hasLabel(labelSetOf(plan, parts.split("+")), trunk))?.[1]
    .value;
}

/** A painted material as it shows over a marking: the same slot, in the marking's ramp. */
export function marked(painted: number, marking: number, outfit: Outfit): number {
  const { materials } = outfit;
  const rampOf = (material: number): string => rampOfRole(materials.list[material].name);
  const coat = coatRampOf(outfit) ?? "";
  const slot = materials.list[painted].name.slice(coat.length);
  if (rampOf(painted) !== coat || rampOf(marking) === coat || slot === ".ink") return painted;
  const ramp = rampOf(marking);
  return ramp.startsWith("#") ? marking : (materialForRole(outfit, ramp + slot) ?? marking);
}
