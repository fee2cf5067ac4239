import { bestOf } from "../../base/lists.ts";
import type { Random } from "../../base/random.ts";
import { distance, type Point } from "../../pixels/geometry.ts";
import { centreOf } from "../../template/regions.ts";
import { cropExample, drawnPixelsOf, Light, type TrainingExample } from "../labels/figure.ts";
import { TORSO } from "../labels/humanoid-parts.ts";

/** In radians, either way. */
const SWING = { shoulder: 1.9, elbow: 1.7 } as const;
const CHANCE_BEHIND = 0.25;
/** Shares of an arm's length from the shoulder: its elbow, and where its outline starts. */
const ELBOW = 0.45;
const OUTLINE_FROM = 0.3;

/** The example with room around it for an arm at full stretch. */
export function withArmMargin(example: TrainingExample): TrainingExample {
  const { width, height, stature } = example.figure;
  const margin = Math.ceil(stature.length * 0.7);
  return cropExample(example, { x: -margin, y: 0, width: width + 2 * margin, height });
}

/**
 * Cuts an arm out and puts it back in a random pose. A standing figure can then show
 * what this artist's hands look like when they are raised, or held across the chest.
 */
export function swingArm(
  example: TrainingExample,
  arm: number,
  hand: number,
  random: Random,
): TrainingExample {
  const { figure, label: before } = example;
  const { width, height, pixels } = figure;
  const pointOf = (index: number): Point => ({ x: index % width, y: Math.floor(index / width) });
  const isLimb = (index: number): boolean => before[index] === arm || before[index] === hand;
  const [armPoints, handPoints] = [arm, hand].map((part) =>
    [...pixels.filter((index) => before[index] === part)].map(pointOf),
  );
  const fist = centreOf(handPoints);
  if (armPoints.length === 0 || !fist) return example;

  const root = bestOf(armPoints, (point) => distance(point, fist));
  const shoulder = between(root, fist, 0.12);
  const elbow = between(root, fist, ELBOW);
  const length = distance(root, fist);
  const upperTurn = turnAbout(shoulder, random.between(-SWING.shoulder, SWING.shoulder));
  const lowerTurn = turnAbout(elbow, random.between(-SWING.elbow, SWING.elbow));
  const isBehind = random.chance(CHANCE_BEHIND);

  const { light, label } = withoutLimb(example, isLimb);
  const reach = Math.ceil(length * 1.3);
  for (let y = Math.max(0, root.y - reach); y < Math.min(height, root.y + reach); y++) {
    for (let x = Math.max(0, root.x - reach); x < Math.min(width, root.x + reach); x++) {
      const index = y * width + x;
      if (light[index] !== Light.none && isBehind) continue;
      const upper = upperTurn({ x, y });
      for (const from of [upper, lowerTurn(upper)]) {
        const source = Math.round(from.y) * width + Math.round(from.x);
        if (!isLimb(source)) continue;
        const along = distance(from, root) / length;
        if (from === upper ? along > ELBOW + 0.1 : along < ELBOW - 0.1) continue;
        const isRim = along > OUTLINE_FROM && [-width, -1, 1, width].some((step) => !isLimb(source + step));
        light[index] = isRim ? Light.ink : figure.light[source];
        label[index] = before[source];
      }
    }
  }
  return { label, figure: { ...figure, light, pixels: drawnPixelsOf(light) } };
}

/** Where the limb hid the body, the body is filled in; where it was the figure's edge, a new edge is inked. */
function withoutLimb(
  { figure, label: before }: TrainingExample,
  isLimb: (index: number) => boolean,
): { light: Uint8Array; label: Uint8Array } {
  const light = figure.light.slice();
  const label = before.slice();
  for (const start of figure.pixels) {
    if (!isLimb(start) || isLimb(start - 1)) continue;
    let end = start;
    while (isLimb(end)) end++;
    const isInside = before[start - 1] === TORSO && before[end] === TORSO;
    light.fill(isInside ? Light.base : Light.none, start, end);
    label.fill(isInside ? TORSO : 0, start, end);
    for (const edge of isInside ? [] : [start - 1, end]) light[edge] &&= Light.ink;
  }
  return { light, label };
}

function turnAbout(pivot: Point, radians: number): (point: Point) => Point {
  const [cos, sin] = [Math.cos(radians), Math.sin(radians)];
  return ({ x, y }) => ({
    x: pivot.x + (x - pivot.x) * cos - (y - pivot.y) * sin,
    y: pivot.y + (x - pivot.x) * sin + (y - pivot.y) * cos,
  });
}

function between(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}
