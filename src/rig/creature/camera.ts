import type { Vector } from "../../template/model.ts";
import { add, cosine, rotate, scale, sine, ZERO } from "../vector.ts";
import type { CameraSpec, CreatureSkeleton, Pose } from "./model.ts";

/** A joint in the creature's own [right, up, forward], and on screen in [right, down, near]. */
export interface Spot {
  readonly own: Vector;
  readonly screen: Vector;
}

/** Where a direction of the creature's own points on screen, seen from `pitch` degrees above. */
export function toScreen({ yaw }: Pick<CameraSpec, "yaw">, [right, up, forward]: Vector, pitch = 0): Vector {
  const [sin, cos] = [sine(yaw), cosine(yaw)];
  return rotate([forward * sin - right * cos, -up, right * sin + forward * cos], 2, 1, pitch);
}

/** Finds every joint. A left one is measured outward, as its twin is. */
export function placeJoints({ joints }: CreatureSkeleton, pose: Pose, camera: CameraSpec): Map<string, Spot> {
  const spots = new Map<string, Spot>();
  const ground: Spot = { own: ZERO, screen: [camera.middle, 0, 0] };
  for (const [name, { on, profile }] of joints) {
    const parents = on.length > 0 ? on.map((parent) => spots.get(parent) as Spot) : [ground];
    const middleOf = (key: keyof Spot): Vector =>
      scale(parents.map((parent) => parent[key]).reduce(add), 1 / parents.length);
    const [outward, up, forward] = pose.at[name] ?? ZERO;
    const right = name.endsWith("_l") ? -outward : outward;
    const [forwardX, forwardY] = profile ? [camera.profile, 0] : camera.forward;
    const [nudgeX, nudgeY] = pose.nudge[name] ?? [0, 0];
    const drawn: Vector = [
      right * camera.right[0] + forward * forwardX + nudgeX,
      right * camera.right[1] + forward * forwardY - up + nudgeY,
      toScreen(camera, [right, up, forward])[2],
    ];
    spots.set(name, {
      own: add(middleOf("own"), [right, up, forward]),
      screen: add(middleOf("screen"), drawn),
    });
  }
  return spots;
}

/** The first of `size` whole pixels centred near `middle`. Halves always go one way, so a shift keeps a shape. */
export function firstPixel(middle: number, size: number): number {
  return Math.floor(middle - size / 2 + 0.499);
}
