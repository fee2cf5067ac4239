import { formatProblem } from "../../base/problem.ts";
import type { Outcome } from "../../project/tasks/outcome.ts";

/** Where a command's output goes. Tests supply their own. */
export interface Terminal {
  out(text: string): void;
  err(text: string): void;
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
