import { HUMANOID, hasLabel } from "../../template/body-plan.ts";
import { patchesOf } from "../planes.ts";
import { bestOf } from "../scores.ts";
import { Light } from "./figure.ts";
import { completeHands, reclaimFeet, reclaimHands } from "./hands.ts";
import { normalise, PART_COUNT, TWINS } from "./parts.ts";
import { settleSides } from "./sides.ts";
import { isSettled, type Study } from "./study.ts";

/** Planes of the figure. */
export interface Decision {
  readonly label: Uint8Array;
  /** How firmly the label was believed, from 0 to 1. */
  readonly confidence: Float32Array;
}

const ROUNDS = 2;
const PULL = { beside: 0.4, diagonal: 0.12 } as const;
/** A difference in light that halves the bond between two pixels. */
const SHADE_STEP = 30;
/** Agreeing with neighbours wears thin parts away, so those get a start. */
const FAVOURS = Float32Array.from(HUMANOID.parts, ({ name }) => (/^(arm|hand)_/.test(name) ? 1.25 : 1));
/** As a share of the standing body's area. */
const LARGEST_SPECK = 0.015;

/** A label for each pixel, in regions that follow the drawing's lines and shades and have no specks. */
export function decide(study: Study): Decision {
  const { figure, beliefs } = study;
  const agreed = agreeWithNeighbours(study);
  const label = new Uint8Array(figure.light.length);
  for (const [position, index] of figure.pixels.entries()) label[index] = likeliestLabel(agreed, position);
  reclaimFeet(study, label);
  settleSides(study, label);
  absorbSpecks(study, label);
  if (study.isBareGuess) {
    reclaimHands(figure, label);
    completeHands(figure, label);
  }

  const confidence = new Float32Array(label.length);
  for (const [position, index] of figure.pixels.entries()) {
    confidence[index] = beliefs[position * PART_COUNT + label[index] - 1];
  }
  return { label, confidence };
}

/** The kind of part comes first, so that doubt between left and right does not hand a pixel to the torso. */
function likeliestLabel(beliefs: Float32Array, position: number): number {
  const start = position * PART_COUNT - 1;
  let best = 1;
  let most = -1;
  for (let label = 1; label <= PART_COUNT; label++) {
    const own = beliefs[start + label];
    const twin = TWINS[label] === label ? 0 : beliefs[start + TWINS[label]];
    if (twin > own || own + twin <= most) continue;
    most = own + twin;
    best = label;
  }
  return best;
}

/** Mean-field rounds in which each pixel leans toward the neighbours that it is drawn as one with. */
function agreeWithNeighbours(study: Study): Float32Array {
  const { figure, beliefs, positions } = study;
  const { width, height, light, pixels } = figure;
  const agreed = beliefs.slice();
  const support = new Float32Array(PART_COUNT);
  for (let round = 0; round < ROUNDS; round++) {
    for (let count = 0; count < pixels.length; count++) {
      const position = round % 2 === 0 ? count : pixels.length - 1 - count;
      if (isSettled(study, position)) continue;
      const index = pixels[position];
      const x = index % width;
      const y = (index - x) / width;
      support.fill(0);
      for (let nextY = Math.max(0, y - 1); nextY <= Math.min(height - 1, y + 1); nextY++) {
        for (let nextX = Math.max(0, x - 1); nextX <= Math.min(width - 1, x + 1); nextX++) {
          const next = nextY * width + nextX;
          if (next === index || positions[next] < 0) continue;
          const bond =
            bondOf(light[index], light[next]) * (nextX === x || nextY === y ? PULL.beside : PULL.diagonal);
          for (let part = 0; part < PART_COUNT; part++)
            support[part] += bond * agreed[positions[next] * PART_COUNT + part];
        }
      }
      const start = position * PART_COUNT;
      for (let part = 0; part < PART_COUNT; part++) {
        const backing = 1 + support[part];
        agreed[start + part] = beliefs[start + part] * FAVOURS[part] * backing * backing;
      }
      normalise(agreed, start);
    }
  }
  return agreed;
}

/** An outline follows the fill that it encloses, but fill takes little notice of a line or of another shade. */
function bondOf(light: number, neighbourLight: number): number {
  const isNeighbourInk = neighbourLight < Light.darkestFill;
  if (light < Light.darkestFill) return isNeighbourInk ? 0.3 : 1;
  return isNeighbourInk ? 0.05 : SHADE_STEP / (SHADE_STEP + Math.abs(light - neighbourLight));
}

/** A crumb of a part, away from the rest of it, joins the likeliest of the parts around it. */
function absorbSpecks({ figure, positions, allowed, painted, beliefs }: Study, label: Uint8Array): void {
  const { width, stature } = figure;
  const largestSpeck = Math.max(1, stature.length * stature.width * LARGEST_SPECK);
  for (let part = 1; part <= PART_COUNT; part++) {
    const patches = patchesOf(figure, (index) => label[index] === part).sort((a, b) => b.length - a.length);
    for (const patch of patches.slice(1)) {
      if (patch.length > largestSpeck || patch.some((index) => painted[positions[index]])) continue;
      const around = patch.flatMap((index) =>
        [index - width, index - 1, index + 1, index + width].map((next) => label[next]),
      );
      const heirs = around.filter(
        (other) =>
          other && other !== part && patch.every((index) => hasLabel(allowed[positions[index]], other)),
      );
      if (heirs.length === 0) continue;
      const heir = bestOf(heirs, (other) =>
        patch.reduce((sum, index) => sum + beliefs[positions[index] * PART_COUNT + other - 1], 0),
      );
      for (const index of patch) label[index] = heir;
    }
  }
}
