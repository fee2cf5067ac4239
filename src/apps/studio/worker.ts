// Runs the library's tasks for the page, one at a time, over the browser's host.

import { InputError } from "../../base/problem.ts";
import { host } from "./jobs/host.ts";
import { JOBS } from "./jobs/index.ts";
import type { Call, Job, Reply, WritePermit } from "./messages.ts";

/** These follow the keyboard or the scrolling, and lose nothing by seeing the folder as it was a moment ago. */
const HURRIED: readonly string[] = [
  "preview",
  "explain",
  "changeLook",
  "itemThumbnails",
  "coatThumbnails",
  "featureThumbnails",
  "poseFrame",
  "poseFilm",
  "warmUpDrag",
];
const MOST_TRIES = 3;
const UNSETTLED = "cannot write it: another program keeps changing it";

const mounted = host.mount();
const reply = (message: Reply): void => postMessage(message);
let queue = Promise.resolve();
let onPermit: (() => void) | undefined;

addEventListener("message", ({ data }: MessageEvent<Call | WritePermit>) => {
  if ("mayWrite" in data) onPermit?.();
  else queue = queue.then(() => answer(data));
});

async function answer(call: Call): Promise<void> {
  const { id } = call;
  try {
    reply({ id, result: await runWhole(call) });
  } catch (error) {
    reply(
      error instanceof InputError
        ? { id, problems: error.problems }
        : { id, fault: (error as Error).message },
    );
  }
}

/**
 * A job's writes are made together once it has ended, so one that fails or is stopped leaves nothing. If one of
 * those files has changed meanwhile, the job is done again on the folder as it is now.
 */
async function runWhole({ id, job, request }: Call): Promise<unknown> {
  const store = await mounted;
  const run = JOBS[job as keyof typeof JOBS] as Job;
  for (let tries = 1; ; tries++) {
    if (!HURRIED.includes(job)) await store.refresh();
    const { result, writes } = await host.disk.holdingWrites(() =>
      run(request, (progress) => reply({ id, progress })),
    );
    if (writes.length === 0) return result;
    await askToWrite(id);
    const refusal = await store.commit(writes);
    if (!refusal) return result;
    if (refusal.message !== undefined || tries === MOST_TRIES)
      throw new InputError({ file: refusal.path, message: refusal.message ?? UNSETTLED });
  }
}

function askToWrite(id: number): Promise<void> {
  return new Promise((resolve) => {
    onPermit = resolve;
    reply({ id, wouldWrite: true });
  });
}
