import * as z from "zod";
import type { Option } from "../../project/tasks/option.ts";
import { needed, oneOf } from "../../project/tasks/option.ts";
import { LOAD_OPTIONS } from "../../project/tasks/shared-options.ts";
import type { Task } from "../../project/tasks/task.ts";
import { runTask, UsageError } from "../../project/tasks/task.ts";

/** A task as an agent is offered it. */
export interface Tool {
  readonly description: string;
  readonly task: Task;
  /** It writes nothing at all, so a client may run it without asking. */
  readonly isReadOnly?: boolean;
}

/** A project's file says these once, and they would lengthen every tool. */
const LEFT_TO_THE_PROJECT = ["project", "palette", "poses", "items", "paintings"] as const;

/** The input is strict, so that a misspelt argument is refused and not ignored. */
export function inputSchemaOf({ options }: Task): z.ZodObject {
  const offered = Object.entries(options).filter(
    ([, option]) => !LEFT_TO_THE_PROJECT.some((name) => LOAD_OPTIONS[name] === option),
  );
  const shape = offered.map(([name, { schema, about, usual, isNeeded }]) => {
    const whole = isNeeded ? schema : usual === undefined ? schema.optional() : schema.default(usual);
    return [name, whole.describe(about)];
  });
  return z.strictObject(Object.fromEntries(shape));
}

/** @param changes by an option's name: its name as an argument, or `false` to leave it out. */
export function adapted(task: Task, changes: Readonly<Record<string, string | false>>): Task {
  const kept = Object.entries(task.options).filter(([name]) => changes[name] !== false);
  return {
    ...task,
    options: Object.fromEntries(kept.map(([name, option]) => [changes[name] ?? name, option])),
    run: (host, request, front) =>
      runTask(
        task,
        host,
        Object.fromEntries(kept.map(([name]) => [name, request[changes[name] || name]])),
        front,
      ),
  };
}

/** Several tasks as one, chosen by the argument `action`. */
export function byAction(tasks: Readonly<Record<string, Task>>): Task {
  const actions = Object.keys(tasks);
  const names = new Set(Object.values(tasks).flatMap(({ options }) => Object.keys(options)));
  const merged = [...names].map((name): [string, Option] => {
    const takers = actions.filter((action) => name in tasks[action].options);
    const [first, ...others] = takers.map((action) => tasks[action].options[name]);
    if (takers.length === actions.length && others.every((option) => option === first)) return [name, first];
    const abouts = takers.map((action) => `${action}: ${tasks[action].options[name].about}`);
    return [name, { schema: first.schema, about: abouts.join(". ") }];
  });
  return {
    about: "",
    examples: [],
    options: {
      action: needed(oneOf("action", "what to do", z.enum(actions))),
      ...Object.fromEntries(merged),
    },
    async run(host, { action, ...given }, front) {
      const task = tasks[action as string];
      const [lacking] = Object.keys(task.options).filter(
        (name) => task.options[name].isNeeded && given[name] === undefined,
      );
      if (lacking) throw new UsageError(`the action \`${action}\` needs \`${lacking}\``);
      const unused = Object.keys(given).filter(
        (name) => given[name] !== undefined && !(name in task.options),
      );
      const notes = unused.map((name) => `note: the action \`${action}\` has no use for \`${name}\``);
      const outcome = await runTask(task, host, given, front);
      return { ...outcome, lines: [...notes, ...outcome.lines] };
    },
  };
}
