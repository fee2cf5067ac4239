import { hasLabel, KEPT_LABEL, labelsIn, NO_LABEL } from "../../template/body-plan.ts";
import { twinOf } from "../../template/facing.ts";
import { Tone } from "../../template/tone.ts";
import { CERTAIN } from "../confidence.ts";
import type { Anatomy } from "./anatomy.ts";
import { decide } from "./decide.ts";
import { type Drawing, lightMeter } from "./drawing.ts";
import { featuresOf } from "./features.ts";
import type { Stature } from "./figure.ts";
import { askForest } from "./forest.ts";
import { learnFigure } from "./learn-figure.ts";
import { addKinds, EFFECT, PART_COUNT, TWINS } from "./parts.ts";
import { shareOutProfile } from "./profile.ts";
import { propagate } from "./propagate.ts";
import { startStudy } from "./start-study.ts";
import { constrain, isWholeKey, type Study } from "./study.ts";

/** Planes of a drawing's cell. */
export interface Labelling {
  readonly label: Uint8Array;
  /** From 0 to `CERTAIN`. */
  readonly confidence: Uint8Array;
}

/** What is learnt from the sheet itself counts this much, beside 1 for what bodies look like in general. */
const TAUGHT_WEIGHT = { painted: 1.5, guessed: 0.4 } as const;

/** Labels every drawing of a sheet together, from what bodies look like and from the keys among them. */
export function labelDrawings(given: readonly Drawing[], stature: Stature, anatomy: Anatomy): Labelling[] {
  const drawings = given.map(withPaintedExtras);
  const lightOf = lightMeter(drawings);
  const keyed = new Set(
    drawings.filter(({ key, isPlain }) => key && isPlain).flatMap(({ facing }) => [facing, twinOf(facing)]),
  );
  const studies = drawings.map((drawing) =>
    startStudy(drawing, lightOf(drawing), stature, keyed.has(drawing.facing)),
  );
  const [{ figure }] = studies;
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
    for (let at = 0; at < beliefs.length; at += PART_COUNT) addKinds(beliefs, at, learnt, at, weight);
    believe(study, beliefs);
  }
  propagate(studies, anatomy.poses);
  studies.filter(({ isBareGuess }) => isBareGuess).forEach(shareOutProfile);
  return studies.map((study, number) => inCell(study, drawings[number]));
}

/** A person has the last word on what is the body, and what is a weapon or a smear. */
function withPaintedExtras(drawing: Drawing): Drawing {
  const { key, tone, figure } = drawing;
  if (!key) return drawing;
  const extras = drawing.extras.map((label, index) => {
    if (key[index] === 0) return label;
    if (hasLabel(key[index], KEPT_LABEL)) return KEPT_LABEL;
    return label === EFFECT && hasLabel(key[index], EFFECT) ? EFFECT : NO_LABEL;
  });
  const values = tone.map((value, index) => (extras[index] ? Tone.none : figure.values[index] || value));
  return { ...drawing, extras, figure: { ...figure, values } };
}

/** In a facing with no key, the guess for the figure at rest is the best that there is to learn from. */
function standingGuesses(studies: readonly Study[]): Study[] {
  const plain = studies.filter(({ isBareGuess }) => isBareGuess);
  return [...new Map(plain.toReversed().map((study) => [study.figure.facing, study])).values()];
}

function believe(study: Study, beliefs: Float32Array): void {
  study.beliefs.set(beliefs);
  for (let position = 0; position < study.allowed.length; position++) constrain(study, position);
}

function inCell(study: Study, { figure, extras, key }: Drawing): Labelling {
  const decision = decide(study);
  const label = extras.slice();
  const confidence = new Uint8Array(label.length).fill(CERTAIN);
  for (let index = 0; index < label.length; index++) {
    if (figure.values[index] === Tone.none) continue;
    const own = study.indexOf(index);
    label[index] = study.isFlipped ? TWINS[decision.label[own]] : decision.label[own];
    confidence[index] = Math.round(decision.confidence[own] * CERTAIN);
    // A large figure is labelled at a coarser grain than it was painted at.
    if (key?.[index] && !hasLabel(key[index], label[index])) label[index] = labelsIn(key[index])[0];
  }
  return { label, confidence };
}
