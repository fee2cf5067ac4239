import { remembered } from "../base/remembered.ts";
import { flipPlane } from "../pixels/image.ts";
import { type BodyPlan, twinLabelsOf, twinName } from "./body-plan.ts";
import { type Facing, twinOf } from "./facing.ts";
import type { Anchor, Anchors, Animation, DrawnFrame, Head, Strip, Surface } from "./model.ts";

/** The frame flipped left to right. Sides stay anatomical: the drawn right arm becomes a left arm. */
export function mirrorFrame<F extends DrawnFrame>(frame: F, plan: BodyPlan): F {
  const { width, height } = frame;
  const twins = twinLabelsOf(plan);
  return {
    width,
    height,
    facing: twinOf(frame.facing),
    tone: flipPlane(frame.tone, width),
    label: flipPlane(frame.label, width).map((label) => twins[label]),
    feature: frame.feature && flipPlane(frame.feature, width),
    drawn: frame.drawn && flipPlane(frame.drawn, width),
    head: mirrorHead(frame.head, width),
    surface: frame.surface && mirrorSurface(frame.surface, width),
    anchors: frame.anchors && mirrorAnchors(frame.anchors, width),
  } as F;
}

/** Gives every animation the facings that were not drawn but whose twins were, each at its twin's speed. */
export function withMirroredFacings(
  animations: readonly Animation<DrawnFrame>[],
  plan: BodyPlan,
): Animation<DrawnFrame>[] {
  const mirrored = new Map<DrawnFrame, DrawnFrame>();
  const mirrorOnce = (frame: DrawnFrame): DrawnFrame =>
    remembered(mirrored, frame, () => mirrorFrame(frame, plan));
  return animations.map((animation) => {
    const drawn = new Set(animation.strips.map(({ direction }) => direction));
    const twins = animation.strips.flatMap(({ direction, steps }): Strip<DrawnFrame>[] => {
      if (direction === "all" || drawn.has(twinOf(direction))) return [];
      const flipped = steps.map(({ frame, ms, events, travel }) => ({
        frame: mirrorOnce(frame),
        ms,
        events,
        ...(travel && { travel: [0 - travel[0], travel[1]] as const }),
      }));
      return [{ direction: twinOf(direction), steps: flipped }];
    });
    const { speeds } = animation;
    const ofTwins = twins.flatMap(({ direction }) => {
      const speed = speeds?.[twinOf(direction as Facing)];
      return speed === undefined ? [] : [[direction, speed]];
    });
    return {
      ...animation,
      ...(speeds && { speeds: { ...Object.fromEntries(ofTwins), ...speeds } }),
      strips: [...animation.strips, ...twins],
    };
  });
}

function mirrorHead(head: Head, frameWidth: number): Head {
  const turns = head.turns && ((4 - head.turns) as Head["turns"]);
  return {
    ...head,
    x: frameWidth - head.x - head.width,
    facing: twinOf(head.facing),
    turns,
    ...(head.tip && { tip: -head.tip as Head["tip"] }),
  };
}

function mirrorSurface(surface: Surface, width: number): Surface {
  return {
    along: flipPlane(surface.along, width),
    around: flipPlane(surface.around, width).map((degrees) => -degrees),
    depth: flipPlane(surface.depth, width),
    normalX: flipPlane(surface.normalX, width).map((component) => -component),
    normalY: flipPlane(surface.normalY, width),
  };
}

function mirrorAnchors(anchors: Anchors, frameWidth: number): Anchors {
  const entries = Object.entries(anchors).map(([name, anchor]): [string, Anchor] => {
    const aim: Anchor["aim"] = anchor.aim && [-anchor.aim[0], anchor.aim[1], anchor.aim[2]];
    return [twinName(name), { ...anchor, x: frameWidth - anchor.x, aim }];
  });
  return Object.fromEntries(entries);
}
