import { join } from "node:path";
import type { Problem } from "../../base/problem.ts";

/** What a task did, in each form that the command line or the MCP server tells it. */
export interface Outcome {
  /** Printed for `--json`, as the only document on stdout. */
  readonly json: object;
  /** Printed for people. */
  readonly lines: readonly string[];
  /** The files that are worth looking at, for a front that can show pictures. */
  readonly pictures?: readonly string[];
  /** Printed for people, on stderr. */
  readonly warnings?: readonly Problem[];
  readonly errors?: readonly Problem[];
}

/** @example count(2, "frame") // "2 frames" */
export function count(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? "" : "s"}`;
}

/** An `--out` that is either the PNG itself, or the folder to put it in. */
export function picturePath(out: string, usualName: string): string {
  return /\.png$/i.test(out) ? out : join(out, usualName);
}
