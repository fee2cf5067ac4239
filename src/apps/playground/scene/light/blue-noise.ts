import { randomAt } from "../../../../base/random.ts";
import { createField, type ScalarField } from "./field.ts";

export const NOISE_SIDE = 64;
const SPREAD = 1.6;
const REACH = 6;

/**
 * A tile of thresholds from 0 to 1 in which near values lie far apart, so that a dither has no clumps and no
 * pattern. Each pixel in turn goes to the emptiest place left: the last stage of Ulichney's void-and-cluster.
 */
export function blueNoise(): ScalarField {
  const size = { width: NOISE_SIDE, height: NOISE_SIDE };
  const thresholds = createField(size);
  // A little disorder to begin with keeps the first points off a lattice.
  const { values: crowding } = createField(size, (x, y) => randomAt(1, x, y) * 0.01);

  for (let rank = 0; rank < crowding.length; rank++) {
    let emptiest = 0;
    for (let index = 1; index < crowding.length; index++)
      if (crowding[index] < crowding[emptiest]) emptiest = index;
    thresholds.values[emptiest] = rank / crowding.length;
    crowding[emptiest] = Number.POSITIVE_INFINITY;
    for (let dy = -REACH; dy <= REACH; dy++) {
      for (let dx = -REACH; dx <= REACH; dx++) {
        const x = (emptiest + dx + NOISE_SIDE) % NOISE_SIDE;
        const y = (Math.floor(emptiest / NOISE_SIDE) + dy + NOISE_SIDE) % NOISE_SIDE;
        crowding[y * NOISE_SIDE + x] += Math.exp(-(dx * dx + dy * dy) / (2 * SPREAD * SPREAD));
      }
    }
  }
  return thresholds;
}
