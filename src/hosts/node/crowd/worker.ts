// A worker thread's program: it calls a `CrowdMaker`'s methods for a `CrowdThread`.

import { parentPort, workerData } from "node:worker_threads";
import { collectingFrom, type Problem } from "../../../base/problem.ts";
import type { CrowdOrder } from "../../../project/crowd-plan.ts";
import { recentComposers, recentTemplates } from "../../../project/loading/recent-bodies.ts";
import { limitItemCache } from "../../../skin/items/cache.ts";
import { CrowdMaker, type MemberJob } from "./maker.ts";

export interface WorkerData {
  readonly order: CrowdOrder;
  readonly program: string;
}

export type Request =
  | { readonly method: "refuseToReplace" | "recipesOf"; readonly argument: readonly number[] }
  | { readonly method: "make"; readonly argument: MemberJob };

/** An error loses its class between threads, so bad input is sent as data. */
export type Answer = { readonly result: unknown } | { readonly problems: readonly Problem[] };

// Like members come together, so little more than the last one's body and items is worth keeping.
recentTemplates.limit = 0;
recentComposers.limit = 0;
limitItemCache(6 * 1024 * 1024);

const { order, program }: WorkerData = workerData;
const maker = new CrowdMaker(order, program);

async function answer({ method, argument }: Request): Promise<Answer> {
  const problems: Problem[] = [];
  const result = await collectingFrom<unknown>(
    problems,
    method === "make" ? maker.make(argument) : maker[method](argument),
  );
  return problems.length > 0 ? { problems } : { result };
}

parentPort?.on("message", async (request: Request) => parentPort?.postMessage(await answer(request)));
