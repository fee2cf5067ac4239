import { remembered } from "../../base/remembered.ts";
import { HEX_COLOR, hexToRgba } from "../../pixels/color.ts";
import type { Outfit } from "../compile.ts";
import { CLEAR, DEFAULT_INK, type Material } from "../materials.ts";

/** A material that a painting may name. */
export interface Role extends Material {
  /** For an item's colour that comes from one of the recipe's ramps: that ramp's slot, which outlives the item. */
  readonly sameAs?: string;
}

const known = new WeakMap<Outfit["materials"], Map<string, Role>>();

/** Every slot of every ramp in the recipe and its items, whether or not any frame uses it yet. */
export function rolesOf({ ramps, materials, mountMaterials }: Outfit): ReadonlyMap<string, Role> {
  return remembered(known, materials, () => {
    const roles = new Map<string, Role>(
      [CLEAR, DEFAULT_INK].map((index) => [materials.list[index].name, materials.list[index]]),
    );
    for (const { name, slots, glows, from } of ramps) {
      for (const [slot, color] of slots) {
        const original = from === undefined ? undefined : roles.get(`${from}.${slot}`);
        const sameAs = original?.glows === glows ? original.name : undefined;
        roles.set(`${name}.${slot}`, { name: `${name}.${slot}`, color, glows, sameAs });
      }
    }
    // A mount's other colours are their own roles.
    for (const material of mountMaterials.map((index) => materials.list[index]))
      if (material.glows) roles.set(material.name, material);
    return roles;
  });
}

/** The material for a role, or undefined if the outfit has none. A colour that the recipe writes as hex is its own role. */
export function materialForRole(outfit: Outfit, role: string): number | undefined {
  if (role === "clear") return CLEAR;
  if (role === "ink") return DEFAULT_INK;
  if (HEX_COLOR.test(role)) return outfit.materials.literal(hexToRgba(role));
  const material = rolesOf(outfit).get(role);
  return material && outfit.materials.indexOf(material);
}

/** The name under which a painting stores a material. */
export function storedRole(outfit: Outfit, material: Material): string {
  return rolesOf(outfit).get(material.name)?.sameAs ?? material.name;
}

/** `jacket.shade` → `jacket`. */
export function rampOfRole(role: string): string {
  return role.includes(".") ? role.slice(0, role.lastIndexOf(".")) : role;
}
