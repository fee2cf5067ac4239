import { type Command, InvalidArgumentError } from "commander";
import { unknownName } from "../input/suggest.ts";
import { commaList } from "./command.ts";
import { RECIPE_ARGUMENT, withLoadOptions } from "./recipe-options.ts";

/** Adds the recipe and the options of `MockupOptions`. */
export function withMockupOptions(command: Command): Command {
  return withLoadOptions(command)
    .argument("<recipe>", RECIPE_ARGUMENT)
    .option("--mockup <image>", "the picture to compare with; default: mockup.* beside the recipe")
    .option("--views <facings>", "the mockup's figures, in reading order; default: as last time", commaList);
}

/** An argument parser for one of some names. */
export function oneOf<Name extends string>(kind: string, names: readonly Name[]): (text: string) => Name {
  return (text) => {
    const name = names.find((known) => known === text);
    if (name === undefined) throw new InvalidArgumentError(`That is an ${unknownName(kind, text, names)}`);
    return name;
  };
}

/** An option parser for some of some names, separated by commas. */
export function someOf<Name extends string>(
  kind: string,
  names: readonly Name[],
): (text: string, earlier?: readonly Name[]) => Name[] {
  return (text, earlier) => commaList(text, earlier).map(oneOf(kind, names));
}

/** An option parser for a number in a range. */
export function numberBetween(lowest: number, highest: number): (text: string) => number {
  return (text) => {
    const value = Number(text);
    if (text.trim() !== "" && value >= lowest && value <= highest) return value;
    throw new InvalidArgumentError(`Give a number from ${lowest} to ${highest}.`);
  };
}
