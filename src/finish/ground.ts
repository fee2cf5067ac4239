import { indexIn, movedBy, type Point } from "../pixels/geometry.ts";
import { isForEveryWearer, type PaintingName } from "../recipe/painting/name.ts";
import type { DressedFrame } from "../skin/character.ts";
import type { Outfit } from "../skin/compile.ts";
import { CLEAR } from "../skin/materials.ts";
import { storedRole } from "../skin/painting/roles.ts";
import { NO_LABEL, partOf } from "../template/body-plan.ts";
import type { Frame, Template } from "../template/model.ts";
import { labelAtPlace } from "../template/shifted.ts";

const FNV_START = 0x811c9dc5;
const FNV_PRIME = 0x01000193;

/**
 * What lies under a painting now, at a place counted from the pivot. For one character's painting that is the
 * generated frame's role; for one that is shared between characters, only the template's part.
 */
export function describeBeneath(
  outfit: Outfit,
  name: PaintingName,
  generated: DressedFrame,
  at: Point,
): string {
  const { template, materials } = outfit;
  const { x, y } = movedBy(at, template.pivot);
  if (isForEveryWearer(name, template.name))
    return partOf(template.plan, labelAtPlace(generated.base, x, y))?.name ?? "clear";
  return storedRole(outfit, materials.list[generated.material[indexIn(generated, x, y)] ?? CLEAR]);
}

/** The same for two frames whose parts cover the same pixels around the pivot, whatever their cells. */
export function bodyChecksum({ label, width, shifts }: Frame, { pivot }: Template): string {
  let sum = FNV_START;
  for (const [index, part] of label.entries()) {
    if (part === NO_LABEL) continue;
    const { x = 0, y = 0 } = shifts?.get(part) ?? {};
    for (const value of [(index % width) + x - pivot.x, Math.floor(index / width) + y - pivot.y, part])
      sum = Math.imul(sum ^ value, FNV_PRIME);
  }
  return (sum >>> 0).toString(16).padStart(8, "0");
}
