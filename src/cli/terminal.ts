import { formatProblem, type Problem } from "../input/problem.ts";

/** Where a command's output goes. Tests supply their own. */
export interface Terminal {
  out(text: string): void;
  err(text: string): void;
}

/** What a command did, in both of the forms that it can be told. */
export interface Outcome {
  /** Printed for `--json`, as the only document on stdout. */
  readonly json: object;
  /** Printed for people. */
  readonly lines: readonly string[];
  /** Printed for people, on stderr. */
  readonly warnings?: readonly Problem[];
  readonly errors?: readonly Problem[];
}

export function printOutcome(terminal: Terminal, outcome: Outcome, asJson: boolean): void {
  if (asJson) {
    terminal.out(`${JSON.stringify(outcome.json, null, 2)}\n`);
    return;
  }
  for (const problem of outcome.errors ?? []) terminal.err(`error: ${formatProblem(problem)}\n`);
  for (const problem of outcome.warnings ?? []) terminal.err(`warning: ${formatProblem(problem)}\n`);
  for (const line of outcome.lines) terminal.out(`${line}\n`);
}

/** @example count(2, "frame") // "2 frames" */
export function count(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? "" : "s"}`;
}

/** A long list cut short for people. `--json` has all of it. */
export function firstLines(lines: readonly string[], most = 20): string[] {
  return lines.length > most ? [...lines.slice(0, most), `… and ${lines.length - most} more`] : [...lines];
}
