import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { InputError } from "../../../base/problem.ts";
import type { MemberRecipe } from "../../../project/crowd-plan.ts";
import { codePath } from "../package-root.ts";
import type { CrowdMaker, MadeMember, MemberJob } from "./maker.ts";
import type { Answer, Request, WorkerData } from "./worker.ts";

const WORKER = codePath("hosts", "node", "crowd", "worker.js");
/** Far more than a member needs, but under these V8 collects sooner than it grows. */
const RESOURCE_LIMITS = { maxYoungGenerationSizeMb: 12, maxOldGenerationSizeMb: 512 };

/** A `CrowdMaker` on a thread of its own. Ask one thing of it at a time. */
export class CrowdThread implements Pick<CrowdMaker, Request["method"]> {
  private readonly worker: Worker;

  constructor(workerData: WorkerData) {
    this.worker = new Worker(WORKER, { workerData, execArgv: [], resourceLimits: RESOURCE_LIMITS });
  }

  refuseToReplace(numbers: readonly number[]): Promise<void> {
    return this.ask({ method: "refuseToReplace", argument: numbers });
  }

  recipesOf(numbers: readonly number[]): Promise<MemberRecipe[]> {
    return this.ask({ method: "recipesOf", argument: numbers });
  }

  make(job: MemberJob): Promise<MadeMember> {
    return this.ask({ method: "make", argument: job });
  }

  async close(): Promise<void> {
    await this.worker.terminate();
  }

  private async ask<Result>(request: Request): Promise<Result> {
    this.worker.postMessage(request);
    const [answer] = (await once(this.worker, "message")) as [Answer];
    if ("problems" in answer) throw new InputError(answer.problems);
    return answer.result as Result;
  }
}
