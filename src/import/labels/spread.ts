import { NO_LABEL } from "../../template/body-plan.ts";
import { Tone } from "../../template/tone.ts";
import { neighboursOf, type Plane } from "../planes.ts";

const STEP = { fill: 1, ontoInk: 2, offInk: 5, overGap: 9 } as const;

/**
 * Gives each unlabelled pixel the label that reaches it most cheaply. Lines are dear to cross,
 * so a label fills its own outline before it leaks into the next.
 * @param blocked a label that does not spread.
 */
export function spreadLabels(figure: Plane, seeds: Uint8Array, blocked: number): Uint8Array {
  const tones = figure.values;
  const labels = seeds.slice();
  const distances = Float64Array.from(seeds, (label) => (label === NO_LABEL ? Infinity : 0));
  const rounds: number[][] = [
    [...seeds.keys()].filter((index) => seeds[index] !== NO_LABEL && seeds[index] !== blocked),
  ];
  let unreached = tones.filter((tone, index) => tone !== Tone.none && seeds[index] === NO_LABEL).length;

  for (let distance = 0; distance < rounds.length && unreached > 0; distance++) {
    for (const index of rounds[distance] ?? []) {
      if (distances[index] < distance) continue;
      if (distance > 0 && tones[index] !== Tone.none) unreached--;
      for (const next of neighboursOf(figure, index)) {
        const total = distance + stepCost(tones[index], tones[next]);
        if (total >= distances[next]) continue;
        distances[next] = total;
        labels[next] = labels[index];
        rounds[total] ??= [];
        rounds[total].push(next);
      }
    }
  }
  return labels.map((label, index) => (tones[index] === Tone.none ? NO_LABEL : label || blocked));
}

function stepCost(from: number, to: number): number {
  if (to === Tone.none) return STEP.overGap;
  if (to === Tone.ink) return STEP.ontoInk;
  return from === Tone.ink ? STEP.offInk : STEP.fill;
}
