import { range } from "../../base/lists.ts";
import { remembered } from "../../base/remembered.ts";
import { sum } from "../../base/statistics.ts";
import type { Bone, Clip, Property, Track } from "./model.ts";
import { type Placement, placementOf, UNMOVED, within } from "./placement.ts";

/** Where each bone is in the scene. */
export type Posed = (bone: number) => Placement;

/** With no clip, the bones are as the file leaves them. */
export function posedAt(bones: readonly Bone[], clip?: Clip, time = 0): Posed {
  const placed = new Map<number, Placement>();
  const place: Posed = (index) =>
    remembered(placed, index, () => {
      const bone = bones[index];
      const tracks = clip?.tracks.get(index);
      const now = (property: Property): readonly number[] => {
        const track = tracks?.[property];
        return track ? valueAt(track, time, bone[property].length) : bone[property];
      };
      const own = (!tracks && bone.matrix) || placementOf(now("translation"), now("rotation"), now("scale"));
      return within(bone.parent === undefined ? UNMOVED : place(bone.parent), own);
    });
  return place;
}

const QUATERNION = 4;

/** As "Animation Sampler Interpolation Modes" in the glTF 2.0 specification gives it. */
function valueAt({ times, values, interpolation }: Track, time: number, width: number): number[] {
  const isSpline = interpolation === "CUBICSPLINE";
  const entry = (key: number, offset = 0): number[] => {
    const first = (isSpline ? 3 * key + 1 + offset : key) * width;
    return range(first, first + width - 1).map((at) => values[at]);
  };
  const key = lastKeyBy(times, time);
  const span = times[key + 1] - times[key];
  if (interpolation === "STEP" || time <= times[key] || !(span > 0)) return entry(key);
  const t = (time - times[key]) / span;
  const [from, to] = [entry(key), entry(key + 1)];
  if (!isSpline) return width === QUATERNION ? slerp(from, to, t) : blend([from, to], [1 - t, t]);
  const eased = t * t * (3 - 2 * t);
  return blend(
    [from, entry(key, 1), to, entry(key + 1, -1)],
    [1 - eased, span * t * (t - 1) ** 2, eased, span * t * t * (t - 1)],
  );
}

function lastKeyBy(times: ArrayLike<number>, time: number): number {
  let [low, high] = [0, times.length - 1];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (times[middle] <= time) low = middle;
    else high = middle - 1;
  }
  return low;
}

function slerp(from: number[], to: number[], t: number): number[] {
  const closeness = sum(from.map((part, at) => part * to[at]));
  const angle = Math.acos(Math.min(1, Math.abs(closeness)));
  const weight = (share: number): number =>
    angle < 1e-4 ? share : Math.sin(share * angle) / Math.sin(angle);
  return blend([from, to], [weight(1 - t), closeness < 0 ? -weight(t) : weight(t)]);
}

function blend(values: readonly number[][], weights: readonly number[]): number[] {
  return values[0].map((_, part) => sum(values.map((value, at) => value[part] * weights[at])));
}
