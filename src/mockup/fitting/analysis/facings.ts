import { type Facing, facingAtYaw, looksLeft, turnBetween, yawOf } from "../../../template/facing.ts";
import type { Landmarks } from "./landmarks.ts";

/** How far off the middle of the head a face lies in a three-quarter view, and in profile. */
const TURNED = 0.17;
const IN_PROFILE = 0.47;

/** The facings that the figures show, where their usual order is clearly wrong; otherwise that order. */
export function guessFacings(usual: readonly Facing[], landmarks: readonly Landmarks[]): Facing[] {
  if (landmarks.every(({ gaze }) => gaze === undefined)) return [...usual];
  const seen = landmarks.map(({ gaze }) => facingOf(gaze));
  // Among several views, a turn of one step is within what a haircut can suggest.
  const tolerance = usual.length === 1 ? 0 : 45;
  const errors = seen.map((facing, view) => turnBetween(facing, usual[view]));
  if (errors.every((error) => error <= tolerance)) return [...usual];
  return seen.map((facing, view) => {
    if (errors[view] <= tolerance) return usual[view];
    // A sheet with no diagonals in its usual order has none in this one.
    if (yawOf(facing) % 90 === 0 || usual.length === 1 || usual.length >= 5) return facing;
    return looksLeft(facing) ? "side_l" : "side";
  });
}

function facingOf(gaze: number | undefined): Facing {
  if (gaze === undefined) return "up";
  const turn = Math.abs(gaze) < TURNED ? 0 : Math.abs(gaze) < IN_PROFILE ? 45 : 90;
  return facingAtYaw(Math.sign(gaze) * turn);
}

/** The positions of the views that show the figure's width, or of all if none does. */
export function broadsideViews(facings: readonly Facing[]): number[] {
  const broadside = [...facings.keys()].filter((view) => yawOf(facings[view]) % 180 !== 90);
  return broadside.length > 0 ? broadside : [...facings.keys()];
}
