import { groupBy } from "../base/lists.ts";
import { keyOf, type Point, stepBetween } from "../pixels/geometry.ts";
import type { Cell, Painting, Patch } from "../recipe/painting/model.ts";
import type { DressedFrame } from "../skin/character.ts";
import { pointsWhere } from "../skin/landmarks.ts";
import { isDrawn } from "../skin/painting/place.ts";
import { storedRole } from "../skin/painting/roles.ts";
import { materialAt, type PixelChange } from "./changes.ts";
import type { Subject } from "./slots.ts";

/** How one import's changes are to be stored. */
export interface Revision extends Pick<Patch, "anchor"> {
  readonly changes: readonly PixelChange[];
  /** What the new cells are counted from, in the template's cell. */
  readonly origin: Point;
  /** The frame as it would be without this painting. */
  readonly under: DressedFrame;
}

/** A painting's patches with some pixels changed. One that is put back as it would be anyway is forgotten. */
export function revisedPatches(subject: Subject, painting: Painting, revision: Revision): Patch[] {
  const { changes, origin, under, anchor } = revision;
  const isChanged = new Set(changes.map((change) => keyOf(stepBetween(origin, change))));
  const patches = painting.patches.map((patch): Patch => {
    // What is not drawn, as on an item that is off, cannot have been painted over.
    if (patch.anchor !== anchor || !isDrawn(patch, painting, under, subject.outfit)) return patch;
    const cells = patch.cells.filter((cell) => !isChanged.has(keyOf(cell)));
    return cells.length === patch.cells.length ? patch : { ...patch, cells, moved: undefined };
  });
  const strokes = changes.filter(
    (change) => change.role.color !== (painting.whole ? 0 : materialAt(subject, under, change).color),
  );
  // New pixels have no part until the painting is settled.
  for (const [item, own] of groupBy(strokes, (change) => change.item)) {
    const cells = own.map(
      (change): Cell => ({ ...stepBetween(origin, change), role: storedRole(subject.outfit, change.role) }),
    );
    const at = patches.findIndex(
      (other) =>
        other.item === item &&
        other.anchor === anchor &&
        other.source === undefined &&
        !other.on &&
        isDrawn(other, painting, under, subject.outfit),
    );
    if (at < 0) patches.push({ item, anchor, cells });
    else patches[at] = { ...patches[at], cells: [...patches[at].cells, ...cells] };
  }
  return patches.filter(({ cells }) => cells.length > 0);
}

/** The painting made to hold every pixel of the frame as it now is, so that no later change shows through. */
export function asWholeFrame(subject: Subject, painting: Painting, frame: DressedFrame): Painting {
  const { pivot } = subject.outfit.template;
  const cells = pointsWhere(frame, () => true).map((at) => ({
    ...stepBetween(pivot, at),
    role: storedRole(subject.outfit, materialAt(subject, frame, at)),
  }));
  const unseen = painting.patches.filter((patch) => !isDrawn(patch, painting, frame, subject.outfit));
  const onPivot = unseen.map((patch) => ({ ...patch, on: undefined, moved: undefined }));
  return {
    ...painting,
    figure: undefined,
    whole: true,
    patches: [{ cells }, ...onPivot.filter(({ item }) => item)],
  };
}
