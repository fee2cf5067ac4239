import { computed, signal } from "@preact/signals";
import { warnBeforeLeaving } from "./leaving.ts";

/** Runs work one piece at a time, in the order given. A piece must not wait for a later one. */
export class Turns {
  private readonly waiting = signal(0);
  private last: Promise<unknown> = Promise.resolve();
  readonly isBusy = computed(() => this.waiting.value > 0);

  take<T>(work: () => T | Promise<T>): Promise<T> {
    this.waiting.value = this.waiting.peek() + 1;
    const turn = this.last.then(work).finally(() => this.waiting.value--);
    this.last = turn.catch(() => undefined);
    return turn;
  }

  async ended(): Promise<void> {
    while (this.isBusy.peek()) await this.last;
  }
}

/** Each save looks at what is unsaved only when its turn has come, so the last state wins. */
export const saves = new Turns();

warnBeforeLeaving(() => saves.isBusy.value);
