import * as z from "zod";
import { unknownName } from "../../base/suggest.ts";

/** One input of a task, for every front. */
export interface Option<Value = unknown> {
  readonly about: string;
  /** Checks a value that is given. */
  readonly schema: z.ZodType<Value>;
  readonly usual?: Value;
  readonly isNeeded?: boolean;
  /** It is written without a flag. */
  readonly isArgument?: boolean;
  /** What stands for its value in help, as in `--out <folder>`. A switch has none. */
  readonly word?: string;
  /** Makes a value for `schema` of a command line's word, and of the value so far if it is repeated. */
  fromText?(text: string, earlier: never): unknown;
  /** What `false` does, for an option that has a `--no-` form. */
  readonly opposite?: string;
  /** The options that cannot be given with it. */
  readonly excludes?: readonly string[];
}

type Optional<Value> = Option<Value | undefined>;

export function flag(about: string, opposite?: string): Optional<boolean> {
  return { about, opposite, schema: z.boolean() };
}

export function text(word: string, about: string): Optional<string> {
  return { word, about, schema: z.string() };
}

export function oneOf<Name extends string>(
  word: string,
  about: string,
  names: z.ZodType<Name>,
): Optional<Name> {
  return { word, about, schema: names };
}

/** On a command line they are separated by commas, and repeating the option adds to them. */
export function list<Name extends string = string>(
  word: string,
  about: string,
  names?: z.ZodType<Name>,
): Optional<Name[]> {
  return { word, about, schema: z.array(names ?? z.string<Name>()), fromText: commaList };
}

/** For names that may hold spaces. `asMeant` parts those that turn out to be several. */
export function phrases(word: string, about: string): Optional<string[]> {
  const fromText = (written: string, earlier: string[] = []): string[] => [
    ...earlier,
    ...written.split(",").flatMap((name) => name.trim() || []),
  ];
  return { ...list(word, about), fromText };
}

/** The rest of a command line. */
export function several(word: string, about: string): Optional<string[]> {
  const fromText = (one: string, earlier: string[] = []): string[] => [...earlier, one];
  return { word: `${word}...`, about, schema: z.array(z.string()), fromText };
}

export function wholeNumber(word: string, about: string, lowest: number, highest: number): Optional<number> {
  const error = `Give a whole number from ${lowest} to ${highest}.`;
  const schema = z.int(error).min(lowest, error).max(highest, error);
  return { word, about, schema, fromText: (digits) => (/^-?\d+$/.test(digits) ? Number(digits) : digits) };
}

export function number(word: string, about: string, lowest: number, highest: number): Optional<number> {
  const error = `Give a number from ${lowest} to ${highest}.`;
  const schema = z.number(error).min(lowest, error).max(highest, error);
  return { word, about, schema, fromText: (digits) => (digits.trim() === "" ? digits : Number(digits)) };
}

export function usually<Value>(usual: NoInfer<Value>, option: Optional<Value>): Option<Value> {
  return { ...(option as Option<Value>), usual };
}

export function needed<Value>(option: Optional<Value>): Option<Value> {
  return { ...(option as Option<Value>), isNeeded: true };
}

/** It is needed, unless it has a usual value. */
export function argument<Value>(option: Optional<Value>, usual?: NoInfer<Value>): Option<Value> {
  return { ...(usual === undefined ? needed(option) : usually(usual, option)), isArgument: true };
}

/** For `oneOf` and `list`. A misspelt name is told the nearest. */
export function namesOf<Name extends string>(kind: string, names: readonly Name[]): z.ZodType<Name> {
  return z.enum(names, { error: ({ input }) => `That is an ${unknownName(kind, String(input), names)}` });
}

/** PowerShell passes `a,b` on as `a b`, so spaces part names too, except beside the signs of a part expression. */
export function commaList(written: string, earlier: readonly string[] = []): string[] {
  const names = written.trim().split(/\s*,\s*|(?<![\s+-])\s+(?![\s+-])/);
  return [...earlier, ...names.filter((name) => name !== "")];
}
