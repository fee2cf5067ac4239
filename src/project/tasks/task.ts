import { mapValues } from "../../base/lists.ts";
import type { Host } from "../host/host.ts";
import type { Option } from "./option.ts";
import type { Outcome } from "./outcome.ts";

export type Options = Readonly<Record<string, Option>>;

/** The values of a task's options, with their defaults filled in. */
export type TaskRequest<Declared extends Options> = {
  readonly [Name in keyof Declared]: Declared[Name] extends Option<infer Value> ? Value : never;
};

/** What a task can tell its user before it is done. */
export interface Front {
  onProgress(done: number, total: number): void;
  tell(outcome: Outcome): void;
}

/** One thing that a user can ask for. The command line and the MCP server are both made from these. */
export interface Task<Declared extends Options = Options> {
  readonly about: string;
  readonly options: Declared;
  /** Command lines, without the program's name. */
  readonly examples: readonly string[];
  /** More for the help page. */
  readonly notes?: string;
  /** What a long task is doing, to stand beside its progress bar. */
  readonly activity?: string;
  run(host: Host, request: TaskRequest<Declared>, front: Front): Outcome | Promise<Outcome>;
}

/** Tasks under one command, by the word that follows it. */
export interface TaskGroup {
  readonly about: string;
  readonly tasks: Readonly<Record<string, Task>>;
}

/** Options that are each right, but make no sense together. */
export class UsageError extends Error {}

/** Gives `run` the types of the options beside it. */
export function defineTask<Declared extends Options>(task: Task<Declared>): Task<Declared> {
  return task;
}

/**
 * Runs a task on values that its options' schemas have passed.
 * @throws UsageError
 */
export async function runTask(
  task: Task,
  host: Host,
  given: Readonly<Record<string, unknown>>,
  front: Front,
): Promise<Outcome> {
  const isSet = (name: string): boolean => (given[name] ?? false) !== false;
  for (const [name, { excludes = [] }] of Object.entries(task.options)) {
    const other = excludes.find(isSet);
    if (isSet(name) && other) throw new UsageError(`${flagOf(name)} cannot be used with ${flagOf(other)}`);
  }
  return task.run(
    host,
    mapValues(task.options, ({ usual }, name) => given[name] ?? usual),
    front,
  );
}

/** @example flagOf("addColors") // "--add-colors" */
export function flagOf(name: string): string {
  return `--${name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
}
