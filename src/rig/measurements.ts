import type { Proportions } from "../template/proportions.ts";
import type { Build, LimbSize, Section, Skeleton } from "./model.ts";
import { resizeFromMiddle } from "./resize.ts";
import { withShape } from "./shape/shape.ts";

const SMALL_SCALE = 0.7;
const LARGE_SCALE = 1.3;
const THINNEST_LIMB = 2;
const SHORTEST_LIMB = 3;
const SMALLEST_TRUNK = 4;
/** In shares of the trunk, from the shoulders: where a belly is fullest, and how far it reaches either way. */
const BELLY = { middle: 0.75, reach: 0.3 };

/** Whether it is too small for a neck, or for lines between its trunk and its limbs. */
export function isSmall({ scale }: Build): boolean {
  return scale < SMALL_SCALE;
}

/** Whether it has room for a line on each side of an arm. */
export function isLarge({ scale }: Build): boolean {
  return scale > LARGE_SCALE;
}

/** Height goes half to the legs and half to the trunk, and the arms keep up. */
export function withProportions(build: Build, skeleton: Skeleton, proportions: Proportions): Build {
  if (!skeleton.spine) return withShape(build, skeleton, proportions);
  const [height, limb_width, torso_width, foot_size, belly] = (
    ["height", "limb_width", "torso_width", "foot_size", "belly"] as const
  ).map((key) => Math.trunc((proportions[key] ?? 0) * build.scale));
  const legGrowth = Math.ceil(height / 2);
  const grow = (size: number, by: number, least: number): number =>
    Math.max(Math.min(size, least), size + by);

  const limbs = Object.entries(build.limbs).map(([kind, size]): [string, LimbSize] => {
    const stands = skeleton.limbs.some((limb) => limb.kind === kind && limb.stands);
    const [outward, up, forward] = size.root;
    const spread = stands
      ? Math.max(torso_width / 4, limb_width / 2)
      : (torso_width + limb_width) / 2 + belly / 4;
    return [
      kind,
      {
        ...size,
        root: [outward + spread, up, forward],
        length: grow(size.length, stands ? legGrowth : Math.round(height / 3), SHORTEST_LIMB),
        widths: size.widths.map((width) => grow(width, limb_width, THINNEST_LIMB)),
        root_depth: size.root_depth && grow(size.root_depth, limb_width, THINNEST_LIMB),
        stamp_growth: Math.max(-1, size.stamp_growth + (stands ? foot_size : Math.max(0, limb_width))),
      },
    ];
  });
  const rows = grow(build.trunk.length, height - legGrowth, SMALLEST_TRUNK);
  const trunk = resizeFromMiddle(build.trunk, rows).map(([width, depth, forward], row): Section => {
    const swell = belly * roundnessAt((row + 0.5) / rows);
    const ahead = Math.round(swell);
    return [
      grow(width, torso_width + 2 * Math.round(swell / 2), SMALLEST_TRUNK),
      grow(depth, Math.trunc(torso_width / 2) + ahead, SMALLEST_TRUNK),
      // The back stays where it is.
      forward + ahead / 2,
    ];
  });
  const hip_height = grow(build.hip_height, legGrowth, SHORTEST_LIMB);
  const stride = build.stride && (build.stride * hip_height) / build.hip_height;
  return { ...build, stride, hip_height, trunk, limbs: Object.fromEntries(limbs) };
}

/** How much of a belly there is at a share of the way down the trunk, from 0 to 1. */
function roundnessAt(along: number): number {
  return Math.sqrt(Math.max(0, 1 - ((along - BELLY.middle) / BELLY.reach) ** 2));
}
