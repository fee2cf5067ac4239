import type { Problem } from "../../base/problem.ts";

/** How far a job has come, from 0 to 1. */
export interface Progress {
  readonly done: number;
  readonly stage: string;
}

export type OnProgress = (progress: Progress) => void;

export type Job = (request: unknown, onProgress: OnProgress) => unknown;

/** The stage from which a job can no longer be stopped. */
export const WRITING = "Writing";

export interface Call {
  readonly id: number;
  readonly job: string;
  readonly request: unknown;
}

/** The page's word that it will not stop a job that is ready to write. */
export interface WritePermit {
  readonly mayWrite: true;
}

export type Reply = { readonly id: number } & (
  | { readonly progress: Progress }
  | { readonly wouldWrite: true }
  | { readonly result: unknown }
  | { readonly problems: readonly Problem[] }
  | { readonly fault: string }
);
