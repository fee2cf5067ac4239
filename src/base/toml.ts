import { type AST, getStaticTOMLValue, ParseError, parseTOML } from "toml-eslint-parser";
import { LIMITS } from "./limits.ts";
import { InputError, type Place, type Problem } from "./problem.ts";
import { plainText, type TextFile } from "./text-file.ts";
import { checkTomlSize } from "./toml-size.ts";
import { visitSpans } from "./toml-spans.ts";

export type KeyPath = readonly PropertyKey[];

/** A parsed TOML file that can say where each of its values stands. */
export interface TomlDocument {
  readonly path: string;
  readonly value: Record<string, unknown>;
  /** Where a value starts. For a key that the file lacks, the nearest table around it. */
  placeOf(path: KeyPath): Place;
  placeOfKey(path: KeyPath): Place;
  /** Where the first character of a string's text stands, past its quotes and opening line break. */
  placeOfText(path: KeyPath): Place;
  problemAt(path: KeyPath, message: string): Problem;
}

/** Places and not nodes, since any node would keep the whole syntax tree in memory. */
interface Entry {
  readonly key: Place;
  readonly value: Place;
  readonly text: Place;
}

const LONGEST_HINTED = 400;
const BARE_COLOR = /^((?:[^#"']|"[^"]*"|'[^']*')*?[=[]\s*)(#[0-9a-f]{3,8})\b/i;

export function parseToml(file: TextFile): TomlDocument {
  const text = plainText(file);
  const program = parseProgram(file.path, text);
  const entries = indexEntries(file.path, text, program);

  const top = { file: file.path, line: 1, column: 1 };
  const nearest = (path: KeyPath): Entry =>
    path.length === 0
      ? { key: top, value: top, text: top }
      : (entries.get(pathKey(path)) ?? nearest(path.slice(0, -1)));
  const placeOf = (path: KeyPath): Place => nearest(path).value;

  return {
    path: file.path,
    value: getStaticTOMLValue(program),
    placeOf,
    placeOfKey: (path) => nearest(path).key,
    placeOfText: (path) => nearest(path).text,
    problemAt: (path, message) => ({ ...placeOf(path), message }),
  };
}

function parseProgram(file: string, text: string): AST.TOMLProgram {
  try {
    checkTomlSize(file, text);
    return parseTOML(text, { tomlVersion: "1.1" });
  } catch (error) {
    if (error instanceof RangeError)
      throw new InputError({ file, line: 1, message: "a value is too long, or nested too deeply" });
    if (!(error instanceof ParseError)) throw error;
    const lines = text.split("\n", error.lineNumber).map((line) => line.slice(0, LONGEST_HINTED));
    refuseBareColor(file, lines);
    const message = `not valid TOML: ${error.message}${syntaxHint(lines[error.lineNumber - 1] ?? "", lines.slice(0, -1))}`;
    throw new InputError({ file, line: error.lineNumber, column: error.column + 1, message });
  }
}

/** To TOML it is a comment, so the parser stumbles only on the next line that has anything on it. */
function refuseBareColor(file: string, lines: readonly string[]): void {
  const above = lines.slice(0, -1).findLastIndex((line) => !/^\s*(?:#|$)/.test(line));
  for (const index of [above, lines.length - 1]) {
    const [, before, color] = BARE_COLOR.exec(lines[index] ?? "") ?? [];
    const message = `not valid TOML: # starts a comment, so put a colour in quotes, as in "${color}"`;
    if (color) throw new InputError({ file, line: index + 1, column: before.length + 1, message });
  }
}

function syntaxHint(line: string, above: readonly string[]): string {
  const [header] = /^\s*\[[^[\]]+]/.exec(line) ?? [];
  const first = header ? above.findIndex((other) => other.trim().startsWith(header.trim())) : -1;
  if (first >= 0) return `; this table starts on line ${first + 1} already, so put these lines there`;
  if (/[\u00a0\u200b\u2007\u202f]/.test(line))
    return "; this line holds a special space, as pasted text often does: retype it";
  if (line.trimStart().startsWith("```")) return "; remove this Markdown fence";
  if (/[“”‘’]/.test(line)) return '; use straight quotes ("), not curly ones';
  if (/=\s*[a-z][\w.+-]*\s*$/i.test(line)) return "; put text in quotes";
  if (/^\s*\w+\+[\w+]+\s*=/.test(line)) return '; put a key that holds + in quotes, as in "arms+hands"';
  if (/=\s*"[^"]*\\/.test(line)) return "; in a path, write / in place of \\";
  return "";
}

function pathKey(path: KeyPath): string {
  return path.join("\u0000");
}

function indexEntries(file: string, text: string, program: AST.TOMLProgram): Map<string, Entry> {
  const entries = new Map<string, Entry>();
  visitSpans(program, ({ path }, name, value) => {
    const entry = {
      key: startOf(file, name),
      value: startOf(file, value),
      text: startOfText(file, text, value),
    };
    if (path.includes("__proto__")) {
      throw new InputError({ ...entry.key, message: "`__proto__` cannot be used as a name" });
    }
    if (path.length > LIMITS.tomlDepth) {
      const message = `values are nested deeper than the limit of ${LIMITS.tomlDepth} levels`;
      throw new InputError({ ...entry.key, message });
    }
    // A dotted key or a nested header also stands for the tables that it implies.
    for (let length = path.length; length > 0; length--) {
      const key = pathKey(path.slice(0, length));
      if (entries.has(key)) break;
      entries.set(key, entry);
    }
  });
  return entries;
}

function startOf(file: string, node: AST.TOMLNode): Required<Place> {
  return { file, line: node.loc.start.line, column: node.loc.start.column + 1 };
}

function startOfText(file: string, text: string, node: AST.TOMLNode): Place {
  const start = startOf(file, node);
  if (node.type !== "TOMLValue" || node.kind !== "string") return start;
  const quotes = node.multiline ? 3 : 1;
  if (text[node.range[0] + quotes] === "\n") return { file, line: start.line + 1, column: 1 };
  return { ...start, column: start.column + quotes };
}

export function isTable(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function isSame(first: unknown, second: unknown): boolean {
  return first === second || JSON.stringify(first) === JSON.stringify(second);
}
