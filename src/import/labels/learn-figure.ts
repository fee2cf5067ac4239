import { Random } from "../../input/random.ts";
import { hasLabel } from "../../template/body-plan.ts";
import { decide } from "./decide.ts";
import { distort, mirrorExample } from "./distort.ts";
import { type Example, isSymmetricView } from "./figure.ts";
import { type Forest, growForest } from "./forest.ts";
import { HUMAN, LIMB_ENDS, LIMBS } from "./parts.ts";
import { swingArm, withElbowRoom } from "./puppet.ts";
import { drawSamples, HUMAN_SYLLABUS } from "./samples.ts";
import { isWholeKey, type Study } from "./study.ts";

const LESSONS = 480;
const PIXELS_A_LESSON = 100;
const TREES = 12;
const PIXELS_A_TREE = 20_000;
/** How far the figure is stretched and leant from one lesson to the next. */
const SWAY = 0.15;
const CHANCE_OF_SWING = 0.75;
const ARMS = [...LIMB_ENDS].filter(([limb]) => hasLabel(LIMBS.arms, limb));

/** A forest that knows this artist's figure, and where this person draws the borders between its parts. */
export function learnFigure(teachers: readonly Study[]): Forest {
  const random = new Random(3);
  const examples = teachers.map(exampleOf).map(withElbowRoom);
  const samples = drawSamples(
    HUMAN_SYLLABUS,
    teachers.length > 0 ? LESSONS : 0,
    PIXELS_A_LESSON,
    random,
    (round) => {
      const drawn = examples[round % examples.length];
      let example = isSymmetricView(drawn.figure) && random.chance(0.5) ? mirrorExample(drawn, HUMAN) : drawn;
      for (const [arm, hand] of ARMS) {
        if (random.chance(CHANCE_OF_SWING)) example = swingArm(example, arm, hand, random);
      }
      const stretch = (): number => random.between(1 - SWAY, 1 + SWAY);
      const lean = random.between(-SWAY, SWAY);
      return distort(example, { width: stretch(), head: 1, torso: stretch(), legs: stretch(), lean });
    },
  );
  return growForest(samples, TREES, PIXELS_A_TREE, random);
}

/** A few strokes alone would teach that every pixel is their part, so the guess fills in around them. */
function exampleOf(study: Study): Example {
  const { figure, painted, positions } = study;
  const isWhole = isWholeKey(study);
  return {
    figure,
    label: decide(study).label.map((label, index) => (!isWhole || painted[positions[index]] ? label : 0)),
  };
}
