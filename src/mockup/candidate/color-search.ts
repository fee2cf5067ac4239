import { cheapest } from "../../base/lists.ts";
import { remembered } from "../../base/remembered.ts";
import { blueOf, greenOf, type Rgba, redOf, rgba } from "../../pixels/color.ts";
import { clamp } from "../../pixels/geometry.ts";

const CHANNELS = [redOf, greenOf, blueOf];
const DIRECTIONS = [1, -1].flatMap((sign) => [
  [sign, 0, 0],
  [0, sign, 0],
  [0, 0, sign],
  [sign, sign, sign],
]);

/** An opaque colour, made a channel at a time. */
export function colorByChannel(
  levelOf: (channel: (color: Rgba) => number, position: number) => number,
): Rgba {
  const [red, green, blue] = CHANNELS.map((channel, position) => clamp(levelOf(channel, position), 0, 255));
  return rgba(red, green, blue);
}

/**
 * The cheapest colour that hill climbing finds, along each channel and along grey, in each size of step in turn.
 * @param radius how far any channel may get from the start.
 */
export function searchColor(
  start: Rgba,
  steps: readonly number[],
  costOf: (color: Rgba) => number,
  radius = 255,
): Rgba {
  const costs = new Map<Rgba, number>();
  let best = start;
  for (const step of steps) {
    for (let before = -1; before !== best; ) {
      before = best;
      const moves = DIRECTIONS.map((direction) =>
        colorByChannel((channel, position) =>
          clamp(
            channel(before) + direction[position] * step,
            channel(start) - radius,
            channel(start) + radius,
          ),
        ),
      );
      best = cheapest([best, ...moves], (color) => remembered(costs, color, () => costOf(color)));
    }
  }
  return best;
}
