import { expect, test } from "vitest";
import { fuzz, SLOW_TARGETS, TARGETS } from "./fuzz.ts";

const RUNS = [
  ...Object.entries(TARGETS).map(([name, target]) => [name, target, 200] as const),
  ...Object.entries(SLOW_TARGETS).map(([name, target]) => [name, target, 40] as const),
];

test.each(RUNS)("mutated %s give a result or a located error", (_, target, count) => {
  const { results, faults } = fuzz(target, count);
  expect([...faults.values()]).toEqual([]);
  expect(results).toBeGreaterThan(0);
  expect(results).toBeLessThan(count);
});
