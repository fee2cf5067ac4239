import { findSideSwaps, type SideSwap } from "../import/deciding/side-swaps.ts";
import { partTableOf } from "../import/labels/part-table.ts";
import type { Flaw } from "../pixels/craft/drawing.ts";
import { isHumanoid } from "../template/body-plan.ts";
import type { Frame, Template } from "../template/model.ts";
import type { PlacedStrip } from "../template/steps.ts";
import { stripsOf } from "../template/steps.ts";
import type { FrameFlaw } from "./craft-subject.ts";
import { findJumpingHead, findSplitParts, findVanishedParts } from "./label-parts.ts";

/** Labels that are probably wrong: limbs that swap sides, parts that vanish or split, and heads that jump. */
export function labelFlaws(template: Template): FrameFlaw[] {
  const seen = new Set<Frame>();
  // A mirrored strip has no labels of its own to correct.
  const strips = stripsOf(template).filter(
    ({ strip }) => !template.sourceSize || strip.steps.some(({ source }) => source),
  );
  const swaps = findSideSwaps(
    strips.map(({ animation, strip }) => ({
      frames: strip.steps.map(({ frame }) => frame),
      loops: animation.loop,
    })),
    partTableOf(template.plan),
  );
  return strips.flatMap((placed, number) => flawsOfStrip(template, placed, swaps[number], seen));
}

function flawsOfStrip(
  { plan }: Template,
  { animation: { loop }, strip, name }: PlacedStrip,
  swaps: readonly SideSwap[],
  seen: Set<Frame>,
): FrameFlaw[] {
  const { direction } = strip;
  const frames = strip.steps.map(({ frame }) => frame);
  return frames.flatMap((frame, position) => {
    const address = `${name}/${position}`;
    // The frames of a turn-around show different parts.
    const steps = direction === "all" ? [] : [position - 1, position + 1];
    const around = steps.flatMap(
      (step) => frames[loop ? (step + frames.length) % frames.length : step] ?? [],
    );
    const flaws: Flaw[] = [
      ...swaps
        .filter((swap) => swap.position === position)
        .map(({ limbs }) => ({
          kind: "sides swap",
          x: frame.head.x + (frame.head.width >> 1),
          y: frame.head.y + frame.head.height,
          message: `the ${limbs} seem to be on the wrong sides; if they are, run \`spriteskin swap DIR ${address} --${isHumanoid(plan) ? limbs : `limbs ${limbs}`}\``,
        })),
      ...findVanishedParts(frame, around, plan),
      ...(seen.has(frame) ? [] : [...findSplitParts(frame, plan), ...findJumpingHead(frame, plan)]),
    ];
    seen.add(frame);
    return flaws.map((flaw) => ({ ...flaw, address }));
  });
}
