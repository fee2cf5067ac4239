import { clamp, type Point } from "../../pixels/geometry.ts";
import { looksLeft } from "../../template/facing.ts";
import { Tone } from "../../template/tone.ts";
import { bestOf, meanOf } from "../tally.ts";
import { labelFor, otherSide, type Pixel, type Pose, type Regions, type Seeds, type Side } from "./pose.ts";

const BRIGHTNESS = new Map<number, number>([
  [Tone.highlight, 1],
  [Tone.base, 1],
  [Tone.blush, 1],
  [Tone.light, 0.7],
  [Tone.shade, 0.35],
]);
/** Degrees from hanging straight down, the likeliest first. */
const SWINGS = [0, 12, 24, 36, 48, 60, 75, 90, 110, 135].flatMap((degrees) => [-degrees, degrees]);
const SWING_COST = 0.004;

/** Seen from the side, the limbs overlap. Artists shade the far ones, so the brighter of a pair is the near one. */
export function seedProfileLimbs(seeds: Seeds, pose: Pose, { torso, arms, legs }: Regions): void {
  // A figure that looks screen-right shows its right side.
  const near: Side = looksLeft(pose.facing) ? "l" : "r";
  const far = otherSide(near);

  const middle = meanOf(legs.map(({ x }) => x));
  const halves = [legs.filter(({ x }) => x < middle), legs.filter(({ x }) => x >= middle)];
  const nearLeg = bestOf(halves, (half) => meanOf(half.map(({ tone }) => brightnessOf(tone))));
  for (const { index } of legs) seeds.set(index, labelFor("leg", far));
  for (const { index } of nearLeg) seeds.set(index, labelFor("leg", near));

  const { shoulder, hand, radius } = findNearArm(pose);
  const isOnArm = (pixel: Pixel, reach: number): boolean => distanceToSegment(pixel, shoulder, hand) <= reach;
  const isOnHandSide = ({ x, y }: Pixel): boolean => x < pose.axisAt(y) === hand.x < pose.axisAt(hand.y);
  for (const pixel of arms) {
    const isNear = pixel.tone !== Tone.ink && (isOnArm(pixel, radius + 1) || isOnHandSide(pixel));
    seeds.set(pixel.index, labelFor("arm", isNear ? near : far));
  }
  for (const pixel of torso) {
    if (isOnArm(pixel, radius)) seeds.set(pixel.index, labelFor("arm", near));
  }
}

function brightnessOf(tone: number): number {
  return BRIGHTNESS.get(tone) ?? 0;
}

/** The near arm is the straight line from the shoulder that is bright along its middle and dark at both edges. */
function findNearArm(pose: Pose): { shoulder: Point; hand: Point; radius: number } {
  const { neckY, hipY, halfWidth, axisAt } = pose;
  const brightness = new Map(pose.pixels.map(({ x, y, tone }) => [`${x},${y}`, brightnessOf(tone)]));
  const at = (x: number, y: number): number => brightness.get(`${Math.round(x)},${Math.round(y)}`) ?? 0;
  // The shadow under the chin is not the edge of an arm.
  const besideAt = (x: number, y: number): number =>
    y < neckY + 1 && Math.abs(x - axisAt(y)) <= halfWidth + 1 ? 1 : at(x, y);
  const backward = looksLeft(pose.facing) ? 1 : -1;
  const length = Math.max(2, (hipY - neckY) * 0.8);
  const radius = Math.max(1, halfWidth * 0.35);

  const candidates = [0.4, 0.7, 0.1].flatMap((setBack) => {
    const shoulder = { x: axisAt(neckY) + backward * halfWidth * setBack, y: neckY + (hipY - neckY) * 0.2 };
    return SWINGS.map((degrees) => {
      const dx = Math.sin((degrees * Math.PI) / 180);
      const dy = Math.cos((degrees * Math.PI) / 180);
      const contrasts = [0.3, 0.45, 0.6, 0.75, 0.9].map((share) => {
        const x = shoulder.x + dx * length * share;
        const y = shoulder.y + dy * length * share;
        const edgeAt = (sign: number): number =>
          Math.min(
            ...[radius, radius + 1].map((reach) => besideAt(x + sign * dy * reach, y - sign * dx * reach)),
          );
        return 1.5 * at(x, y) - (edgeAt(1) + edgeAt(-1)) / 2;
      });
      const hand = { x: shoulder.x + dx * length, y: shoulder.y + dy * length };
      // Rounded, so that the last digit of a sine, which differs between engines, cannot break a tie.
      const score = Math.round(1000 * (meanOf(contrasts) - SWING_COST * Math.abs(degrees)));
      return { shoulder, hand, radius, score };
    });
  });
  return bestOf(candidates, ({ score }) => score);
}

function distanceToSegment(point: Point, from: Point, to: Point): number {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const share = clamp(((point.x - from.x) * dx + (point.y - from.y) * dy) / (dx * dx + dy * dy), 0, 1);
  return Math.hypot(point.x - from.x - share * dx, point.y - from.y - share * dy);
}
