import type { Problem } from "../input/problem.ts";

/** How far a job has come, from 0 to 1. `detail` is whatever the job has to show meanwhile. */
export interface Progress<Detail = unknown> {
  readonly done: number;
  readonly stage: string;
  readonly detail?: Detail;
}

export type OnProgress<Detail = unknown> = (progress: Progress<Detail>) => void;

export interface Call {
  readonly id: number;
  readonly job: string;
  readonly request: unknown;
}

export type Reply = { readonly id: number } & (
  | { readonly progress: Progress }
  | { readonly result: unknown }
  | { readonly problems: readonly Problem[] }
  | { readonly fault: string }
);
