import { existsSync } from "node:fs";
import { availableParallelism } from "node:os";
import { animate } from "./animate.ts";
import { crowd } from "./crowd.ts";
import { details } from "./details.ts";
import { dressing } from "./dressing.ts";
import { fitting } from "./fitting.ts";
import { labelling } from "./labelling.ts";
import { likeness } from "./likeness.ts";
import type { Benchmark } from "./measure.ts";
import { motion } from "./motion.ts";
import { paintings } from "./paintings.ts";
import { playground } from "./playground.ts";
import { rebuilding } from "./rebuilding.ts";
import { scaling } from "./scaling.ts";
import { snapping } from "./snapping.ts";
import { speed } from "./speed.ts";
import { studio } from "./studio.ts";
import { tuning } from "./tuning.ts";

const BENCHMARKS: Record<string, Benchmark> = {
  speed,
  rebuilding,
  scaling,
  dressing,
  crowd,
  snapping,
  labelling,
  fitting,
  details,
  likeness,
  tuning,
  motion,
  paintings,
  playground,
  studio,
  animate,
};

const corpus = [process.env.SPRITESKIN_CORPUS ?? "../shared/corpus"].find(existsSync);
const wanted = process.argv.slice(2);

console.log(`Node ${process.version}, ${process.platform} ${process.arch}, ${availableParallelism()} cores`);
if (!corpus) console.log("No corpus: set SPRITESKIN_CORPUS to measure on artists' templates as well.");
for (const [name, benchmark] of Object.entries(BENCHMARKS)) {
  if (wanted.length > 0 && !wanted.includes(name)) continue;
  console.log(`\n${name}`);
  for (const [what, result] of await benchmark(corpus)) console.log(`  ${what.padEnd(48)} ${result}`);
}
