import { mapValues } from "../../base/lists.ts";
import { BLANK } from "../../pixels/grid.ts";
import { add, roundEvenly, ZERO } from "../../pixels/vector.ts";
import { type Build, NO_STAMP, type Shape, type Skeleton, type WholeBody } from "../model.ts";
import type { RigPose } from "../pose/model.ts";
import { drawnCells, type RigStamp, type StampSets } from "../stamps.ts";
import { physiqueOf } from "./physique.ts";
import { scaleStamp } from "./scale-stamp.ts";
import { shapePose } from "./shape-pose.ts";

const USUAL: Shape = { size: 1, legLength: 0, bulk: 0 };
/** Rows from the sole to the shin, in a drawing at its own size. */
const SHIN = 3;
/** The most rows that a drawing at its own size can lose, and still have legs. */
const SPARE_ROWS = 3;

/** How a build's whole-body drawings stand to the shape that is asked of it. */
interface Fit {
  /** The proportions that they have, once they are resized. */
  readonly drawn: Shape;
  readonly shin: number;
  /** Pixels to add. */
  readonly longer: number;
  readonly wider: number;
}

function fitOf(whole: WholeBody, { shape = USUAL, stamps_size = 1 }: Build): Fit {
  const factor = shape.size / stamps_size;
  const [legLength, bulk] = [whole.leg_length, whole.bulk].map((pixels) => Math.round(pixels * factor));
  return {
    drawn: { size: shape.size, legLength, bulk },
    shin: Math.round(SHIN * factor),
    longer: Math.max(shape.legLength - legLength, -Math.round(SPARE_ROWS * factor)),
    wider: 2 * roundEvenly((shape.bulk - bulk) / 2),
  };
}

/** Stamps that are resized already, with the whole-body drawings widened, and lengthened at the shin. */
export function withWholeBodies(sets: StampSets, { pieces }: Skeleton, build: Build): StampSets {
  const { whole } = build;
  const file = pieces.find(({ name }) => name === whole?.piece)?.stamps;
  if (!whole || !file) return sets;
  const fit = fitOf(whole, build);
  const set = mapValues(sets[file], (drawings = {}, name) =>
    whole.lying.includes(name)
      ? drawings
      : mapValues(drawings, (stamp) => stamp && lengthened(widened(stamp, fit.wider), fit)),
  );
  return { ...sets, [file]: set };
}

/** A pose that shows a whole-body drawing, with the head and tail where that drawing needs them. */
export function wholeBodyPose(
  pose: RigPose,
  rest: RigPose,
  skeleton: Skeleton,
  build: Build,
  stride?: number,
): RigPose | undefined {
  const { whole } = build;
  const stamp = (whole && pose.stamp[whole.piece]) ?? NO_STAMP;
  if (!whole || stamp === NO_STAMP || pose.hide.includes(whole.piece)) return undefined;
  const { drawn, longer } = fitOf(whole, build);
  const shaped = shapePose(pose, rest, skeleton, drawn, stride);
  if (whole.lying.includes(stamp)) return shaped;
  const { carriers } = physiqueOf(skeleton);
  const lifted = skeleton.joints
    .filter(({ name, on }) => on.length === 0 && carriers.has(name))
    .map(({ name }) => [name, add(shaped.at[name] ?? ZERO, [0, longer, 0])]);
  return { ...shaped, at: { ...shaped.at, ...Object.fromEntries(lifted) } };
}

function widened(stamp: RigStamp, more: number): RigStamp {
  const width = Math.max(1, stamp.width + more);
  return scaleStamp(stamp, { width, height: stamp.height }, [width / stamp.width, 1]);
}

/** What is above the shin stays where it is from the stamp's middle. */
function lengthened(stamp: RigStamp, { shin, longer }: Fit): RigStamp {
  if (longer === 0) return stamp;
  const { width, height, cells, parts } = stamp;
  const shinRow = Math.max(0, ...drawnCells(stamp).map(({ y }) => y - shin));
  const margin = Math.max(0, longer);
  const sources = Array.from({ length: width * (height + 2 * margin) }, (_, index) => {
    const y = Math.floor(index / width) - margin;
    const row = y <= shinRow + Math.min(0, longer) ? y : Math.max(shinRow, y - longer);
    return row * width + (index % width);
  });
  return {
    width,
    height: height + 2 * margin,
    cells: sources.map((index) => cells[index] ?? BLANK).join(""),
    parts: parts && sources.map((index) => parts[index] ?? ""),
  };
}
