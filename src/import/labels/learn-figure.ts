import { decide } from "./decide.ts";
import { distort, mirrorExample } from "./distort.ts";
import { type Example, isSymmetricView } from "./figure.ts";
import { type Forest, growForest } from "./forest.ts";
import { Random } from "./random.ts";
import { drawSamples } from "./samples.ts";
import type { Study } from "./study.ts";

const LESSONS = 400;
const PIXELS_A_LESSON = 120;
const TREES = 12;
const PIXELS_A_TREE = 20_000;
/** How far the figure is stretched and leant from one lesson to the next. */
const SWAY = 0.15;

/** A forest that knows this artist's figure, and where this person draws the borders between its parts. */
export function learnFigure(teachers: readonly Study[]): Forest {
  const random = new Random(3);
  const examples = teachers.map(exampleOf);
  const samples = drawSamples(teachers.length > 0 ? LESSONS : 0, PIXELS_A_LESSON, random, (round) => {
    const drawn = examples[round % examples.length];
    const example = isSymmetricView(drawn.figure) && random.chance(0.5) ? mirrorExample(drawn) : drawn;
    const stretch = (): number => random.between(1 - SWAY, 1 + SWAY);
    const lean = random.between(-SWAY, SWAY);
    return distort(example, { width: stretch(), head: 1, torso: stretch(), legs: stretch(), lean });
  });
  return growForest(samples, TREES, PIXELS_A_TREE, random);
}

/** Of a key, only what was painted. */
function exampleOf(study: Study): Example {
  const { figure, painted, positions, isKey } = study;
  return {
    figure,
    label: decide(study).label.map((label, index) => (!isKey || painted[positions[index]] ? label : 0)),
  };
}
