import { boxAround, type Point } from "../pixels/geometry.ts";
import type { Cell, Painting } from "../recipe/painting.ts";
import { ANY_CHARACTER } from "../recipe/painting-name.ts";
import type { DressedFrame } from "../skin/character.ts";
import { storedRole } from "../skin/painting/roles.ts";
import { partOf } from "../template/body-plan.ts";
import { materialAt } from "./changes.ts";
import type { Subject } from "./slots.ts";

/** In pixels: how far around a painting a change still counts as under it. */
const RIM = 1;

/**
 * What lies under a painting now, counted from the pivot. For one character's painting that is the generated
 * frame's roles; for one that is shared between characters, only the template's parts.
 */
export function describeBeneath(
  subject: Subject,
  painting: Painting,
  generated: DressedFrame,
  at: Point,
): string {
  const { pivot, plan, name } = subject.outfit.template;
  const inCell = { x: at.x + pivot.x, y: at.y + pivot.y };
  if (painting.key !== ANY_CHARACTER && painting.key !== name)
    return storedRole(subject.outfit, materialAt(subject, generated, inCell));
  const { label, width } = generated.base;
  const isInCell = inCell.x >= 0 && inCell.x < width;
  return (isInCell ? partOf(plan, label[inCell.y * width + inCell.x])?.name : undefined) ?? "clear";
}

/** A painting as it is stored, with what it needs to know of the frame that it was made on. */
export function settled(subject: Subject, painting: Painting, generated: DressedFrame): Painting {
  return { ...painting, beneath: recordBeneath(subject, painting, generated) };
}

/** A record of what lies under and around a painting. A patch that rides on an anchor has no one place to record. */
export function recordBeneath(subject: Subject, painting: Painting, generated: DressedFrame): Cell[] {
  const cells = painting.patches.flatMap(({ anchor, cells: own }) => (anchor === undefined ? own : []));
  if (cells.length === 0) return [];
  const near = new Set(
    cells.flatMap(({ x, y }) =>
      [-RIM, 0, RIM].flatMap((dx) => [-RIM, 0, RIM].map((dy) => `${x + dx},${y + dy}`)),
    ),
  );
  const box = boxAround(cells);
  const width = box.width + 2 * RIM;
  return Array.from({ length: width * (box.height + 2 * RIM) }, (_, index) => ({
    x: box.x - RIM + (index % width),
    y: box.y - RIM + Math.floor(index / width),
  }))
    .filter(({ x, y }) => near.has(`${x},${y}`))
    .map((at) => ({ ...at, role: describeBeneath(subject, painting, generated, at) }));
}
