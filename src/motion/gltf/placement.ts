import { add, cross, dot, FORWARD, RIGHT, scale, UP, type Vector, ZERO } from "../../pixels/vector.ts";

/** Where a bone is, and where its own three axes point. They carry its scale. */
export interface Placement {
  readonly origin: Vector;
  readonly axes: readonly [x: Vector, y: Vector, z: Vector];
}

export const UNMOVED: Placement = { origin: ZERO, axes: [RIGHT, UP, FORWARD] };

type Numbers = readonly number[];

/** @param rotation a quaternion, as x, y, z and w. */
export function placementOf(translation: Numbers, rotation: Numbers, size: Numbers): Placement {
  const length = Math.hypot(...rotation) || 1;
  const [x, y, z, w] = rotation.map((part) => part / length);
  return {
    origin: [translation[0], translation[1], translation[2]],
    axes: [
      scale([1 - 2 * (y * y + z * z), 2 * (x * y + z * w), 2 * (x * z - y * w)], size[0]),
      scale([2 * (x * y - z * w), 1 - 2 * (x * x + z * z), 2 * (y * z + x * w)], size[1]),
      scale([2 * (x * z + y * w), 2 * (y * z - x * w), 1 - 2 * (x * x + y * y)], size[2]),
    ],
  };
}

/** @param matrix four columns of four. */
export function placementIn(matrix: Numbers): Placement {
  const column = (first: number): Vector => [matrix[first], matrix[first + 1], matrix[first + 2]];
  return { origin: column(12), axes: [column(0), column(4), column(8)] };
}

/** A direction of the bone's own, as its parent sees it. */
export function carry({ axes }: Placement, [x, y, z]: Vector): Vector {
  return add(add(scale(axes[0], x), scale(axes[1], y)), scale(axes[2], z));
}

export function within(parent: Placement, { origin, axes: [x, y, z] }: Placement): Placement {
  return {
    origin: add(parent.origin, carry(parent, origin)),
    axes: [carry(parent, x), carry(parent, y), carry(parent, z)],
  };
}

export function inverseOf({ origin, axes: [x, y, z] }: Placement): Placement {
  const volume = dot(x, cross(y, z)) || 1;
  const [a, b, c] = [cross(y, z), cross(z, x), cross(x, y)].map((row) => scale(row, 1 / volume));
  const column = (axis: number): Vector => [a[axis], b[axis], c[axis]];
  const turned: Placement = { origin: ZERO, axes: [column(0), column(1), column(2)] };
  return { ...turned, origin: scale(carry(turned, origin), -1) };
}
