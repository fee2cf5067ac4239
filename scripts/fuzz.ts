// npx tsx scripts/fuzz.ts [TARGET...] [--count N] [--seed N]
import { parseArgs } from "node:util";
import { unknownName } from "../src/base/suggest.ts";
import { fuzz, SLOW_TARGETS, TARGETS } from "../test/safety/fuzz.ts";

const options = {
  count: { type: "string", default: "100000" },
  seed: { type: "string", default: "1" },
} as const;
const { values, positionals } = parseArgs({ options, allowPositionals: true });
const targets = { ...TARGETS, ...SLOW_TARGETS };

for (const name of positionals.length > 0 ? positionals : Object.keys(targets)) {
  if (!Object.hasOwn(targets, name)) throw new Error(unknownName("target", name, Object.keys(targets)));
  const count = Math.ceil(Number(values.count) / (name in SLOW_TARGETS ? 10 : 1));
  const { results, slowestMs, faults } = fuzz(targets[name], count, Number(values.seed));
  console.log(
    `${name}: ${count} inputs, ${results} results, ${faults.size} faults; the slowest took ${Math.ceil(slowestMs)} ms`,
  );
  for (const fault of faults.values()) console.log(`${fault}\n`);
  if (faults.size > 0) process.exitCode = 1;
}
