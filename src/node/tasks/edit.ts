import { InputError } from "../../input/problem.ts";
import { valueAt } from "../../input/schema.ts";
import { type KeyPath, parseToml } from "../../input/toml.ts";
import type { TomlTable, TomlValue } from "../../input/toml-text.ts";
import { appendTable, deleteValue, setValue } from "../../recipe/edit/edit.ts";
import { isFile } from "../files.ts";
import { editText, startFile } from "../writing/edits.ts";
import type { Outcome } from "./outcome.ts";

type Edit =
  | { readonly op: "replace"; readonly old: string; readonly new: string }
  | { readonly op: "set"; readonly key: KeyPath; readonly value: TomlValue }
  | { readonly op: "delete"; readonly key: KeyPath }
  | { readonly op: "append"; readonly list: string; readonly table: TomlTable };

export interface EditRequest {
  /** The whole text, to which any edits then apply. */
  readonly text?: string;
  readonly edits?: readonly Edit[];
  /** Lets `text` replace a file that is there. */
  readonly force?: boolean;
}

const TOML_NAME = /\.toml$/i;
/** Sources and notes only, so that an edit cannot plant a script or spoil a picture. */
const EDITABLE_NAME = /\.(?:toml|txt|md)$/i;

/** Writes or changes a text file. Nothing is written unless every edit applies, and TOML stays TOML. */
export function editTask(file: string, { text, edits = [], force }: EditRequest): Outcome {
  const fault = (message: string): InputError => new InputError({ file, message });
  if (!EDITABLE_NAME.test(file)) throw fault("only a .toml, .txt or .md file can be edited");
  if (text === undefined && edits.length === 0) throw fault("give `text` or `edits`");
  if (text !== undefined && isFile(file) && !force)
    throw fault("this file exists; change it with `edits`, or add `force` to replace it and keep a backup");

  const edited = (start: string): string => {
    const after = edits.reduce((before, edit) => applyEdit(file, before, edit), start);
    if (TOML_NAME.test(file)) parseToml({ path: file, text: after });
    return after;
  };
  const warnings = text === undefined ? [] : startFile(file, edited(text), force);
  if (text === undefined) editText(file, (found) => edited(found.text));
  return { json: { file, warnings }, lines: [`Wrote ${file}`], warnings };
}

function applyEdit(file: string, text: string, edit: Edit): string {
  if (edit.op === "replace") return replaceOnce(file, text, edit.old, edit.new);
  const fault = (message: string): InputError => new InputError({ file, message });
  if (!TOML_NAME.test(file)) throw fault(`\`${edit.op}\` is for TOML; use \`replace\``);
  const root = parseToml({ path: file, text }).value;

  if (edit.op === "append") {
    if (!Array.isArray(valueAt(root, [edit.list]) ?? [])) throw fault(`\`${edit.list}\` is not a list`);
    return appendTable(text, edit.list, edit.table);
  }
  // Tables are made on the way to a key that is set, but entries of lists are not.
  const needed =
    edit.op === "delete" ? edit.key : edit.key.slice(0, edit.key.findLastIndex(Number.isInteger) + 1);
  if (valueAt(root, needed) === undefined) throw fault(`there is no \`${needed.join(".")}\``);
  const ways = edit.key.map((_, depth) => edit.key.slice(0, depth));
  const blocked = ways.find((way) => typeof (valueAt(root, way) ?? {}) !== "object");
  if (blocked) throw fault(`\`${blocked.join(".")}\` is not a table; set all of it`);
  return edit.op === "set" ? setValue(text, edit.key, edit.value) : deleteValue(text, edit.key);
}

function replaceOnce(file: string, text: string, old: string, replacement: string): string {
  const inOwnEndings = (piece: string): string => piece.replace(/\r?\n/g, /\r?\n/.exec(text)?.[0] ?? "\n");
  const pieces = text.split(inOwnEndings(old));
  if (pieces.length === 2) return pieces.join(inOwnEndings(replacement));
  if (pieces.length === 1)
    throw new InputError({ file, message: `${JSON.stringify(old)} is not in this file` });
  const message = `${JSON.stringify(old)} occurs ${pieces.length - 1} times; include more of the text around it`;
  throw new InputError({ file, line: pieces[0].split("\n").length, message });
}
