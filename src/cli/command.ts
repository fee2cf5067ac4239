import { type Command, InvalidArgumentError, Option } from "commander";
import type { Outcome } from "./terminal.ts";

export { picturePath } from "../node/tasks/outcome.ts";

/** Prints an outcome in the form that the user asked for. One with errors makes the exit code 1. */
export type Tell = (outcome: Outcome) => void;

/** What each file in `commands/` exports as `define`. The command already has its name and `--json`. */
export type DefineCommand = (command: Command, tell: Tell) => void;

export function examples(...lines: string[]): string {
  return `\nExample:\n${lines.map((line) => `  spriteskin ${line}`).join("\n")}`;
}

/** For every command that writes outputs. */
export function forceOption(): Option {
  return new Option("--force", "replace files that are edited or not spriteskin's, and keep backups of them");
}

/** An option parser for a whole number in a range. */
export function wholeNumber(lowest: number, highest: number): (text: string) => number {
  return (text) => {
    const value = Number(text);
    if (/^-?\d+$/.test(text) && value >= lowest && value <= highest) return value;
    throw new InvalidArgumentError(`Give a whole number from ${lowest} to ${highest}.`);
  };
}

/** An option parser for names separated by commas. Repeating the option adds to the list. */
export function commaList(text: string, earlier: readonly string[] = []): string[] {
  const names = text.split(",").map((name) => name.trim());
  return [...earlier, ...names.filter((name) => name !== "")];
}
