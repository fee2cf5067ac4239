import * as z from "zod";
import { InputError, MOST_PROBLEMS, type Problem } from "./problem.ts";
import { unknownName } from "./suggest.ts";
import type { KeyPath, TomlDocument } from "./toml.ts";
import { newerFormat } from "./version.ts";

type RawIssue = z.core.$ZodRawIssue;

interface Fault {
  readonly path: KeyPath;
  readonly problem: Problem;
}

const TYPE_WORDS: Record<string, string> = {
  string: "text in quotes",
  number: "a number",
  int: "a whole number",
  boolean: "true or false",
  array: "a list in [ ]",
  tuple: "a list in [ ]",
  object: "a table",
  record: "a table",
};

/** A path in a file. One that was typed on Windows must work for the rest of the team too. */
export const writtenPathSchema = z
  .string()
  .min(1)
  .refine(
    (path) => !/\p{Control}/u.test(path),
    "between double quotes \\ starts an escape, so in a path write / in its place",
  )
  .overwrite((path) => path.replaceAll("\\", "/"));

/**
 * Checks a document, or the value at `path` in it, against a schema.
 * @throws InputError with every mismatch, each at its line and column.
 */
export function readToml<T>(document: TomlDocument, schema: z.ZodType<T>, path: KeyPath = []): T {
  const result = checkToml(document, schema, path);
  if ("data" in result) return result.data;
  throw new InputError(result.faults.map(({ problem }) => problem));
}

/**
 * As `readToml`, but returns the mismatches, each with the path of the value at fault.
 * @throws InputError for a newer format, whose other keys cannot be judged, or for a flood of mismatches.
 */
export function checkToml<T>(
  document: TomlDocument,
  schema: z.ZodType<T>,
  path: KeyPath = [],
): { data: T } | { faults: Fault[] } {
  // Compiling a schema takes longer than the few files that it then reads.
  const result = schema.safeParse(valueAt(document.value, path), { error: describeIssue, jitless: true });
  if (result.success) return { data: result.data };
  const newer = result.error.issues.find(({ code, path }) => code === "too_big" && path.join() === "version");
  if (newer) throw new InputError(document.problemAt([...path, "version"], newer.message));
  const issues = result.error.issues.slice(0, MOST_PROBLEMS + 1);
  const faults = issues.flatMap((issue) => locateIssue(document, path, issue));
  if (faults.length > MOST_PROBLEMS) throw new InputError(faults.map(({ problem }) => problem));
  return { faults };
}

/** The `version` key of a stored format: absent means 1, and a newer one is refused by name. */
export function formatVersion(format: string, newest: number): z.ZodOptional<z.ZodInt> {
  const error = ({ input }: { input?: unknown }): string => newerFormat(format, input, newest);
  return z.int().min(1).max(newest, { error }).optional();
}

export function valueAt(root: unknown, path: KeyPath): unknown {
  return path.reduce((table, key) => (table as Record<PropertyKey, unknown> | undefined)?.[key], root);
}

function locateIssue(document: TomlDocument, base: KeyPath, issue: z.core.$ZodIssue): Fault[] {
  const path = [...base, ...issue.path];
  const atKey = (keyPath: KeyPath, message: string): Fault => ({
    path: keyPath,
    problem: { ...document.placeOfKey(keyPath), message },
  });
  if (issue.code === "unrecognized_keys") {
    const messages = issue.message.split("\n");
    return issue.keys
      .slice(0, MOST_PROBLEMS + 1)
      .map((key, index) => atKey([...path, key], messages[index] ?? messages[0]));
  }
  if (issue.code === "invalid_key") return [atKey(path, issue.issues[0].message)];
  if (issue.code === "invalid_union") {
    const branch = branchOfTheRightType(issue.errors);
    if (branch) return branch.flatMap((inner) => locateIssue(document, path, inner));
  }
  return [{ path, problem: document.problemAt(path, issue.message) }];
}

/** The form of a union that the user was writing: its complaints are the useful ones. */
function branchOfTheRightType(branches: z.core.$ZodIssue[][]): z.core.$ZodIssue[] | undefined {
  const isWrongType = (issue: z.core.$ZodIssue): boolean =>
    issue.path.length === 0 && issue.code === "invalid_type" && issue.expected !== "int";
  return branches.find((issues) => !issues.some(isWrongType));
}

function describeIssue(issue: RawIssue): string | undefined {
  const key = issue.path?.findLast((piece) => typeof piece === "string");
  const subject = key === undefined ? "the value" : `\`${key}\``;
  if (issue.input === undefined) return `${subject} is missing`;
  const found = `but is ${describeValue(issue.input)}`;

  switch (issue.code) {
    case "invalid_type":
      return `${subject} should be ${TYPE_WORDS[issue.expected] ?? issue.expected}, ${found}`;
    case "invalid_value":
      return unknownName("value", String(issue.input), issue.values.map(String));
    case "unrecognized_keys":
      return issue.keys
        .slice(0, MOST_PROBLEMS + 1)
        .map((name) => unknownName("key", name, knownKeys(issue)).replaceAll("\n", " "))
        .join("\n");
    case "too_small":
      return `${subject} should ${describeBound(issue.origin, issue.inclusive === false ? "more than" : "at least", issue.minimum)}, ${found}`;
    case "too_big":
      return `${subject} should ${describeBound(issue.origin, issue.inclusive === false ? "less than" : "at most", issue.maximum)}, ${found}`;
    case "invalid_union":
      return `${subject} should be ${expectedTypes(issue.errors)}, ${found}`;
    default:
      return undefined;
  }
}

function describeBound(origin: string, comparison: string, bound: number | bigint): string {
  if (origin === "string") return `have ${comparison} ${bound} ${bound === 1 ? "character" : "characters"}`;
  if (origin === "array") return `have ${comparison} ${bound} ${bound === 1 ? "entry" : "entries"}`;
  return `be ${comparison} ${bound}`;
}

function expectedTypes(branches: z.core.$ZodIssue[][]): string {
  const words = branches
    .flat()
    .flatMap((issue) => (issue.code === "invalid_type" ? TYPE_WORDS[issue.expected] : []));
  return [...new Set(words)].join(" or ") || "something else";
}

function knownKeys({ inst }: RawIssue): string[] {
  if (inst instanceof z.ZodObject) return Object.keys(inst.shape);
  if (inst instanceof z.ZodRecord && inst.keyType instanceof z.ZodEnum)
    return inst.keyType.options.map(String);
  return [];
}

function describeValue(value: unknown): string {
  if (Array.isArray(value)) return `a list of ${value.length}`;
  if (value instanceof Date) return "a date";
  if (typeof value === "object") return "a table";
  return typeof value === "string" ? JSON.stringify(value.slice(0, 60)) : String(value);
}
