import { type Signal, useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { edition } from "../state/folder.ts";

export interface Latest<Result> {
  /** The last result, which stays while the next is worked out. */
  readonly result?: Result;
  readonly error?: string;
  readonly isBusy: boolean;
}

/**
 * Does some work whenever its inputs change, while it is wanted. Changes that come meanwhile are taken as one.
 * Work that has failed is done again when a file changes.
 */
export function useLatest<Result>(
  isWanted: boolean,
  work: () => Promise<Result>,
  inputs: readonly unknown[],
): Signal<Latest<Result>> {
  const latest = useSignal<Latest<Result>>({ isBusy: true });
  const turn = useRef(Promise.resolve());
  const triedAt = useRef(edition.peek());
  if (latest.value.error !== undefined) triedAt.current = edition.value;
  useEffect(() => {
    if (!isWanted) return undefined;
    let isCurrent = true;
    latest.value = { ...latest.value, isBusy: true };
    turn.current = turn.current.then(async () => {
      if (!isCurrent) return;
      const outcome = await work().then(
        (result) => ({ result }),
        (error: Error) => ({ error: error.message }),
      );
      if (isCurrent) latest.value = { ...outcome, isBusy: false };
    });
    return () => {
      isCurrent = false;
    };
  }, [isWanted, triedAt.current, ...inputs]);
  return latest;
}
