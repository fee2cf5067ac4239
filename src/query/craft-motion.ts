import type { Flaw } from "../pixels/craft/drawing.ts";
import { type Aligned, findFlicker, findJumpingSeam, holdsStill } from "../pixels/craft/motion.ts";
import type { Point } from "../pixels/geometry.ts";
import { movedBy, onePerPlace } from "../pixels/geometry.ts";
import { type BodyPlan, labelSetOf } from "../template/body-plan.ts";
import { boxOfLabels } from "../template/centroid.ts";
import type { Animation, Frame, Strip } from "../template/model.ts";
import { answersTo } from "../template/steps.ts";
import type { CraftFrame, CraftSubject } from "./craft-subject.ts";

/** A flaw, and the step of the strip that shows it. */
export interface StripFlaw extends Flaw {
  readonly position: number;
}

/** In pixels: how far a planted foot may stray, which covers rounding; and how much a head may swell. */
const FOOT_SLACK = 1.5;
const HEAD_SLACK = 2;

/** The flaws that only show from one frame to the next. */
export function findMotionFlaws(
  subject: CraftSubject,
  animation: Animation<CraftFrame>,
  strip: Strip<CraftFrame>,
): StripFlaw[] {
  if (strip.direction === "all") return [];
  const frames = strip.steps.map(({ frame }) => frame);
  const seam = animation.loop ? findJumpingSeam(frames.map(({ drawing }) => drawing)) : [];
  const inDrawing = (flaw: StripFlaw): StripFlaw => movedBy(flaw, subject.offset);
  return [
    ...findFlickerOnParts(frames, animation.loop),
    ...findSwellingHead(frames, subject.template.plan).map(inDrawing),
    ...findSlidingFeet(subject, animation, strip).map(inDrawing),
    ...seam.map((flaw) => ({ ...flaw, position: frames.length - 1 })),
  ];
}

function findFlickerOnParts(frames: readonly CraftFrame[], loops: boolean): StripFlaw[] {
  const anchors: ((frame: Frame) => Point)[] = [
    ({ head }) => head,
    (frame) => frame.anchors.hip ?? frame.head,
  ];
  if (frames.length < 3) return [];
  return frames.flatMap((_, position) => {
    if (!loops && (position === 0 || position === frames.length - 1)) return [];
    const alignments = anchors.map((anchorOf) =>
      [-1, 0, 1].map((step): Aligned => {
        const { drawing, base } = frames[(position + step + frames.length) % frames.length];
        const { x, y } = anchorOf(base);
        return { drawing, anchor: { x: Math.round(x), y: Math.round(y) } };
      }),
    );
    // A still leg seems to change when the frames are lined up on a head that bobs.
    const flaws = alignments
      .flatMap(([before, middle, after]) => findFlicker(before, middle, after))
      .filter(
        (flaw) => !alignments.some(([before, middle, after]) => holdsStill(before, middle, after, flaw)),
      );
    return onePerPlace(flaws).map((flaw) => ({ ...flaw, position }));
  });
}

/** A hand can hide some of a head, so only one that is larger than its box counts. */
function findSwellingHead(frames: readonly CraftFrame[], plan: BodyPlan): StripFlaw[] {
  const head = labelSetOf(plan, plan.headParts.slice(0, 1));
  return frames.flatMap(({ base }, position) => {
    const drawn = boxOfLabels(base, head);
    if (!drawn || Math.max(drawn.width - base.head.width, drawn.height - base.head.height) <= HEAD_SLACK)
      return [];
    const message = `the head is ${drawn.width}×${drawn.height} here, and ${base.head.width}×${base.head.height} elsewhere`;
    return [{ x: drawn.x, y: drawn.y, position, kind: "head changes size", message }];
  });
}

/** Judged in profile, where the ground is a line: standing still, and moving at a stated speed. */
function findSlidingFeet(
  { template }: CraftSubject,
  animation: Animation<CraftFrame>,
  strip: Strip<CraftFrame>,
): StripFlaw[] {
  const speed = animation.speed ?? (answersTo(animation, "idle") ? 0 : undefined);
  if (speed === undefined || (strip.direction !== "side" && strip.direction !== "side_l")) return [];
  const forward = strip.direction === "side" ? 1 : -1;
  const { steps } = strip;
  const { feet } = template.plan;
  // An isometric figure's near foot stands lower than its far one, so each has a ground of its own.
  const groundOf = (foot: string): number =>
    template.camera.name === "isometric"
      ? Math.max(0, ...steps.map(({ frame }) => soleOf(frame.base, foot, template.plan)))
      : template.pivot.y;

  return steps.flatMap(({ frame, ms }, position) => {
    const next = (position + 1) % steps.length;
    if (next === 0 && !animation.loop) return [];
    const slides = feet.flatMap((foot) => {
      const [from, to] = [frame, steps[next].frame].map(({ base }) =>
        soleOf(base, foot, template.plan) >= groundOf(foot) ? base.anchors[foot] : undefined,
      );
      return from && to ? [{ ...to, slide: Math.abs(to.x - from.x + (forward * speed * ms) / 1000) }] : [];
    });
    // As long as one foot holds the ground, the other is free to skim it.
    if (slides.length === 0 || slides.some(({ slide }) => slide <= FOOT_SLACK)) return [];
    const [{ x, y, slide }] = slides;
    return [
      {
        x: Math.floor(x),
        y: Math.floor(y),
        position: next,
        kind: "sliding foot",
        message: `a planted foot slides ${slide.toFixed(1)} px`,
      },
    ];
  });
}

/** The row under a foot, or −1 if it is hidden. */
function soleOf(frame: Frame, foot: string, plan: BodyPlan): number {
  const drawn = boxOfLabels(frame, labelSetOf(plan, [foot]));
  return drawn ? drawn.y + drawn.height : -1;
}
