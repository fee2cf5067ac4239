import { nodeHost } from "../src/hosts/node/node-host.ts";
import { standingViews } from "../src/mockup/candidate/standing.ts";
import { compareOutfit } from "../src/mockup/compare.ts";
import { trimmed } from "../src/mockup/score/overlay.ts";
import { scoreSweptRules } from "../src/mockup/tune/rules/sweep.ts";
import { openRecipe } from "../src/project/mockup/compare.ts";
import { type Benchmark, type Figure, medianMs } from "./measure.ts";

const PLAIN_CLOTHES = `
[palette]
skin = "#c98a5e"
hair = "#e0379a"
jacket = "#3f4d78"
trim = "#f67a26"
trousers = "#5c5866"
[parts]
"head+body" = "skin"
upper = "jacket"
legs = "trousers"
[[wear]]
item = "undercut"
colors = { hair = "hair" }
`;

const RUNS = 3;

/** A plainly dressed figure against the courier's standing frames, on one thread. */
export const tuning: Benchmark = async () => {
  const courier = await openRecipe(nodeHost, "courier");
  const mockup = standingViews(courier.outfit).map(({ facing, image }) => ({
    facing,
    image: trimmed(image),
  }));
  const outfit = await courier.compile(PLAIN_CLOTHES);
  const sweeps = [8, 3].map((count): Figure => {
    const comparison = compareOutfit(outfit, { views: mockup.slice(0, count) });
    return [
      `sweep, each candidate scored on ${count} views`,
      rateOf(() => scoreSweptRules(comparison).length),
    ];
  });
  const comparing = medianMs(() => compareOutfit(outfit, { views: mockup }), 9);
  return [...sweeps, ["dress and compare 8 views", `${comparing.toFixed(1)} ms`]];
};

/** By the clock and by the processor's time, which differ on a busy machine. */
function rateOf(sweep: () => number): string {
  const candidates = sweep();
  const clock = performance.now();
  const processor = process.cpuUsage();
  for (let run = 0; run < RUNS; run++) sweep();
  const { user, system } = process.cpuUsage(processor);
  const rate = (seconds: number): number => Math.round((RUNS * candidates) / seconds);
  const byClock = rate((performance.now() - clock) / 1000);
  return `${byClock} a second, ${rate((user + system) / 1e6)} a CPU-second, of ${candidates}`;
}
