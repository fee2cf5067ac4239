import { remembered } from "../../base/remembered.ts";
import { twinOf } from "../../template/facing.ts";
import { shareOutProfile } from "../deciding/profile.ts";
import { featuresOf } from "../learning/features.ts";
import { askForest } from "../learning/forest.ts";
import { humanoidModel } from "../learning/humanoid-model.ts";
import { learnFigure } from "../learning/learn-figure.ts";
import type { ReferencePose } from "../learning/references.ts";
import type { LibraryPose } from "../matching/pose-library.ts";
import { propagate } from "../matching/propagate.ts";
import { thumbnailOf } from "../matching/thumbnail.ts";
import { lightMeter, type SourceDrawing } from "./drawing.ts";
import type { Stature } from "./figure.ts";
import { HUMAN } from "./humanoid-parts.ts";
import { initialState } from "./initial-state.ts";
import { inCell, type Labelling, setBeliefs } from "./labelling.ts";
import { addKinds } from "./part-table.ts";
import { isWholeKey, type LabellingState } from "./state.ts";

/** What is learnt from the sheet itself counts this much, beside 1 for what bodies look like in general. */
const LEARNT_WEIGHT = { painted: 1.5, guessed: 0.4 } as const;

const libraries = new WeakMap<readonly ReferencePose[], LibraryPose[]>();

/** Labels every drawing of a humanoid together, from what bodies look like and from the keys among them. */
export function labelHumanoid(
  drawings: readonly SourceDrawing[],
  stature: Stature,
  references: readonly ReferencePose[],
  onSpread?: () => void,
): Labelling[] {
  const lightOf = lightMeter(drawings);
  const keyed = new Set(
    drawings.filter(({ key, isPlain }) => key && isPlain).flatMap(({ facing }) => [facing, twinOf(facing)]),
  );
  const states = drawings.map((drawing) => ({
    ...initialState(drawing, lightOf(drawing), stature, HUMAN),
    isBareGuess: drawing.isPlain && !keyed.has(drawing.facing),
  }));
  const [{ figure }] = states;
  const general = humanoidModel(references, { ...figure.stature, headHeight: figure.head.height });

  const keys = states.filter(({ isKey }) => isKey);
  const trainingSet = [...keys, ...standingGuesses(states)];
  for (const state of trainingSet) {
    setBeliefs(state, askForest(general, featuresOf(state.figure)));
    if (state.isBareGuess) shareOutProfile(state);
  }
  const particular = learnFigure(trainingSet);
  const wholeKeys = keys.filter(isWholeKey).length;
  const weight =
    LEARNT_WEIGHT.guessed +
    ((LEARNT_WEIGHT.painted - LEARNT_WEIGHT.guessed) * wholeKeys) / Math.max(1, trainingSet.length);
  for (const state of states) {
    const features = featuresOf(state.figure);
    const beliefs = askForest(general, features);
    const learnt = askForest(particular, features);
    for (let at = 0; at < beliefs.length; at += HUMAN.count) addKinds(HUMAN, beliefs, at, learnt, at, weight);
    setBeliefs(state, beliefs);
  }
  onSpread?.();
  const poses = remembered(libraries, references, () =>
    references.map((example) => ({ example, thumbnail: thumbnailOf(example.figure) })),
  );
  propagate(states, poses);
  states.filter(({ isBareGuess }) => isBareGuess).forEach(shareOutProfile);
  return states.map((state, number) => inCell(state, drawings[number]));
}

/** In a facing with no key, the guess for the figure at rest is the best that there is to learn from. */
function standingGuesses(states: readonly LabellingState[]): LabellingState[] {
  const plain = states.filter(({ isBareGuess }) => isBareGuess);
  return [...new Map(plain.toReversed().map((state) => [state.figure.facing, state])).values()];
}
