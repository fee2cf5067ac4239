import { cheapest } from "../base/lists.ts";
import { remembered } from "../base/remembered.ts";
import { channelDistance, hexToRgba, type Rgba } from "../pixels/color.ts";
import { distance, type Point, pointIn } from "../pixels/geometry.ts";
import type { DressedFrame } from "../skin/character.ts";
import type { Material } from "../skin/materials.ts";
import { rolesOf } from "../skin/painting/roles.ts";
import type { Subject } from "./slots.ts";

/** Every material that a painting of this character can use: its ramps' slots, and the colours written as hex. */
export function paintableRoles({ outfit }: Subject): Material[] {
  const byName = new Map(
    [...rolesOf(outfit).values(), ...outfit.materials.list].map((role) => [role.name, role]),
  );
  return [...byName.values()];
}

/** Says which role a painted colour stands for. */
export class RolePicker {
  private readonly subject: Subject;
  private readonly byColor = new Map<Rgba, Material[]>();
  private readonly nearestColors = new Map<Rgba, Rgba>();

  /** @param exported role → its colour when the picture was exported, which counts before its colour now. */
  constructor(subject: Subject, exported: Readonly<Record<string, string>> = {}) {
    this.subject = subject;
    const roles = paintableRoles(subject);
    const add = (color: Rgba, role: Material): number => remembered(this.byColor, color, () => []).push(role);
    for (const role of roles.filter(({ name }) => Object.hasOwn(exported, name))) {
      add(role.color === 0 ? 0 : hexToRgba(exported[role.name]), role);
    }
    const claimed = new Set(this.byColor.keys());
    for (const role of roles.filter(({ color }) => !claimed.has(color))) add(role.color, role);
  }

  nearestColor(color: Rgba): Rgba {
    return remembered(this.nearestColors, color, () =>
      cheapest([...this.byColor.keys()], (other) => channelDistance(other, color)),
    );
  }

  /** Whether a pixel of this colour may stand for a material. */
  means(color: Rgba, { name, color: own }: Material): boolean {
    return color === own || (this.byColor.get(color)?.some((role) => role.name === name) ?? false);
  }

  /** Where several roles share the colour, it is the one that the frame uses nearest to `at`, in the template's cell. */
  pick(color: Rgba, frame: DressedFrame, at: Point): Material {
    const roles = this.byColor.get(this.nearestColor(color)) ?? [];
    if (roles.length === 1) return roles[0];
    const { materials } = this.subject.character;
    const roleAt = (index: number): Material | undefined =>
      roles.find(({ name }) => name === materials[frame.material[index]].name);
    const used = [...frame.material.keys()].filter(roleAt);
    if (used.length === 0) return roles[0];
    return roleAt(cheapest(used, (index) => distance(pointIn(frame, index), at))) as Material;
  }
}
