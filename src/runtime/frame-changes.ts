import { mapValues } from "../base/lists.ts";
import type { Plane } from "../pixels/image.ts";
import type { BodyPlan } from "../template/body-plan.ts";
import { twinOf } from "../template/facing.ts";
import { mirrorFrame } from "../template/mirror.ts";
import type { Anchors, Animation, Frame } from "../template/model.ts";
import { mapFrames, stepsOf } from "../template/steps.ts";

/**
 * Two stances mostly differ in the arms alone. So a pack stores a frame as its changes from a like one: the pixels
 * that are the same are left blank, those that are gone have this label, and anchors that are the same are null.
 */
export const GONE = 255;

export function planesOf({ tone, label, feature, surface }: Frame): Plane[] {
  const { along, around, depth, normalX, normalY } = surface;
  return [tone, label, along, around, depth, normalX, normalY, ...(feature ? [feature] : [])];
}

/** A blow of the left hand is most like the right hand's, seen in a mirror. */
export function inMirror(animation: Animation, plan: BodyPlan): Animation {
  const [{ strips }] = mapFrames([animation], (frame) => mirrorFrame(frame, plan));
  return {
    ...animation,
    strips: strips.map(({ direction, steps }) => ({
      direction: direction === "all" ? direction : twinOf(direction),
      steps,
    })),
  };
}

/** An animation with each frame changed, given the frame at the same address in another, if that has one. */
export function mapOver(
  animation: Animation,
  other: Animation,
  change: (frame: Frame, like: Frame) => Frame,
): Animation {
  const likes = new Map(stepsOf({ animations: [other] }).map(({ address, step }) => [address, step.frame]));
  const pairs = new Map(
    stepsOf({ animations: [animation] }).map(({ address, step }) => [step.frame, likes.get(address)]),
  );
  return mapFrames([animation], (frame) => {
    const like = pairs.get(frame);
    return like ? change(frame, like) : frame;
  })[0];
}

/** Fills in the planes of `changes` itself. */
export function withUnchanged(changes: Frame, like: Frame): Frame {
  const { tone, label } = changes;
  const [to, from] = [changes, like].map(planesOf);
  for (let index = 0; index < label.length; index++) {
    if (label[index] === GONE) label[index] = 0;
    else if (!(tone[index] || label[index]) && (like.tone[index] || like.label[index]))
      for (let plane = 0; plane < to.length; plane++) to[plane][index] = from[plane][index];
  }
  const anchors: Anchors = mapValues(changes.anchors, (anchor, name) => anchor ?? like.anchors[name]);
  // JSON turns a mirror's −0 into 0.
  return { ...changes, anchors: JSON.parse(JSON.stringify(anchors)) };
}
