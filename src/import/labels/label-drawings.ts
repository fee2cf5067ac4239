import { remembered } from "../../input/remembered.ts";
import { twinOf } from "../../template/facing.ts";
import { Anatomy } from "./anatomy.ts";
import { type Drawing, lightMeter } from "./drawing.ts";
import { featuresOf } from "./features.ts";
import type { Stature } from "./figure.ts";
import { askForest } from "./forest.ts";
import { believe, inCell, type Labelling, withPaintedExtras } from "./labelling.ts";
import { learnFigure } from "./learn-figure.ts";
import { addKinds } from "./part-table.ts";
import { HUMAN } from "./parts.ts";
import { shareOutProfile } from "./profile.ts";
import { propagate } from "./propagate.ts";
import type { ReferencePose } from "./references.ts";
import { startStudy } from "./start-study.ts";
import { isWholeKey, type Study } from "./study.ts";

/** What is learnt from the sheet itself counts this much, beside 1 for what bodies look like in general. */
const TAUGHT_WEIGHT = { painted: 1.5, guessed: 0.4 } as const;

const anatomies = new WeakMap<readonly ReferencePose[], Anatomy>();

/** Labels every drawing of a humanoid together, from what bodies look like and from the keys among them. */
export function labelDrawings(
  given: readonly Drawing[],
  stature: Stature,
  references: readonly ReferencePose[],
  onSpread?: () => void,
): Labelling[] {
  const drawings = given.map((drawing) => withPaintedExtras(drawing, HUMAN));
  const lightOf = lightMeter(drawings);
  const keyed = new Set(
    drawings.filter(({ key, isPlain }) => key && isPlain).flatMap(({ facing }) => [facing, twinOf(facing)]),
  );
  const studies = drawings.map((drawing) => ({
    ...startStudy(drawing, lightOf(drawing), stature, HUMAN),
    isBareGuess: drawing.isPlain && !keyed.has(drawing.facing),
  }));
  const [{ figure }] = studies;
  const anatomy = remembered(anatomies, references, () => new Anatomy(references));
  const general = anatomy.forestFor({ ...figure.stature, headHeight: figure.head.height });

  const keys = studies.filter(({ isKey }) => isKey);
  const teachers = [...keys, ...standingGuesses(studies)];
  for (const teacher of teachers) {
    believe(teacher, askForest(general, featuresOf(teacher.figure)));
    if (teacher.isBareGuess) shareOutProfile(teacher);
  }
  const particular = learnFigure(teachers);
  const wholeKeys = keys.filter(isWholeKey).length;
  const weight =
    TAUGHT_WEIGHT.guessed +
    ((TAUGHT_WEIGHT.painted - TAUGHT_WEIGHT.guessed) * wholeKeys) / Math.max(1, teachers.length);
  for (const study of studies) {
    const features = featuresOf(study.figure);
    const beliefs = askForest(general, features);
    const learnt = askForest(particular, features);
    for (let at = 0; at < beliefs.length; at += HUMAN.count) addKinds(HUMAN, beliefs, at, learnt, at, weight);
    believe(study, beliefs);
  }
  onSpread?.();
  propagate(studies, anatomy.poses);
  studies.filter(({ isBareGuess }) => isBareGuess).forEach(shareOutProfile);
  return studies.map((study, number) => inCell(study, drawings[number]));
}

/** In a facing with no key, the guess for the figure at rest is the best that there is to learn from. */
function standingGuesses(studies: readonly Study[]): Study[] {
  const plain = studies.filter(({ isBareGuess }) => isBareGuess);
  return [...new Map(plain.toReversed().map((study) => [study.figure.facing, study])).values()];
}
