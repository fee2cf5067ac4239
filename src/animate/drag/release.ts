// A stance's hold, or a grip on the other hand's weapon, decides where a limb is whatever its own keys say.

import { isSame } from "../../base/toml.ts";
import type { TomlValue } from "../../base/toml-text.ts";
import { add, dot, subtract, type Vector, ZERO } from "../../pixels/vector.ts";
import type { Reach } from "../../rig/pose/model.ts";
import type { SolvedJoint } from "../../rig/solve/joints.ts";
import type { Facing } from "../../template/facing.ts";
import type { PoseDraft } from "../draft.ts";
import type { Changes } from "../frame-edit.ts";
import type { PlacedFrame } from "../placed.ts";
import { type LimbPlace, PLACE, type PoseValues, valuesOfReach } from "../pose-values.ts";
import { Grab, type Spot, writable } from "./grab.ts";

/** A hold that passes on less than this share of a hand's move has that hand to itself. */
const LEAST_FOLLOWED = 0.5;
const PROBE: Vector = [0, 1, 0];
const GRIP_STEPS = 5;

/**
 * The draft with a limb made `free` where it stands, if one of its keys would otherwise change nothing.
 * @param field of its reach, as `PoseValues` names it.
 */
export function released(draft: PoseDraft, spot: Spot, limb: string, field: string): PoseDraft {
  const grab = new Grab(draft, spot, limb);
  const facings = spot.isOneFacing ? [spot.facing] : draft.actor.facings;
  // In each facing, the limb that the same key moves.
  const grabs = facings.map((facing) => {
    const own = { ...spot, facing, isOneFacing: true };
    return new Grab(draft, own, draft.keyName(spot.position, facing, grab.key));
  });
  if (grabs.every((own) => obeys(own, field))) return draft;
  const held = new Map<Facing, PoseValues>(
    grabs.map((own) => [draft.tableFacing(spot.position, own.spot.facing), asHeld(own, field === PLACE)]),
  );
  const keys = new Set([...held.values()].flatMap((values) => [...values.keys()]));
  const changes = [...keys].map((key): [string, Changes[string]] => [
    key,
    (value, facing) => held.get(facing)?.get(key) ?? value,
  ]);
  return draft.withText(grab.write(Object.fromEntries(changes)));
}

function reachIn({ spot, draft, posed }: Grab, placer = draft.placer): Reach {
  return placer.poser.writtenAt(spot.position, placer.posedAs(spot.facing)).limbs[posed];
}

function obeys(grab: Grab, field: string): boolean {
  const key = `${grab.key}.${field}`;
  const before = reachIn(grab);
  if (field !== PLACE) {
    const probe: TomlValue = field === "stamp" ? "" : [0.01, 0.02, 0.03];
    return isSame(reachIn(grab, grab.placerWith({ [key]: () => probe }))[field as keyof Reach], probe);
  }
  const after = reachIn(grab, grab.placerWith({ [key]: (place) => shifted(place as LimbPlace, PROBE) }));
  const moved = subtract(after.to ?? after.at, before.to ?? before.at);
  return (before.grip ?? false) === false && dot(moved, PROBE) >= LEAST_FOLLOWED;
}

export function shifted(place: LimbPlace, by: Vector): LimbPlace {
  return "to" in place ? { to: writable(add(place.to, by)) } : { at: writable(add(place.at, by)) };
}

/** The keys that put a limb where it is now, with no help. */
function asHeld(grab: Grab, letsGo: boolean): PoseValues {
  const reach = reachIn(grab);
  const { at, to, grip = false } = reach;
  const placed = { ...reach, at: writable(at, 0.1), to: to && writable(to, 0.1), free: true };
  const own = letsGo && grip !== false ? { ...placed, grip: false, to: placeOfGrip(grab, placed) } : placed;
  return valuesOfReach(grab.key, own);
}

/** The `to` that takes a hand to where it grips. That moves a wrist by about as much as itself, so a few steps find it. */
function placeOfGrip(grab: Grab, reach: Reach): Vector {
  const positionIn = ({ figure }: PlacedFrame): Vector =>
    (figure.joints.get(grab.posed) as SolvedJoint).position;
  const { scale } = grab.draft.actor.body.build;
  const side = grab.posed.endsWith("_l") ? -1 : 1;
  let to = ZERO;
  for (let step = 0; step < GRIP_STEPS; step++) {
    const values = [...valuesOfReach(grab.key, { ...reach, grip: false, to })];
    const tried = grab.tryOut(Object.fromEntries(values.map(([key, value]) => [key, () => value])));
    const [right, up, forward] = subtract(positionIn(grab.start), positionIn(tried));
    to = add(to, [(right * side) / scale, up / scale, forward / scale]);
  }
  return writable(to, 0.5);
}
