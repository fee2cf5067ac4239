import { cheapest } from "../base/lists.ts";
import { angleBetween } from "../pixels/geometry.ts";
import { type Direction, type Facing, yawOf } from "../template/facing.ts";

/** Of an animation's strips, the one in a facing, or else the one that is turned least from it. */
export function nearestTo<S extends { readonly direction: Direction }>(
  facing: Facing,
  strips: readonly S[],
): S {
  return cheapest(strips, ({ direction }) =>
    direction === "all" ? 180 : Math.abs(angleBetween(yawOf(direction), yawOf(facing))),
  );
}
