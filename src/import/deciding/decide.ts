import { bestOf } from "../../base/lists.ts";
import { patchesOf } from "../../pixels/regions.ts";
import { hasLabel } from "../../template/body-plan.ts";
import { Light } from "../labels/figure.ts";
import { normalise, type PartTable } from "../labels/part-table.ts";
import { isSettled, type LabellingState } from "../labels/state.ts";
import { settleSides } from "./sides.ts";

/** Planes of the figure. */
export interface LabelDecision {
  readonly label: Uint8Array;
  /** How firmly the label was believed, from 0 to 1. */
  readonly confidence: Float32Array;
}

const ROUNDS = 2;
const PULL = { beside: 0.4, diagonal: 0.12 } as const;
/** A difference in light that halves the bond between two pixels. */
const SHADE_STEP = 30;
/** As a share of the standing body's area. */
const LARGEST_SPECK = 0.015;
/** A hand or a foot amid other parts, with none of its limb beside it, is a mistake up to so many specks in size. */
const STRAY_SPECKS = 3;

/** A label for each pixel, in regions that follow the drawing's lines and shades and have no specks. */
export function decide(state: LabellingState): LabelDecision {
  const { figure, beliefs, parts } = state;
  const agreed = agreeWithNeighbours(state);
  const label = new Uint8Array(figure.light.length);
  for (const [position, index] of figure.pixels.entries())
    label[index] = likeliestLabel(parts, agreed, position);
  settleSides(state, label);
  absorbSpecks(state, label);

  const confidence = new Float32Array(label.length);
  for (const [position, index] of figure.pixels.entries()) {
    confidence[index] = beliefs[position * parts.count + label[index] - 1];
  }
  return { label, confidence };
}

/** The kind of part comes first, so that doubt between left and right does not hand a pixel to the torso. */
function likeliestLabel(parts: PartTable, beliefs: Float32Array, position: number): number {
  const start = position * parts.count - 1;
  let best = 1;
  let most = -1;
  for (let label = 1; label <= parts.count; label++) {
    const own = beliefs[start + label];
    const twin = parts.twins[label] === label ? 0 : beliefs[start + parts.twins[label]];
    if (twin > own || own + twin <= most) continue;
    most = own + twin;
    best = label;
  }
  return best;
}

/** Mean-field rounds in which each pixel leans toward the neighbours that it is drawn as one with. */
function agreeWithNeighbours(state: LabellingState): Float32Array {
  const { figure, beliefs, positions, parts } = state;
  const { width, height, light, pixels } = figure;
  const agreed = beliefs.slice();
  const support = new Float32Array(parts.count);
  for (let round = 0; round < ROUNDS; round++) {
    for (let count = 0; count < pixels.length; count++) {
      const position = round % 2 === 0 ? count : pixels.length - 1 - count;
      if (isSettled(state, position)) continue;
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
          for (let part = 0; part < parts.count; part++)
            support[part] += bond * agreed[positions[next] * parts.count + part];
        }
      }
      const start = position * parts.count;
      for (let part = 0; part < parts.count; part++) {
        const backing = 1 + support[part];
        agreed[start + part] = beliefs[start + part] * backing * backing;
      }
      normalise(parts, agreed, start);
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

/** A crumb of a part, away from the rest of it or from its limb, joins the likeliest of the parts around it. */
function absorbSpecks(
  { figure, parts, positions, allowed, painted, beliefs }: LabellingState,
  label: Uint8Array,
): void {
  const { width, stature } = figure;
  const largestSpeck = Math.max(1, stature.length * stature.width * LARGEST_SPECK);
  for (let part = 1; part <= parts.count; part++) {
    const patches = patchesOf(figure, (index) => label[index] === part).sort((a, b) => b.length - a.length);
    for (const [rank, patch] of patches.entries()) {
      if (patch.length > largestSpeck * STRAY_SPECKS || patch.some((index) => painted[positions[index]]))
        continue;
      const around = patch.flatMap((index) =>
        [index - width, index - 1, index + 1, index + width].map((next) => label[next]),
      );
      const isStray =
        hasLabel(parts.limbEnds, part) &&
        around.every((other) => other && (other === part || !parts.limbMates[part - 1].includes(other - 1)));
      if (!isStray && (rank === 0 || patch.length > largestSpeck)) continue;
      const heirs = around.filter(
        (other) =>
          other && other !== part && patch.every((index) => hasLabel(allowed[positions[index]], other)),
      );
      if (heirs.length === 0) continue;
      const heir = bestOf(heirs, (other) =>
        patch.reduce((sum, index) => sum + beliefs[positions[index] * parts.count + other - 1], 0),
      );
      for (const index of patch) label[index] = heir;
    }
  }
}
