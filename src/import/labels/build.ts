import { clamp } from "../../pixels/geometry.ts";
import type { Facing } from "../../template/facing.ts";
import { Tone } from "../../template/tone.ts";
import { clearestFacing, figureBounds, type HeadShape } from "../head-shapes.ts";
import { type Plane, spanOfRow, widthOfRow } from "../planes.ts";

/** The standing figure's measurements below the head, in pixels. */
export interface Build {
  readonly torsoLength: number;
  readonly legLength: number;
  /** Inside the outline. By facing, since a body is narrower from the side. */
  readonly torsoWidths: ReadonlyMap<Facing, number>;
  /** How far right of the head's middle the trunk's middle stands, by facing. */
  readonly trunkOffsets: ReadonlyMap<Facing, number>;
}

/** The torso takes between these shares of the height under the head. */
const TORSO_SHARE = [0.45, 0.66] as const;

/** Of the width across the chest, arms included. */
const TRUNK_SHARE = 0.5;

export function measureBuild(
  standing: ReadonlyMap<Facing, Plane>,
  heads: ReadonlyMap<Facing, HeadShape>,
): Build {
  const clearest = clearestFacing(standing);
  const front = standing.get(clearest) as Plane;
  const bounds = figureBounds(front);
  const neckY = bounds.y + (heads.get(clearest) as HeadShape).height;
  const bodyLength = Math.max(2, bounds.y + bounds.height - neckY);
  const [shortest, longest] = TORSO_SHARE.map((share) => Math.round(share * bodyLength));
  const torsoLength = clamp(crotchRow(front, neckY, bodyLength) - neckY, shortest, longest);
  const legLength = Math.max(1, bodyLength - torsoLength);

  // Arms hide the torso's own edges, but it is about as wide as the thighs together.
  const thighRows = [1, 2, 3].map((step) => neckY + torsoLength + Math.floor((step * legLength) / 5));
  const hipWidth = Math.max(3, Math.min(...thighRows.map((y) => widthOfRow(front, y))));
  const torsoWidths = new Map<Facing, number>();
  const trunkOffsets = new Map<Facing, number>();
  for (const [facing, figure] of standing) {
    const { y } = figureBounds(figure);
    const { height, skullRows } = heads.get(facing) as HeadShape;
    const chestY = y + height + Math.floor(torsoLength * 0.55);
    const chestWidth = widthOfRow(figure, chestY);
    const isProfile = facing.startsWith("side");
    torsoWidths.set(
      facing,
      Math.max(2, isProfile ? chestWidth - 2 : Math.min(hipWidth - 2, chestWidth * TRUNK_SHARE)),
    );
    trunkOffsets.set(facing, middleOfRow(figure, chestY) - middleOfRow(figure, y + (skullRows >> 1)));
  }
  return { torsoLength, legLength, torsoWidths, trunkOffsets };
}

function middleOfRow(figure: Plane, y: number): number {
  const span = spanOfRow(figure, y);
  return span ? (span.left + span.right) / 2 : figure.width / 2;
}

/** The first row of the gap or line between the legs. */
function crotchRow(figure: Plane, neckY: number, bodyLength: number): number {
  const middle = middleOfRow(figure, neckY + (bodyLength >> 1));
  const isParted = (y: number): boolean =>
    [Math.floor(middle), Math.ceil(middle)].some((x) => {
      const tone = figure.values[y * figure.width + x];
      return tone === Tone.none || tone === Tone.ink;
    });
  let y = neckY + bodyLength;
  while (y > neckY && isParted(y - 1)) y--;
  return y;
}
