import { setFlagsFromString } from "node:v8";

const FLAGS = [
  // A build would spend a third of its time in the optimizing compiler, so that waits longer and inlines less.
  "--interrupt-budget=250000",
  "--max-inlined-bytecode-size-cumulative=150",
  // Each full collection throws away the optimized code of the last character's rules, so there are to be fewer.
  "--heap-growing-percent=300",
];

/** For a build on Node 20, which has no quick optimizing compiler. Later engines have other flags, and less need. */
export function tuneEngine(): void {
  if (!process.versions.v8.startsWith("11.3.")) return;
  for (const flag of FLAGS) setFlagsFromString(flag);
}
