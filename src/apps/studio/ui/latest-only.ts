import { attemptUnasked, type Notice, notice, withdrawError } from "../state/notices.ts";

/** Runs a job for each value in turn, but skips those that a newer one has overtaken while they waited. */
export function latestOnly<Value = unknown>(job: (value: Value) => Promise<void>): (value: Value) => void {
  let waiting: { value: Value } | undefined;
  let isRunning = false;
  let failure: Notice | undefined;
  return async (value) => {
    waiting = { value };
    if (isRunning) return;
    isRunning = true;
    while (waiting) {
      const next = waiting.value;
      waiting = undefined;
      const isDone = await attemptUnasked(() => job(next).then(() => true));
      if (isDone) withdrawError(failure);
      else failure = notice.peek();
    }
    isRunning = false;
  };
}
