// Runs the library's tasks for the page, one at a time, on the files that `host/` provides.
import { InputError } from "../input/problem.ts";
import { mountAll } from "./host/mounts.ts";
import { JOBS } from "./jobs/index.ts";
import type { Call, OnProgress, Reply } from "./messages.ts";

type Job = (request: unknown, onProgress: OnProgress) => unknown;

/** These follow the keyboard, and lose nothing by seeing the folder as it was a moment ago. */
const HURRIED: readonly string[] = ["preview", "explain", "changeLook"];

const mounted = mountAll();
let queue = Promise.resolve();

addEventListener("message", ({ data }: MessageEvent<Call>) => {
  queue = queue.then(() => answer(data));
});

async function answer({ id, job, request }: Call): Promise<void> {
  const reply = (message: Reply): void => postMessage(message);
  try {
    const store = await mounted;
    if (!HURRIED.includes(job)) await store.refresh();
    const run = JOBS[job as keyof typeof JOBS] as Job;
    const result = await run(request, (progress) => reply({ id, progress }));
    await store.flush();
    reply({ id, result });
  } catch (error) {
    reply(
      error instanceof InputError
        ? { id, problems: error.problems }
        : { id, fault: (error as Error).message },
    );
  }
}
