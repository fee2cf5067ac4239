import { availableParallelism } from "node:os";
import { join } from "node:path";
import type { Problem } from "../../../base/problem.ts";
import { memberName } from "../../../crowd/member.ts";
import { shareOut } from "../../../crowd/shares.ts";
import { alignPivots, type Portrait } from "../../../pixels/align-pivots.ts";
import { contactSheet } from "../../../pixels/contact-sheet.ts";
import type { CrowdOrder } from "../../../project/crowd-plan.ts";
import { RECIPE_FILE } from "../../../project/loading/recipes.ts";
import { Outputs } from "../../../project/writing/outputs.ts";
import { pngFile } from "../../../project/writing/pictures.ts";
import { nodeHost } from "../node-host.ts";
import type { CrowdMaker } from "./maker.ts";
import { programDigest } from "./receipt.ts";
import { CrowdThread } from "./thread.ts";

export interface CrowdOptions extends CrowdOrder {
  readonly count: number;
  /** Make only every `of`th member. The shards 1 to `of`, or 0 to `of` − 1, make up the whole. */
  readonly shard?: { readonly index: number; readonly of: number };
  /** How many threads make members. Default: one for each core, up to two, and none for a small crowd. */
  readonly workers?: number;
  readonly onProgress?: (done: number, total: number) => void;
}

export interface CrowdResult {
  readonly members: readonly string[];
  /** How many of them an earlier run had finished. */
  readonly kept: number;
  readonly overview: string;
  readonly warnings: readonly Problem[];
}

const OVERVIEW = { name: "overview.png", members: 256, scale: 3 };
/** Recipes are held, and sorted, this many at a time. */
const RUN_LENGTH = 1024;
/** Each worker needs about 300 MB, and takes about as long to warm up as it takes to make this many members. */
const USUAL_WORKERS = { most: 2, membersEach: 16 };

/**
 * Makes a crowd: a folder for each member, with its recipe and its sheets, and one picture of them all.
 * Members that an earlier run finished from the same inputs are kept.
 */
export async function makeCrowd(options: CrowdOptions): Promise<CrowdResult> {
  const { count, shard = { index: 1, of: 1 }, workers, onProgress, ...order } = options;
  const isOwn = (number: number): boolean => (number + 1) % shard.of === shard.index % shard.of;
  // Every shard draws the same overview, so that their outputs together are exactly the whole run's.
  const isPictured = (number: number): boolean => number < OVERVIEW.members;
  const numbers = Array.from({ length: count }, (_, number) => number);
  const own = numbers.filter(isOwn);
  const needed = numbers.filter((number) => isOwn(number) || isPictured(number));

  const outputs = new Outputs(nodeHost, order.out, { job: "crowd", force: order.force });
  // Now, and not after hours of dressing.
  outputs.refuseClashes([{ name: OVERVIEW.name, content: "" }]);

  const warnings: Problem[] = [];
  const members: string[] = [];
  const portraits: Portrait[] = [];
  let [done, kept] = [0, 0];
  onProgress?.(done, own.length);
  const threads = Math.min(workers ?? usualWorkers(order.recipesOnly ? 0 : own.length), needed.length);
  await withMakers(threads, order, async (makers) => {
    if (!order.force) await makers[0].refuseToReplace(own);
    for (let first = 0; first < needed.length; first += RUN_LENGTH) {
      const recipes = await makers[0].recipesOf(needed.slice(first, first + RUN_LENGTH));
      await shareOut(recipes, makers, async (maker, recipe) => {
        const { number } = recipe;
        const job = { recipe, wantsFiles: isOwn(number), wantsPortrait: isPictured(number) };
        const { wasKept, portrait, ...made } = await maker.make(job);
        warnings.push(...made.warnings);
        if (portrait) portraits[number] = portrait;
        if (wasKept) kept++;
        if (!job.wantsFiles) return;
        members[number] = recipe.name;
        onProgress?.(++done, own.length);
      });
    }
  });

  const rows = alignPivots(portraits).map((image) => ({ images: [image] }));
  const columns = Math.ceil(Math.sqrt(rows.length * 1.8));
  outputs.put([pngFile(nodeHost, OVERVIEW.name, contactSheet(rows, { scale: OVERVIEW.scale, columns }))]);
  return {
    members: own.map((number) => members[number]),
    kept,
    overview: outputs.pathOf(OVERVIEW.name),
    warnings: [...warnings, ...outputs.warnings, ...beyondTheCount(order.out, count)],
  };
}

/** Their recipes may have become someone's characters, so they are named and not deleted. */
function beyondTheCount(out: string, count: number): Problem[] {
  let end = count;
  while (nodeHost.isFile(join(out, memberName(end), RECIPE_FILE))) end++;
  const names = [...new Set([count, end - 1].map(memberName))].join(" to ");
  const message = `left over from a larger crowd: ${names}; delete what you do not want`;
  return end > count ? [{ file: out, message }] : [];
}

function usualWorkers(members: number): number {
  if (members < 2 * USUAL_WORKERS.membersEach) return 0;
  return Math.min(
    availableParallelism(),
    USUAL_WORKERS.most,
    Math.floor(members / USUAL_WORKERS.membersEach),
  );
}

/** With no threads, the one maker works on this one. */
async function withMakers(
  threads: number,
  order: CrowdOrder,
  job: (makers: readonly (CrowdMaker | CrowdThread)[]) => Promise<void>,
): Promise<void> {
  const program = programDigest();
  if (threads < 1) {
    // Only now, since a thread that waits for workers has no use for all that this loads.
    const { CrowdMaker } = await import("./maker.ts");
    return job([new CrowdMaker(order, program)]);
  }
  const makers = Array.from({ length: threads }, () => new CrowdThread({ order, program }));
  try {
    await job(makers);
  } finally {
    await Promise.all(makers.map((maker) => maker.close()));
  }
}
