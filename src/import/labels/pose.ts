import { clamp, type Point } from "../../pixels/geometry.ts";
import { HUMANOID, labelOf } from "../../template/body-plan.ts";
import { type Facing, twinOf } from "../../template/facing.ts";
import { Tone } from "../../template/tone.ts";
import type { Plane } from "../planes.ts";
import { meanOf } from "../tally.ts";
import type { Build } from "./build.ts";

export type Side = "r" | "l";

export interface Pixel extends Point {
  readonly index: number;
  readonly tone: number;
}

/** Where an upright figure's trunk stands in one frame. */
export interface Pose {
  readonly facing: Facing;
  /** Everything drawn that is not the head. */
  readonly pixels: readonly Pixel[];
  /** The first row of the torso, the first of the legs, and the last of the feet. */
  readonly neckY: number;
  readonly hipY: number;
  readonly soleY: number;
  readonly halfWidth: number;
  /** The middle of the trunk in a row. */
  axisAt(y: number): number;
}

/** The pixels that are plainly one kind of part, before their sides are known. */
export type Regions = Readonly<Record<"torso" | "arms" | "legs", readonly Pixel[]>>;

/** Labels by pixel index. */
export type Seeds = Map<number, number>;

/** In a crouch or a tuck, the legs keep at least this share of what height is left. */
const LEG_SHARE = 0.28;

export const labelFor = (part: string, side?: Side): number =>
  labelOf(HUMANOID, side ? `${part}_${side}` : part);
export const otherSide = (side: Side): Side => (side === "r" ? "l" : "r");

/** @param chin the middle of the head box's lower edge. */
export function findPose(
  figure: Plane,
  isHead: (index: number) => boolean,
  chin: Point,
  facing: Facing,
  build: Build,
): Pose {
  const pixels = [...figure.values.keys()]
    .filter((index) => figure.values[index] !== Tone.none && !isHead(index))
    .map((index) => ({
      index,
      x: index % figure.width,
      y: Math.floor(index / figure.width),
      tone: figure.values[index],
    }));
  const neckY = chin.y;
  const soleY = Math.max(neckY, pixels.at(-1)?.y ?? 0);
  const hipY = neckY + Math.min(build.torsoLength, Math.round((soleY + 1 - neckY) * (1 - LEG_SHARE)));

  const { torsoWidths, trunkOffsets } = build;
  const width =
    torsoWidths.get(facing) ?? torsoWidths.get(twinOf(facing)) ?? Math.min(...torsoWidths.values());
  const halfWidth = width / 2;
  const neckX = chin.x + (trunkOffsets.get(facing) ?? -(trunkOffsets.get(twinOf(facing)) ?? 0));
  const thighs = pixels.filter(
    ({ x, y }) => y >= hipY && y <= hipY + 1 && Math.abs(x - neckX) <= halfWidth + 2,
  );
  const lean = thighs.length > 0 ? meanOf(thighs.map(({ x }) => x)) - neckX : 0;
  const axisAt = (y: number): number => neckX + lean * clamp((y - neckY) / Math.max(1, hipY - neckY), 0, 1);
  return { facing, pixels, neckY, hipY, soleY, halfWidth, axisAt };
}
