import type { Point } from "../../pixels/geometry.ts";
import { facingAtYaw, looksLeft, twinOf, yawOf } from "../../template/facing.ts";
import { isSymmetricView, mirrorFigure } from "../labels/figure.ts";
import { HEAD } from "../labels/humanoid-parts.ts";
import type { LabellingState } from "../labels/state.ts";
import { mirroredIndex } from "../planes.ts";
import { inputsOf } from "./inputs.ts";
import { askNetwork, type Network } from "./network.ts";
import { pyramidOf } from "./pyramid.ts";

/** One way to show a figure to the network. Each errs differently, so their mean errs less. */
interface Glance {
  /** Degrees from the facing that the frame is filed under. */
  readonly turn: number;
  /** Against the network's coarser grids. */
  readonly shift: Point;
  /** Only a view from the front or the back can be. */
  readonly isMirrored: boolean;
}

const GLANCES: readonly Glance[] = [
  { turn: 0, shift: { x: 0, y: 0 }, isMirrored: false },
  { turn: 0, shift: { x: 3, y: 5 }, isMirrored: true },
];
/** In a blow, the whole body may swing away from its facing. */
const TURNED_GLANCES: readonly Glance[] = [
  { turn: 45, shift: { x: 6, y: 3 }, isMirrored: false },
  { turn: -45, shift: { x: 5, y: 6 }, isMirrored: true },
];
/** The mean belief in each pixel's likeliest part, below which a figure in action is also tried as turned. */
const SURE = 0.75;

/** A belief for each pixel of a figure, from what its kind look like in general. */
export function guessParts(network: Network, state: LabellingState, isPlain: boolean): Float32Array {
  const { figure, allowed, painted, parts } = state;
  const sums = new Float32Array(allowed.length * parts.count);
  // What matches the standing head is half of a person, and tells nothing of the rest.
  const open = figure.pixels.filter((_, position) => painted[position] || allowed[position] !== 1 << HEAD);
  if (open.length === 0) return sums;
  for (const glance of GLANCES) addGuess(sums, network, state, open, isPlain, glance);

  let likeliest = 0;
  for (let at = 0; at < sums.length; at += parts.count)
    likeliest += Math.max(...sums.subarray(at, at + parts.count));
  const more = isPlain || likeliest >= SURE * open.length * GLANCES.length ? [] : TURNED_GLANCES;
  for (const glance of more) addGuess(sums, network, state, open, isPlain, glance);
  return sums.map((sum) => sum / (GLANCES.length + more.length));
}

function addGuess(
  sums: Float32Array,
  network: Network,
  { figure, positions, parts: { count, twinParts } }: LabellingState,
  open: Int32Array,
  isPlain: boolean,
  glance: Glance,
): void {
  const { width } = figure;
  const facing = facingAtYaw(yawOf(figure.facing) + glance.turn);
  const headFacing = figure.headFacing === figure.facing ? facing : figure.headFacing;
  const turned = { ...figure, facing, headFacing };
  // The network knows no figure that looks left.
  const isMirrored = looksLeft(facing) || (glance.isMirrored && isSymmetricView(turned));
  const seen = isMirrored ? { ...mirrorFigure(turned), facing: twinOf(facing) } : turned;
  const pixels = isMirrored ? open.map((index) => mirroredIndex(index, width)) : open;
  const points = [...pixels].map((index) => ({
    x: (index % width) + glance.shift.x,
    y: Math.floor(index / width) + glance.shift.y,
  }));
  const found = askNetwork(network, pyramidOf(points), inputsOf(seen, pixels, isPlain), count);
  for (const [cell, index] of open.entries())
    for (let part = 0; part < count; part++)
      sums[positions[index] * count + part] += found[cell * count + (isMirrored ? twinParts[part] : part)];
}
