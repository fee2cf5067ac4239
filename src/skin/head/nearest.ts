import { type Facing, facingAtYaw, looksAway, looksLeft, twinOf, yawOf } from "../../template/facing.ts";

/** The written grid that dresses a facing. */
interface GridChoice {
  readonly facing: Facing;
  readonly isMirrored: boolean;
}

export type GridSource = "written" | "mirrored" | "nearest" | "none";

/**
 * A facing's own grid, or else its twin's, or else that of a facing one step round. None goes further, since a
 * moustache would then show on the back of the head.
 */
export function gridFor(grids: ReadonlyMap<Facing, unknown>, facing: Facing): GridChoice | undefined {
  const choices = [facing, ...neighboursOf(facing)].flatMap((near): GridChoice[] => [
    { facing: near, isMirrored: false },
    { facing: twinOf(near), isMirrored: true },
  ]);
  return choices.find((choice) => grids.has(choice.facing));
}

export function gridSourceOf(grids: ReadonlyMap<Facing, unknown>, facing: Facing): GridSource {
  const used = gridFor(grids, facing)?.facing;
  if (used === undefined) return "none";
  if (used === facing) return "written";
  return used === twinOf(facing) ? "mirrored" : "nearest";
}

/** A diagonal head is more like the front or the back of it than like the profile. */
function neighboursOf(facing: Facing): Facing[] {
  const toFront = looksLeft(facing) ? 45 : -45;
  const first = looksAway(facing) ? -toFront : toFront;
  return [first, -first].map((turn) => facingAtYaw(yawOf(facing) + turn));
}
