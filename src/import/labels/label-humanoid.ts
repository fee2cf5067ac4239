import { trimHands } from "../deciding/hands.ts";
import { featuresOf } from "../learning/features.ts";
import { askForest } from "../learning/forest.ts";
import { learnFigure } from "../learning/learn-figure.ts";
import { propagate } from "../matching/propagate.ts";
import { guessParts } from "../network/guess.ts";
import type { Network } from "../network/network.ts";
import { lightMeter, type SourceDrawing } from "./drawing.ts";
import type { Stature } from "./figure.ts";
import { HUMAN } from "./humanoid-parts.ts";
import { initialState } from "./initial-state.ts";
import { inCell, type Labelling, setBeliefs } from "./labelling.ts";
import { addKinds } from "./part-table.ts";
import { isWholeKey, type LabellingState } from "./state.ts";

/** What is learnt from the keys counts this much, beside 1 for what bodies look like in general. */
const LEARNT_WEIGHT = { whole: 0.6, strokes: 0.3 } as const;
/** The network sees whole limbs, so its guess holds out against patches that only look alike. */
const GUESS_WEIGHT = 3;

/** Labels every drawing of a humanoid together, from what bodies look like and from the keys among them. */
export function labelHumanoid(
  drawings: readonly SourceDrawing[],
  stature: Stature,
  network: Network,
  onSpread?: () => void,
): Labelling[] {
  const lightOf = lightMeter(drawings);
  const states = drawings.map((drawing) => {
    const state = initialState(drawing, lightOf(drawing), stature, HUMAN);
    setBeliefs(state, guessParts(network, state, drawing.isPlain));
    return state;
  });
  learnFromKeys(states);
  onSpread?.();
  propagate(states, GUESS_WEIGHT);
  const labellings = states.map((state, number) => inCell(state, drawings[number]));
  trimHands(labellings, drawings);
  return labellings;
}

/** Keys show where this person draws the borders between parts. Sides are left to the network. */
function learnFromKeys(states: readonly LabellingState[]): void {
  const keys = states.filter(({ isKey }) => isKey);
  if (keys.length === 0) return;
  const forest = learnFigure(keys);
  const weight = keys.some(isWholeKey) ? LEARNT_WEIGHT.whole : LEARNT_WEIGHT.strokes;
  for (const state of states) {
    const { beliefs, figure } = state;
    const learnt = askForest(forest, featuresOf(figure));
    for (let at = 0; at < beliefs.length; at += HUMAN.count) addKinds(HUMAN, beliefs, at, learnt, at, weight);
    setBeliefs(state, beliefs);
  }
}
