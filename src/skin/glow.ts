import { rgbaToHex } from "../pixels/color.ts";
import type { Light, Recipe } from "../recipe/model.ts";
import { KEPT_LABEL, type LabelSet, labelsIn } from "../template/body-plan.ts";
import type { OutfitLayer } from "./layers.ts";
import type { Scope } from "./scope.ts";

/** How a character's glowing materials shine, and the light that it casts. */
export interface Glow {
  /** Whether any ramp glows. */
  readonly isOn: boolean;
  /** Indexed by the template's label: strength from 0 to 1. */
  readonly strengths: readonly number[];
  /** The `light` table as written, with its colour as hex. */
  readonly light?: { color?: string; radius?: number; intensity?: number; anchor?: string };
  /** The parts that the light follows. */
  readonly lightParts?: LabelSet;
}

/** The light is the recipe's own, or else that of the last worn item that casts one. */
export function compileGlow(
  recipe: Recipe,
  scope: Scope,
  layers: readonly OutfitLayer[],
  mountGlows: boolean,
): Glow {
  for (const layer of layers) {
    for (const { value, place } of layer.design.emissive) layer.scope.ramp(value, place);
  }
  const lights = layers.map((layer) => compileLight(layer.design.light, layer.scope));
  const isOn = mountGlows || layers.some(({ design }) => design.emissive.length > 0);
  const strengths = Array<number>(KEPT_LABEL + 1).fill(recipe.emissiveStrength ?? 1);
  for (const [expression, { value, keyPlace }] of recipe.emissiveParts) {
    for (const label of labelsIn(scope.parts(expression, keyPlace))) strengths[label] = value;
  }
  // A character has one light for all of its animations, so a tool for one of them casts none.
  return { isOn, strengths, ...lights.findLast(({ light }, at) => light && !layers[at].inHand?.isTool) };
}

function compileLight(keys: Light, scope: Scope): Pick<Glow, "light" | "lightParts"> {
  const { color, radius, intensity, anchor } = keys;
  if (!(color ?? radius ?? intensity ?? anchor)) return {};
  const hex = color && rgbaToHex(scope.materials.list[scope.material(color.value, color.place)].color);
  return {
    light: {
      color: hex,
      radius: radius?.value,
      intensity: intensity?.value,
      anchor: anchor?.value
        .split("+")
        .map((name) => scope.sided(name))
        .join("+"),
    },
    lightParts: anchor && scope.parts(anchor.value, anchor.place),
  };
}
