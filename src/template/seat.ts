import { cheapest } from "../base/lists.ts";
import { remembered } from "../base/remembered.ts";
import {
  type Box,
  boxOf,
  clamp,
  distance,
  indexIn,
  lineBetween,
  movedBy,
  ORIGIN,
  onePerPlace,
  type Point,
  stepBetween,
  unionOf,
} from "../pixels/geometry.ts";
import { type BodyPlan, FIGURE, hasLabel, type LabelSet, labelSetOf } from "./body-plan.ts";
import { posedTwin } from "./camera.ts";
import { type Direction, isEndOn, looksLeft } from "./facing.ts";
import type { Animation, Frame, FrameMount, Mount, Step, Strip, Template } from "./model.ts";
import { gaitUnder, inStep, motionUnder, REIN_OF_HAND, REINS, releases, SADDLE, sharedOut } from "./mount.ts";
import { reframed } from "./reframe.ts";
import { firstFramesOf, standingAnimation, standingFrames } from "./steps.ts";

/** In pixels: how far the hip is above the saddle on a figure of the mannequin's size, for the thickness of a thigh. */
const SEAT_HEIGHT = 2;
/** The most by which a rider is raised to look over the mount's head. */
const MOST_RAISED = 9;
/** The rows of a rider that should show between their chin and the top of that head. */
const CHEST_SHOWN = 4;
/** Reins hang by one pixel for each of this many of their length. */
const REIN_SLACK = 9;

/** A rider's template with every frame set on a mount's saddle. Its pivot is the mount's. */
export function seatedOn(mount: Mount, rider: Template): Template {
  const standing = standingFrames(rider.atEase ?? rider);
  const [{ anchors }] = standing.values();
  const hip = stepBetween((rider.atEase ?? rider).pivot, anchors.hip);
  const seat = { x: 0, y: -Math.round(hip.y + SEAT_HEIGHT * rider.scale) };
  const cell = cellFor(mount, rider, seat);
  const pivot = { x: 0 - cell.x, y: 0 - cell.y };
  const corner = stepBetween(mount.pivot, pivot);

  const raised = headroom(standingFrames(mount).get("down"), standing.get("down"), rider.scale);
  const shooting = labelSetOf(rider.plan, ["hands", ...rider.plan.effectParts]);
  const joined = new Map<Frame, Map<Frame, Frame>>();
  const join = (own: Frame, under: Frame, aiming?: LabelSet): Frame =>
    remembered(
      remembered(joined, own, () => new Map()),
      under,
      (): Frame => {
        const saddle = saddleIn(under, mount.pivot);
        const y = saddle.y + seat.y - (under.facing === "down" ? raised : 0);
        const at = stepBetween({ x: saddle.x, y }, rider.pivot);
        const frame = reframed(own, movedBy(cell, at));
        const reins = reinsOf(frame, under, corner, mount.plan);
        // On the diagonal a large head would hide a small rider's face.
        const top = posedTwin(under.facing) === "down_side" ? frame.head.y + frame.head.height - corner.y : 0;
        return {
          ...frame,
          mount: {
            ...corner,
            frame: under,
            top: Math.max(0, top),
            reins,
            aiming,
            ...sidesOf(frame, rider.plan),
          },
        };
      },
    );

  const still = firstFramesOf(standingAnimation(mount.animations));
  const animations = rider.animations.map((own): Animation => {
    const gait = gaitUnder(own.name, mount.animations);
    const { strips: ofMount } = motionUnder(own, mount.animations) ?? still;
    const stepsUnder = (facing: Direction): readonly Step[] =>
      (ofMount.find(({ direction }) => direction === facing) ?? ofMount[0]).steps;
    const stepsOf = ({ direction, steps }: Strip): Step[] => {
      const aiming = releases(steps) ? shooting : undefined;
      if (!gait)
        return steps.map((step, position) => ({
          ...step,
          frame: join(step.frame, inStep(steps, stepsUnder(step.frame.facing))[position].frame, aiming),
        }));
      return stepsUnder(direction).map((step, position, { length }) => {
        const { frame } = sharedOut(steps, position, length);
        return { ...step, frame: join(frame, step.frame) };
      });
    };
    const { loop, speed, speeds } = gait ?? { loop: own.loop };
    const strips = own.strips.map((strip) => ({ ...strip, steps: stepsOf(strip) }));
    return { ...own, loop, speed, speeds, strips };
  });
  const { width, height } = cell;
  // The mount's camera knows how long its steps are.
  const camera = { ...rider.camera, views: mount.camera.views };
  return { ...rider, width, height, pivot, camera, animations, mount };
}

/** From the pivot, in whole pixels. A half goes toward the pivot, so that twin facings agree. */
export function saddleIn({ anchors }: Pick<Frame, "anchors">, pivot: Point): Point {
  const { x, y } = stepBetween(pivot, anchors[SADDLE]);
  return { x: Math.sign(x) * Math.ceil(Math.abs(x) - 0.5) + 0, y: Math.round(y) };
}

/** From the pivot. It holds both cells wherever the saddle goes, so that it is the same whichever frames a pack has. */
function cellFor(mount: Mount, rider: Template, seat: Point): Box {
  const { saddles } = mount;
  const lifted = {
    x: saddles.x - rider.pivot.x,
    y: saddles.y - rider.pivot.y + seat.y - MOST_RAISED,
    width: saddles.width + rider.width - 1,
    height: saddles.height + rider.height - 1 + MOST_RAISED,
  };
  const all = unionOf(lifted, movedBy(boxOf(mount), stepBetween(mount.pivot, ORIGIN)));
  const half = Math.max(-all.x, all.x + all.width);
  return { ...all, x: -half, width: 2 * half };
}

/** From the front the mount's head hides the seat, so a rider whose face it would hide too can be drawn higher. */
function headroom(under: Frame | undefined, rider: Frame | undefined, scale: number): number {
  if (!under || !rider) return 0;
  const chin = rider.head.y + rider.head.height - rider.anchors.hip.y - SEAT_HEIGHT * scale;
  return clamp(Math.round(chin - (under.head.y - under.anchors[SADDLE].y)) + CHEST_SHOWN, 0, MOST_RAISED);
}

/** Depth alone would sink the near leg in the flank, and the hand on the reins in the mane. */
function sidesOf({ facing, anchors }: Frame, plan: BodyPlan): Pick<FrameMount, "hidden" | "shown"> {
  const parts = (...names: string[]): LabelSet => labelSetOf(plan, names);
  if (isEndOn(facing)) return { hidden: 0, shown: parts(FIGURE) };
  const far = looksLeft(facing) ? "r" : "l";
  const hidden = parts(`leg_${far}`, `foot_${far}`);
  const beyond = anchors[REIN_OF_HAND[`hand_${far}`]] ? 0 : parts(`arm_${far}`, `hand_${far}`);
  return { hidden, shown: parts(FIGURE) & ~hidden & ~beyond };
}

/** To the nearer hand that holds them, or seen end-on to each. With no hand free, they lie before the saddle. */
function reinsOf(rider: Frame, under: Frame, corner: Point, plan: BodyPlan): Point[] {
  const { anchors, facing, label } = under;
  const bit = anchors[REINS] ?? anchors.mouth;
  if (!bit) return [];
  const hands = Object.values(REIN_OF_HAND).flatMap((name) => rider.anchors[name] ?? []);
  const held = isEndOn(facing) || hands.length === 0 ? hands : [cheapest(hands, ({ depth }) => -depth)];
  const saddle = anchors[SADDLE];
  const ends = held.map((hand) => stepBetween(corner, hand));
  if (ends.length === 0 && !isEndOn(facing)) ends.push({ x: saddle.x, y: saddle.y - SEAT_HEIGHT });

  const line = ends.flatMap((end) => hanging(bit, end));
  if (posedTwin(facing) === "side" || posedTwin(facing) === "down_side") return onePerPlace(line);
  // Otherwise they pass behind the head. If that looks straight at us, all that showed on the body would be specks.
  const { head } = under;
  const isHeadOn = facing === "down" && Math.abs(bit.x - head.x - head.width / 2) < head.width / 8;
  const hiding = labelSetOf(plan, isHeadOn ? [FIGURE] : plan.headParts.filter((part) => part !== "neck"));
  return onePerPlace(line).filter(({ x, y }) => !hasLabel(hiding, label[indexIn(boxOf(under), x, y)]));
}

function hanging(from: Point, to: Point): Point[] {
  const pixel = ({ x, y }: Point): Point => ({ x: Math.floor(x), y: Math.floor(y) });
  const sag = Math.floor(distance(from, { x: to.x, y: from.y }) / REIN_SLACK);
  // They run along the jaw before they rise, or they would cross the eye.
  const middle = pixel({ x: (from.x + to.x) / 2, y: Math.max((from.y + to.y) / 2 + sag, from.y) });
  return [...lineBetween(pixel(from), middle), ...lineBetween(middle, pixel(to))];
}
