import { mapValues } from "../../base/lists.ts";
import { add, roundEvenly, scale } from "../../pixels/vector.ts";
import { type Facing, isEndOn } from "../../template/facing.ts";
import type { Proportions } from "../../template/proportions.ts";
import type { Build, JointPiece, Skeleton } from "../model.ts";
import type { StampSets } from "../stamps.ts";
import { physiqueOf, proportionsFor } from "./physique.ts";
import { scaleStamp } from "./scale-stamp.ts";

/** In pixels of fill: a thinner leg or tail is mostly outline. */
const THINNEST = 2;
/** Under this size, two legs of that width would run together. */
const TINY = 0.7;
/** From this width a tube stays odd or even, so that it is still in the middle when seen end-on. */
const CENTRED_FROM = 5;

/** A build with no spine, in the proportions that apply to it. */
export function withShape(build: Build, skeleton: Skeleton, proportions: Proportions): Build {
  const taken: Proportions = Object.fromEntries(
    proportionsFor(skeleton).map((key) => [key, proportions[key]]),
  );
  const { size = 1, leg_length: legLength = 0, bulk = 0 } = taken;
  if (size === 1 && legLength === 0 && bulk === 0) return build;
  const limbs = mapValues(build.limbs, (limb, kind) => {
    const stands = skeleton.limbs.some((one) => one.kind === kind && one.stands);
    return {
      ...limb,
      root: add(scale(limb.root, size), [bulk / 2, 0, 0]),
      length: Math.max(1, limb.length * size + (stands ? legLength : 0)),
      widths: limb.widths.map((width) => thickened(width, size, stands ? legBulkOf(bulk) : 0)),
    };
  });
  return { ...build, limbs, shape: { size, legLength, bulk } };
}

export function legBulkOf(bulk: number): number {
  return Math.trunc(bulk / 2);
}

/** A tube's width at some size, with some pixels more. */
export function thickened(width: number, size: number, more: number): number {
  const scaled = width < CENTRED_FROM ? Math.round(width * size) : sameParity(width, width * size);
  return Math.max(Math.min(width, thinnestAt(size)), scaled + more);
}

/** Every stamp at a creature's size, with the trunk and the feet as thick as its bulk makes them. */
export function shapedStamps(sets: StampSets, skeleton: Skeleton, build: Build): StampSets {
  if (!build.shape && build.stamps_size === undefined) return sets;
  const { size: wanted = 1, bulk = 0 } = build.shape ?? {};
  const { trunk, feet } = physiqueOf(skeleton);
  return mapValues(sets, (set, file) => {
    const size = build.stamps[file] ? wanted / (build.stamps_size ?? 1) : wanted;
    const isIn = (pieces: readonly JointPiece[]): boolean => pieces.some(({ stamps }) => stamps === file);
    const swell = isIn(trunk) ? bulk : 0;
    return mapValues(set, (drawings = {}) =>
      Object.fromEntries(
        Object.entries(drawings).map(([facing, stamp]) => {
          if (isIn(feet)) {
            const width = thickened(stamp.width, size, legBulkOf(bulk));
            const height = Math.max(thinnestAt(size), Math.round(stamp.height * size));
            return [
              facing,
              scaleStamp(stamp, { width, height }, [width / stamp.width, height / stamp.height]),
            ];
          }
          // Only a trunk that is seen end-on gets wider: from the side, that would be longer.
          const more = [isEndOn(facing as Facing) ? 2 * roundEvenly(swell / 2) : 0, swell];
          const [across, down] = [stamp.width, stamp.height].map((side, axis) => {
            const length = Math.max(1, sameParity(side, side * size) + more[axis]);
            // Stamps that share a middle must grow alike, whatever the size of their grids.
            return { length, factor: more[axis] === 0 ? size : length / side };
          });
          const grid = { width: across.length, height: down.length };
          return [facing, scaleStamp(stamp, grid, [across.factor, down.factor])];
        }),
      ),
    );
  });
}

function thinnestAt(size: number): number {
  return size < TINY ? 1 : THINNEST;
}

/** The nearest length to `wanted` that is odd if `length` is. */
function sameParity(length: number, wanted: number): number {
  return length + 2 * Math.round((wanted - length) / 2);
}
