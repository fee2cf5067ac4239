import { HEAD } from "../labels/humanoid-parts.ts";
import type { LabellingState } from "../labels/state.ts";
import { inputsOf } from "./inputs.ts";
import { askNetwork, type Network } from "./network.ts";
import { pyramidOf } from "./pyramid.ts";

/** A belief for each pixel of a figure, from what its kind look like in general. */
export function guessParts(network: Network, state: LabellingState, isPlain: boolean): Float32Array {
  const { figure, allowed, painted, positions, parts } = state;
  const beliefs = new Float32Array(allowed.length * parts.count);
  // What matches the standing head is half of a person, and tells nothing of the rest.
  const open = figure.pixels.filter((_, position) => painted[position] || allowed[position] !== 1 << HEAD);
  if (open.length === 0) return beliefs;
  const points = [...open].map((index) => ({ x: index % figure.width, y: Math.floor(index / figure.width) }));
  const found = askNetwork(network, pyramidOf(points), inputsOf(figure, open, isPlain), parts.count);
  for (const [cell, index] of open.entries())
    beliefs.set(found.subarray(cell * parts.count, (cell + 1) * parts.count), positions[index] * parts.count);
  return beliefs;
}
