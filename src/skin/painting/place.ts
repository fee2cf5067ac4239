import type { Painting, Patch } from "../../recipe/painting/model.ts";
import { movedPatches } from "../../recipe/painting/move.ts";
import type { Animation, Strip, Template } from "../../template/model.ts";
import type { PlacedStrip } from "../../template/steps.ts";
import { stripsOf } from "../../template/steps.ts";
import type { DressedFrame } from "../character.ts";
import type { Outfit } from "../compile.ts";
import { holderOf } from "../gear/grip.ts";
import { isFor } from "./arrange.ts";
import { figureFault, frameFault, isWorn, patchFault, type Remark, roleFault, scaleFault } from "./faults.ts";
import { frameAsWorn, movedPatch } from "./move.ts";
import type { Posed } from "./places.ts";

interface Placing {
  /** Moved to the present pose. Absent if none of it can be used. */
  readonly painting?: Painting;
  /** Those of its patches that show. */
  readonly drawn: readonly Patch[];
  readonly remarks: readonly Remark[];
}

/** Dresses one step with no paintings. */
export type Generate = (animation: Animation, strip: Strip, position: number) => DressedFrame;

/** The strip that a painting is for, if the template has its frame. */
export function stripOf(painting: Painting, template: Template): PlacedStrip | undefined {
  return stripsOf(template).find(
    ({ animation, strip }) =>
      isFor(painting, animation, strip) && (painting.position ?? 0) < strip.steps.length,
  );
}

/** Works out where a painting goes on an outfit, and what of it cannot go anywhere. */
export function placePainting(stored: Painting, outfit: Outfit, generate: Generate): Placing {
  const { template } = outfit;
  const found = stripOf(stored, template);
  const refusal =
    figureFault(stored, template) ?? (found ? roleFault(stored, outfit) : frameFault(stored, template));
  if (refusal || !found) {
    const remarks = refusal ? [ending(refusal, "so this painting is not used")] : [];
    return { drawn: [], remarks };
  }
  const { animation, strip } = found;
  const { position, patches } = stored;
  const steps = position === undefined ? strip.steps : [strip.steps[position]];
  // Only dressing tells where a held thing lies.
  const frames: Posed[] = patches.some(({ on }) => on && holderOf(on.part))
    ? [generate(animation, strip, position ?? 0)]
    : steps.map(({ frame }) => ({ base: frameAsWorn(outfit, animation, frame) }));
  const painting = movedPatches(stored, (patch) => movedPatch(patch, frames[0], template) ?? patch);
  const worn = painting.patches.filter((patch) => isWorn(patch, outfit));
  const faults = worn.map((patch) => patchFault(patch, painting, frames, outfit));
  const misfit = scaleFault(painting, template);
  return {
    painting,
    drawn: worn.filter((_, index) => !faults[index]),
    remarks: [
      ...faults.flatMap((fault) => (fault ? ending(fault, "so this patch is not drawn") : [])),
      ...(misfit ? [ending(misfit, "but it is drawn at the size that it was painted")] : []),
    ],
  };
}

/** Whether a patch of a painting that is in use shows on one of its frames. */
export function isDrawn(patch: Patch, painting: Painting, frame: Posed, outfit: Outfit): boolean {
  return isWorn(patch, outfit) && !patchFault(patch, painting, [frame], outfit);
}

function ending({ problem, isLoss }: Remark, consequence: string): Remark {
  return { problem: { ...problem, message: `${problem.message}, ${consequence}` }, isLoss };
}
