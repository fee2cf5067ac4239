import { bestOf } from "../base/lists.ts";

/** A worker's part of a list of jobs. */
interface Share {
  next: number;
  end: number;
}

/**
 * Runs every job, one at a time on each worker. A worker gets neighbours in the list, which may be cheaper one
 * after another. After a failure no job is begun, and the error is thrown once those under way have ended.
 */
export async function shareOut<Job, Worker>(
  jobs: readonly Job[],
  workers: readonly Worker[],
  run: (worker: Worker, job: Job) => Promise<void>,
): Promise<void> {
  const startOf = (index: number): number => Math.floor((jobs.length * index) / workers.length);
  const shares = workers.map((_, index): Share => ({ next: startOf(index), end: startOf(index + 1) }));
  const errors: unknown[] = [];
  await Promise.all(
    shares.map(async (share, index) => {
      while (errors.length === 0 && (sizeOf(share) > 0 || refill(share, shares)))
        await run(workers[index], jobs[share.next++]).catch((error) => errors.push(error));
    }),
  );
  if (errors.length > 0) throw errors[0];
}

function sizeOf({ next, end }: Share): number {
  return end - next;
}

/** Moves the far half of the largest share into an empty one. False if there is nothing left. */
function refill(empty: Share, shares: readonly Share[]): boolean {
  const largest = bestOf(shares, sizeOf);
  if (sizeOf(largest) === 0) return false;
  empty.end = largest.end;
  empty.next = largest.end - Math.ceil(sizeOf(largest) / 2);
  largest.end = empty.next;
  return true;
}
