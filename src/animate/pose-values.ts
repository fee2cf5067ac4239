// A pose as a flat list of the keys that a frame's table could give it, which can be compared key by key.

import { isSame } from "../base/toml.ts";
import type { TomlValue } from "../base/toml-text.ts";
import { type Vector, ZERO } from "../pixels/vector.ts";
import { NO_STAMP, type Skeleton } from "../rig/model.ts";
import { NONE, type Reach, type RigPose } from "../rig/pose/model.ts";

/** By dotted key, such as `lean`, `tail_tip`, `stamp.face` or `hand_r.bend`. */
export type PoseValues = Map<string, TomlValue>;

/** A limb's `at` and `to` displace one another, so they are one value, under this name. */
export const PLACE = "place";
export type LimbPlace = { readonly at: Vector } | { readonly to: Vector };

/** What is written to take back a key that is inherited. The rest cannot be taken back. */
const NEUTRAL: Readonly<Record<string, TomlValue>> = {
  spin: 0,
  head_spin: 0,
  floor: false,
  clear_head: false,
  altitude: 0,
  ripple: 0,
  hold: NONE,
  acts: NONE,
};
const NEUTRAL_REACH = { nudge: ZERO, shrug: 0, layer: 0, grip: false, flip: false, shorten: 1, free: false };

export function valuesOf(pose: RigPose, { spine, joints, pieces }: Skeleton): PoseValues {
  const { at, nudge, stamp, widths, edge, limbs, isLeftHanded: _, ...rest } = pose;
  const values: PoseValues = new Map(Object.entries(NEUTRAL));
  const take = (prefix: string, table: object): void => {
    for (const [key, value] of Object.entries(table))
      if (value !== undefined) values.set(prefix + key, value);
  };
  take("", rest);
  for (const name of spine ? ["hip", "head"] : []) values.set(name, at[name] ?? ZERO);
  for (const { name } of joints) {
    values.set(name, at[name] ?? ZERO);
    values.set(`nudge.${name}`, nudge[name] ?? [0, 0]);
  }
  for (const { name, stamps, group } of pieces) {
    values.set(`${stamps ? "stamp" : "widths"}.${name}`, stamps ? (stamp[name] ?? NO_STAMP) : widths[name]);
    if (name === group) values.set(`edge.${name}`, edge[name] ?? "none");
  }
  for (const [name, reach] of Object.entries(limbs)) take("", Object.fromEntries(valuesOfReach(name, reach)));
  return values;
}

export function valuesOfReach(limb: string, reach: Reach): PoseValues {
  const { at, to, follow: _, isClockwise: __, ...rest } = reach;
  const fields = [...Object.entries(NEUTRAL_REACH), [PLACE, to ? { to } : { at }], ...Object.entries(rest)];
  return new Map(fields.flatMap(([key, value]) => (value === undefined ? [] : [[`${limb}.${key}`, value]])));
}

/** The keys of `wanted` that `values` does not have so. */
export function differing(values: PoseValues, wanted: PoseValues): string[] {
  return [...wanted].flatMap(([key, value]) => (isSame(values.get(key), value) ? [] : key));
}

/** Without the noise of adding tenths, and never −0. */
export function tidy(value: number): number {
  return Math.round(value * 1000) / 1000 + 0;
}
