import { Random } from "../../base/random.ts";
import { KEPT_LABEL } from "../../template/body-plan.ts";
import { Light } from "../labels/figure.ts";
import { addKinds } from "../labels/part-table.ts";
import { constrain, isSettled, type LabellingState } from "../labels/state.ts";
import { mirroredIndex } from "../planes.ts";
import { matchPatches } from "./patch-match.ts";
import { mostAlike, poseDistance } from "./thumbnail.ts";
import { likestPeers, type MatchableView, viewsOf } from "./views.ts";

/** Ties each open pixel of a drawing to one pixel of another. */
interface Link {
  readonly view: MatchableView<LabellingState>;
  /** Positions in the other state's own `pixels`. */
  readonly partners: Int32Array;
  readonly weights: Float32Array;
}

interface Node {
  readonly view: MatchableView<LabellingState>;
  /** The positions of the pixels that are still to be decided. */
  readonly open: Int32Array;
  readonly guess: Float32Array;
  readonly links: readonly Link[];
  /** How unlike the nearest key it is. The nearer drawings are updated first. */
  readonly distance: number;
}

/** How many other drawings each one is tied to. */
const LINKS = { keys: 4, peers: 5 } as const;
/** Beside the weight of a pixel's first guess: a fairly matched partner, by its kind, and a neighbour, by its own. */
const WEIGHT = { painted: 12, guessed: 3, fill: 1, ink: 0.3 } as const;
/** A mean difference in light. A perfect match weighs about ten times as much. */
const FAIR_MATCH = 15;
const ROUNDS = 4;
const SAME_PARTS = Uint8Array.from({ length: KEPT_LABEL }, (_, part) => part);

/**
 * Lets beliefs flow between pixels that look alike, in any two drawings, and between neighbours that no
 * line divides. Painted pixels never yield, so keys reach far poses by way of the poses between.
 */
export function propagate(states: readonly LabellingState[], guessWeight = 1): void {
  const random = new Random(2);
  const views = states.map((state) => viewsOf(state, state.figure));
  const keyViews = views.flat().filter(({ owner }) => owner.isKey);
  const nodes = views.map(([view], number): Node => {
    const state = view.owner;
    const open = Int32Array.from(state.allowed.keys()).filter((position) => !isSettled(state, position));
    const otherKeys = keyViews.filter((other) => other.owner !== state);
    const keys = mostAlike(view.thumbnail, otherKeys, LINKS.keys);
    const peers = likestPeers(views, number, LINKS.peers);
    const links = [...keys, ...peers].map((other) => linkTo(other, view, open, random));
    const distance = keys.length > 0 ? poseDistance(view.thumbnail, keys[0].thumbnail) : 0;
    return { view, open, guess: state.beliefs.map((belief) => belief * guessWeight), links, distance };
  });
  nodes.sort((a, b) => a.distance - b.distance);
  for (let round = 0; round < ROUNDS; round++) nodes.forEach(updateBeliefs);
}

function linkTo(
  view: MatchableView<LabellingState>,
  from: MatchableView<LabellingState>,
  open: Int32Array,
  random: Random,
): Link {
  const matches = matchPatches(from.described, view.described, open, random);
  const { figure, painted, positions } = view.owner;
  const unmirror = (position: number): number =>
    positions[mirroredIndex(view.described.figure.pixels[position], figure.width)];
  const partners = view.isMirrored ? matches.partners.map(unmirror) : matches.partners;
  const weights = matches.costs.map((cost, slot) => {
    const squared = (cost / FAIR_MATCH) * (cost / FAIR_MATCH);
    return (painted[partners[slot]] ? WEIGHT.painted : WEIGHT.guessed) / (0.1 + squared * squared);
  });
  return { view, partners, weights };
}

/** Each open pixel takes the weighted mean of its first guess, its partners and its neighbours. */
function updateBeliefs({ view: { owner: state, described }, open, guess, links }: Node): void {
  const { beliefs, figure } = state;
  const { count, twinParts } = state.parts;
  const { width, light, pixels } = figure;
  const steps = [-width, -1, 1, width];
  const sum = new Float32Array(count);
  for (let slot = 0; slot < open.length; slot++) {
    const position = open[slot];
    const start = position * count;
    for (let part = 0; part < count; part++) sum[part] = guess[start + part];
    for (const { view, partners, weights } of links) {
      const theirs = view.owner.beliefs;
      const parts = view.isMirrored ? twinParts : SAME_PARTS;
      const from = partners[slot] * count;
      const weight = weights[slot];
      // Where a limb's side shows on the screen depends on the facing.
      if (view.owner.figure.facing !== figure.facing) addKinds(state.parts, sum, 0, theirs, from, weight);
      else for (let part = 0; part < count; part++) sum[part] += weight * theirs[from + parts[part]];
    }
    const index = pixels[position];
    for (const step of steps) {
      const neighbour = described.positions[index + step] ?? -1;
      if (neighbour < 0 || Math.abs(((index + step) % width) - (index % width)) > 1) continue;
      // An outline follows the fill that it encloses, but fill hardly follows a line.
      const weight = light[index + step] < Light.darkestFill ? WEIGHT.ink : WEIGHT.fill;
      for (let part = 0; part < count; part++) sum[part] += weight * beliefs[neighbour * count + part];
    }
    beliefs.set(sum, start);
    constrain(state, position);
  }
}
