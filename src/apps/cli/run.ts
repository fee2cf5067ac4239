import { Command, CommanderError } from "commander";
import { InputError } from "../../base/problem.ts";
import { nodeHost } from "../../hosts/node/node-host.ts";
import { packagePath } from "../../hosts/node/package-root.ts";
import type { Outcome } from "../../project/tasks/outcome.ts";
import type { Front } from "../../project/tasks/task.ts";
import { defineCommand } from "./command.ts";
import { COMMANDS } from "./command-list.ts";
import { printOutcome, type Terminal } from "./terminal.ts";

const EXIT = { done: 0, badInput: 1, badUsage: 2 } as const;

/** Runs one command line, given without the program's name, and returns its exit code. */
export async function run(args: readonly string[], terminal: Terminal): Promise<number> {
  let exitCode: number = EXIT.done;
  const tell = (outcome: Outcome): void => {
    printOutcome(terminal, outcome, args.includes("--json"));
    exitCode = outcome.errors?.length ? EXIT.badInput : EXIT.done;
  };

  try {
    const program = await createProgram(args[0], terminal, tell);
    await program.parseAsync(args, { from: "user" });
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.done : EXIT.badUsage;
    const errors =
      error instanceof InputError
        ? error.problems
        : [{ file: "spriteskin", message: `internal fault: ${error}` }];
    if (process.env.SPRITESKIN_DEBUG) terminal.err(`${(error as Error).stack}\n`);
    tell({ json: { errors, warnings: [] }, lines: [], errors });
  }
  return exitCode;
}

async function createProgram(
  wanted: string | undefined,
  terminal: Terminal,
  tell: Front["tell"],
): Promise<Command> {
  const { description, version } = JSON.parse(nodeHost.readText(packagePath("package.json")).text);
  const program = new Command("spriteskin")
    .description(description)
    .version(version)
    .exitOverride()
    .configureOutput({ writeOut: terminal.out, writeErr: terminal.err });

  const names = wanted !== undefined && Object.hasOwn(COMMANDS, wanted) ? [wanted] : Object.keys(COMMANDS);
  for (const name of names) defineCommand(program.command(name), await COMMANDS[name](), tell);
  return program;
}
