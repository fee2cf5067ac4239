import { InputError } from "../../base/problem.ts";
import type { JOBS } from "./jobs/index.ts";
import { type Call, type OnProgress, type Reply, WRITING, type WritePermit } from "./messages.ts";

type Jobs = typeof JOBS;
type JobName = keyof Jobs;
type RequestOf<Name extends JobName> = Parameters<Jobs[Name]>[0];
export type ResultOf<Name extends JobName> = Awaited<ReturnType<Jobs[Name]>>;

interface Pending {
  resolve(result: unknown): void;
  reject(error: Error): void;
  onProgress?: OnProgress;
  isWriting?: boolean;
}

const runners = new Set<Runner>();

/** A worker, started at its first job, that runs jobs in the order given. Bad input rejects with an InputError. */
export class Runner {
  private worker?: Worker;
  private readonly pending = new Map<number, Pending>();
  private calls = 0;

  /** A worker remembers a script or a rig that it could not fetch as missing. The next job starts another. */
  static restartIdle(): void {
    for (const runner of runners) if (runner.pending.size === 0) runner.stop();
  }

  run<Name extends JobName>(
    job: Name,
    request: RequestOf<Name>,
    onProgress?: OnProgress,
  ): Promise<ResultOf<Name>> {
    this.worker ??= this.start();
    const id = this.calls++;
    this.worker.postMessage({ id, job, request } satisfies Call);
    return new Promise((resolve, reject) => this.pending.set(id, { resolve, reject, onProgress }));
  }

  /** Stops the jobs, which reject with an `AbortError` and have written nothing. Once one is writing, it is too late. */
  stop(): void {
    if (![...this.pending.values()].some(({ isWriting }) => isWriting))
      this.end(new DOMException("stopped", "AbortError"));
  }

  /** Ends the worker, and its scratch folder with it. */
  private end(reason: Error): void {
    this.worker?.terminate();
    this.worker = undefined;
    for (const { reject } of this.pending.values()) reject(reason);
    this.pending.clear();
  }

  private start(): Worker {
    runners.add(this);
    const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    worker.addEventListener("message", ({ data }: MessageEvent<Reply>) => this.take(data, worker));
    worker.addEventListener("error", ({ message }) =>
      this.end(new Error(message ?? "the studio's server cannot be reached")),
    );
    return worker;
  }

  private take(reply: Reply, worker: Worker): void {
    const pending = this.pending.get(reply.id);
    if (!pending) return;
    // A job that has to be done again reports its progress again.
    pending.isWriting = "wouldWrite" in reply;
    if ("progress" in reply || "wouldWrite" in reply) {
      pending.onProgress?.("progress" in reply ? reply.progress : { done: 1, stage: WRITING });
      if (pending.isWriting) worker.postMessage({ mayWrite: true } satisfies WritePermit);
      return;
    }
    this.pending.delete(reply.id);
    if ("result" in reply) pending.resolve(reply.result);
    else pending.reject("problems" in reply ? new InputError(reply.problems) : new Error(reply.fault));
  }
}

/** For jobs that end within a blink. Longer work takes a Runner of its own, so that the preview never waits. */
export const quick = new Runner();
