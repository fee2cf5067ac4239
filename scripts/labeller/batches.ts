// Writes endless batches of labelled figures to standard output, for train.py to read.

import { once } from "node:events";
import { Random } from "../../src/base/random.ts";
import { inputsOf } from "../../src/import/network/inputs.ts";
import { pyramidOf } from "../../src/import/network/pyramid.ts";
import type { Point } from "../../src/pixels/geometry.ts";
import { animalLessons } from "./animals.ts";
import { peopleLessons } from "./people.ts";

/** Between figures, so that no cell of the coarsest level sees another figure. */
const GAP = 16;

const random = new Random(1);
const nextBatch = (process.argv[2] === "humanoid" ? peopleLessons : animalLessons)(random);

async function send(...arrays: (Float32Array | Int32Array)[]): Promise<void> {
  const bytes = Buffer.concat(
    arrays
      .flatMap(({ length, buffer }) => [Int32Array.of(length).buffer, buffer])
      .map((one) => Buffer.from(one)),
  );
  if (!process.stdout.write(bytes)) await once(process.stdout, "drain");
}

for (;;) {
  const points: Point[] = [];
  const [inputs, parts, weights]: number[][] = [[], [], []];
  let left = 0;
  for (const { figure, label, isPlain, open } of nextBatch()) {
    const top = random.below(8);
    for (const value of inputsOf(figure, open, isPlain && random.chance(0.9))) inputs.push(value);
    for (const index of open) {
      points.push({ x: left + (index % figure.width), y: top + Math.floor(index / figure.width) });
      parts.push(label[index] - 1);
      // So that small figures are not drowned by large ones.
      weights.push(1 / Math.sqrt(open.length));
    }
    left += figure.width + GAP;
  }
  const taps = pyramidOf(points).flatMap(({ around, finer, coarser }) => [around, finer, coarser]);
  await send(
    Float32Array.from(inputs),
    Int32Array.from(parts),
    Float32Array.from(weights),
    ...taps.map(({ cells }) => cells),
  );
}
