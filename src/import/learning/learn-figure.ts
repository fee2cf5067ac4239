import { Random } from "../../base/random.ts";
import { decide } from "../deciding/decide.ts";
import { isSymmetricView, type TrainingExample } from "../labels/figure.ts";
import { ARMS, HUMAN } from "../labels/humanoid-parts.ts";
import { isWholeKey, type LabellingState } from "../labels/state.ts";
import { distort, mirrorExample } from "./distort.ts";
import type { Forest } from "./forest.ts";
import { HUMAN_SAMPLING, learnForest } from "./samples.ts";
import { swingArm, withArmMargin } from "./swing-arm.ts";

const SIZE = { examples: 480, pixelsAnExample: 100, trees: 12, pixelsATree: 20_000 };
/** How far the figure is stretched and leant from one example to the next. */
const SWAY = 0.15;
const CHANCE_OF_SWING = 0.75;

/** A forest that knows this artist's figure, and where this person draws the borders between its parts. */
export function learnFigure(keys: readonly LabellingState[]): Forest {
  const random = new Random(3);
  const examples = keys.map(exampleOf).map(withArmMargin);
  return learnForest(HUMAN_SAMPLING, SIZE, random, (round) => {
    const drawn = examples[round % examples.length];
    let example = isSymmetricView(drawn.figure) && random.chance(0.5) ? mirrorExample(drawn, HUMAN) : drawn;
    for (const [arm, hand] of ARMS) {
      if (random.chance(CHANCE_OF_SWING)) example = swingArm(example, arm, hand, random);
    }
    const stretch = (): number => random.between(1 - SWAY, 1 + SWAY);
    const lean = random.between(-SWAY, SWAY);
    return distort(example, { width: stretch(), head: 1, torso: stretch(), legs: stretch(), lean });
  });
}

/** A few strokes alone would teach that every pixel is their part, so the guess fills in around them. */
function exampleOf(state: LabellingState): TrainingExample {
  return isWholeKey(state) ? paintedExample(state) : { figure: state.figure, label: decide(state).label };
}

/** A key with labels only where a person has painted. */
export function paintedExample(state: LabellingState): TrainingExample {
  const { figure, painted, positions } = state;
  return {
    figure,
    label: decide(state).label.map((label, index) => (painted[positions[index]] ? label : 0)),
  };
}
