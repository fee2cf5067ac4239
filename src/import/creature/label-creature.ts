import { mean } from "../../base/statistics.ts";
import { hasLabel, labelOf, rootOf } from "../../template/body-plan.ts";
import { looksAway } from "../../template/facing.ts";
import { lightMeter, type SourceDrawing } from "../labels/drawing.ts";
import type { Stature } from "../labels/figure.ts";
import { initialState } from "../labels/initial-state.ts";
import { inCell, type Labelling, setBeliefs } from "../labels/labelling.ts";
import { addKinds, type PartTable } from "../labels/part-table.ts";
import type { LabellingState } from "../labels/state.ts";
import { askForest } from "../learning/forest.ts";
import { paintedExample } from "../learning/learn-figure.ts";
import { propagate } from "../matching/propagate.ts";
import { guessParts } from "../network/guess.ts";
import type { Network } from "../network/network.ts";
import { CERTAIN } from "../review/confidence.ts";
import { creatureFeaturesOf } from "./features.ts";
import { learnCreature } from "./learn.ts";

/** What is learnt from the keys counts this much, beside 1 for the network. */
const LEARNT_WEIGHT = 2;

/**
 * Labels the drawings of any body plan, from the keys among them.
 * @param network one that has learnt the plan, if there is any.
 */
export function labelCreature(
  drawings: readonly SourceDrawing[],
  stature: Stature,
  parts: PartTable,
  network: Network | undefined,
  onSpread?: () => void,
): Labelling[] {
  const isOneLump = parts.count === 2;
  if (isOneLump || (!network && !drawings.some(({ key }) => key)))
    return drawings.map((drawing) => asOnePart(drawing, parts, isOneLump ? CERTAIN : 0));

  const lightOf = lightMeter(drawings);
  const states = drawings.map((drawing) => initialState(drawing, lightOf(drawing), stature, parts));
  const { length } = states[0].figure.stature;
  const guesses = new Map(
    states.map((state, number) => [state, network && guessParts(network, state, drawings[number].isPlain)]),
  );
  const keys = states.filter(({ isKey }) => isKey);
  for (const key of keys) setBeliefs(key, guesses.get(key) ?? sidesByPlace(key));
  const forest = keys.length > 0 ? learnCreature(keys.map(paintedExample), length, parts) : undefined;
  const keyedFacings = new Set(keys.map(({ figure }) => figure.facing));

  for (const state of states) {
    const beliefs = guesses.get(state) ?? new Float32Array(state.beliefs.length);
    const learnt = forest && askForest(forest, creatureFeaturesOf(state.figure));
    for (let at = 0; learnt && at < beliefs.length; at += parts.count) {
      // Where a limb's side shows on the screen depends on the facing.
      if (network && !keyedFacings.has(state.figure.facing))
        addKinds(parts, beliefs, at, learnt, at, 1 / LEARNT_WEIGHT);
      else for (let part = at; part < at + parts.count; part++) beliefs[part] += LEARNT_WEIGHT * learnt[part];
    }
    setBeliefs(state, beliefs);
  }
  onSpread?.();
  propagate(states);
  return states.map((state, number) => inCell(state, drawings[number]));
}

function asOnePart(
  { figure, extras, key }: SourceDrawing,
  { plan, effect }: PartTable,
  sureness: number,
): Labelling {
  const root = labelOf(plan, rootOf(plan).name);
  const label = extras.map((extra, index) => {
    if (figure.values[index] === 0) return extra;
    return key && hasLabel(key[index], effect) ? effect : root;
  });
  return { label, confidence: label.map((value) => (value === root ? sureness : CERTAIN)) };
}

/** For paint in an "either" colour: facing the viewer, the right one of a pair is on the left of the screen. */
function sidesByPlace({ figure, parts, allowed, painted }: LabellingState): Float32Array {
  const beliefs = new Float32Array(allowed.length * parts.count);
  if (figure.facing === "side") return beliefs;
  const columnOf = (position: number): number => figure.pixels[position] % figure.width;
  for (const limbs of parts.limbs.values()) {
    const positions = [...allowed.keys()].filter(
      (position) => painted[position] && allowed[position] & limbs,
    );
    const middle = mean(positions.map(columnOf));
    for (const position of positions) {
      const isRight = columnOf(position) < middle !== looksAway(figure.facing);
      for (let part = 0; part < parts.count; part++)
        beliefs[position * parts.count + part] = Number(hasLabel(parts.rightSide, part + 1) === isRight);
    }
  }
  return beliefs;
}
