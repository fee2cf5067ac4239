import { bestOf } from "../../base/lists.ts";
import { median } from "../../base/statistics.ts";
import { type Box, boundsOf, type Size } from "../../pixels/geometry.ts";
import { patchesOf } from "../../pixels/regions.ts";
import { type BodyPlan, hasLabel, hasOwnHead, labelOf, labelSetOf } from "../../template/body-plan.ts";
import { type Facing, looksLeft, twinOf } from "../../template/facing.ts";
import type { DrawnFrame, Head } from "../../template/model.ts";
import { showsBody } from "../../template/shows-body.ts";

type Labelled = Pick<DrawnFrame, "width" | "height" | "facing" | "label">;

export interface CreatureHeads {
  /** For the manifest. There are none where the face is on the body, which squashes and stretches. */
  readonly sizes: ReadonlyMap<Facing, Size>;
  /** One for each frame. */
  readonly heads: readonly Head[];
}

/** Each facing's head is one size, so that what is drawn on it holds still, and is centred on its pixels. */
export function findCreatureHeads(frames: readonly Labelled[], plan: BodyPlan): CreatureHeads {
  const boxes = frames.map((frame) => headBox(frame, plan));
  const sizes = new Map<Facing, Size>();
  const viewOf = (facing: Facing): Facing => (looksLeft(facing) ? twinOf(facing) : facing);
  if (hasOwnHead(plan)) {
    const views = frames.map((frame) => (showsBody(frame, plan) ? viewOf(frame.facing) : undefined));
    for (const view of new Set(views.filter((one) => one !== undefined))) {
      const seen = boxes.filter((_, number) => views[number] === view);
      const usual = (side: keyof Size): number => median(seen.map((box) => box[side]));
      sizes.set(view, { width: usual("width"), height: usual("height") });
    }
  }
  const heads = frames.map(({ facing }, number): Head => {
    const box = boxes[number];
    const { width, height } = sizes.get(viewOf(facing)) ?? box;
    const centred = (start: number, spare: number): number => start + Math.trunc(spare / 2);
    return {
      x: centred(box.x, box.width - width),
      y: centred(box.y, box.height - height),
      width,
      height,
      facing,
    };
  });
  return { sizes, heads };
}

/** Round the largest piece of the head. If that is hidden, round what shows of ears and neck, or else of anything. */
function headBox(frame: Labelled, plan: BodyPlan): Box {
  const { width, height, label } = frame;
  const head = labelOf(plan, plan.headParts[0]);
  const pieces = patchesOf(frame, (index) => label[index] === head);
  const largest = new Set(pieces.length > 0 ? bestOf(pieces, ({ length }) => length) : []);
  const nearby = labelSetOf(plan, plan.headParts);
  return (
    boundsOf(frame, (index) => largest.has(index)) ??
    boundsOf(frame, (index) => hasLabel(nearby, label[index])) ??
    boundsOf(frame, (index) => label[index] !== 0) ?? { x: 0, y: 0, width, height }
  );
}
