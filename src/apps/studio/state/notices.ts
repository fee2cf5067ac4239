import { signal } from "@preact/signals";

export interface Notice {
  readonly text: string;
  readonly isError: boolean;
}

const SHOWN_MS = 4000;

/** News fades by itself. An error stays until it is closed, or the user has gone on to something that works. */
export const notice = signal<Notice | undefined>(undefined);

/** @param stays for news that the user may need later, such as where a backup is. */
export function tell(text: string, { stays = false } = {}): void {
  const news = { text, isError: false };
  notice.value = news;
  if (stays) return;
  setTimeout(() => {
    if (notice.value === news) notice.value = undefined;
  }, SHOWN_MS);
}

/** Does what the user asked for, and shows why if it fails. If it succeeds, any earlier error is out of date. */
export async function attempt<T>(action: () => Promise<T>): Promise<T | undefined> {
  const earlier = notice.peek();
  return attemptUnasked(async () => {
    const result = await action();
    withdrawError(earlier);
    return result;
  });
}

/** For work that the user did not ask for, whose success says nothing of their last error. Being stopped is no failure. */
export async function attemptUnasked<T>(action: () => Promise<T>): Promise<T | undefined> {
  try {
    return await action();
  } catch (error) {
    const { name, message } = error as Error;
    if (name !== "AbortError") notice.value = { text: message, isError: true };
    return undefined;
  }
}

export function withdrawError(shown: Notice | undefined): void {
  if (shown?.isError && notice.peek() === shown) notice.value = undefined;
}
