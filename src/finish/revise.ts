import type { Point } from "../pixels/geometry.ts";
import type { Cell, Painting, Patch } from "../recipe/painting.ts";
import type { DressedFrame } from "../skin/character.ts";
import { pointsWhere } from "../skin/landmarks.ts";
import { storedRole } from "../skin/painting/roles.ts";
import { type Change, materialAt } from "./changes.ts";
import type { Subject } from "./slots.ts";

/** How one import's changes are to be stored. */
export interface Revision extends Pick<Patch, "anchor" | "source"> {
  readonly changes: readonly Change[];
  /** What the new cells are counted from, in the template's cell. */
  readonly origin: Point;
  /** The frame as it would be without this painting. */
  readonly under: DressedFrame;
}

/** A painting's patches with some pixels changed. One that is put back as it would be anyway is forgotten. */
export function revisedPatches(subject: Subject, painting: Painting, revision: Revision): Patch[] {
  const { changes, origin, under, anchor, source } = revision;
  const isChanged = new Set(changes.map(({ x, y }) => `${x - origin.x},${y - origin.y}`));
  const patches = painting.patches.map((patch) => ({
    ...patch,
    cells: patch.cells.filter(({ x, y }) => patch.anchor !== anchor || !isChanged.has(`${x},${y}`)),
  }));
  for (const { x, y, role, item } of changes) {
    const wouldBe = painting.whole ? 0 : materialAt(subject, under, { x, y }).color;
    if (role.color === wouldBe) continue;
    const patch = patches.find(
      (other) => other.item === item && other.anchor === anchor && other.source === source,
    );
    const cell: Cell = { x: x - origin.x, y: y - origin.y, role: storedRole(subject.outfit, role) };
    if (patch) patch.cells.push(cell);
    else patches.push({ item, anchor, source, cells: [cell] });
  }
  return patches.filter(({ cells }) => cells.length > 0);
}

/** The painting made to hold every pixel of the frame as it now is, so that no later change shows through. */
export function asWholeFrame(subject: Subject, painting: Painting, frame: DressedFrame): Painting {
  const { pivot } = subject.outfit.template;
  const cells = pointsWhere(frame, () => true).map((at) => ({
    x: at.x - pivot.x,
    y: at.y - pivot.y,
    role: storedRole(subject.outfit, materialAt(subject, frame, at)),
  }));
  return { ...painting, whole: true, patches: [{ cells }] };
}
