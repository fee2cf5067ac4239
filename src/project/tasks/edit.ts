import * as z from "zod";
import { InputError } from "../../base/problem.ts";
import { valueAt } from "../../base/schema.ts";
import { parseToml } from "../../base/toml.ts";
import type { TomlValue } from "../../base/toml-text.ts";
import { appendTable, deleteValue, setValue } from "../../recipe/edit/edit.ts";
import { editText, startFile } from "../writing/edits.ts";
import { argument, flag, text } from "./option.ts";
import { defineTask } from "./task.ts";

const tomlValue: z.ZodType<TomlValue> = z.lazy(() =>
  z.union([z.string(), z.number(), z.boolean(), z.array(tomlValue), z.record(z.string(), tomlValue)]),
);

const key = z
  .array(z.union([z.string().refine((name) => !(name in {}), "this cannot be a key"), z.int().min(0)]))
  .min(1)
  .describe('The way to a value, as in ["palette", "jacket"] or ["wear", 0, "item"]');

const textEdit = z.discriminatedUnion("op", [
  z.strictObject({
    op: z.literal("replace"),
    old: z.string().min(1).describe("Text that occurs exactly once"),
    new: z.string(),
  }),
  z.strictObject({ op: z.literal("set"), key, value: tomlValue }),
  z.strictObject({ op: z.literal("delete"), key }),
  z.strictObject({
    op: z.literal("append"),
    list: z.string().describe("A top-level list of tables, such as wear or rules"),
    table: z.record(z.string(), tomlValue),
  }),
]);

const TOML_NAME = /\.toml$/i;
/** Sources and notes only, so that an edit cannot plant a script or spoil a picture. */
const EDITABLE_NAME = /\.(?:toml|txt|md)$/i;

export const editTask = defineTask({
  about: "write or change a text file; nothing is written unless every edit applies, and TOML stays TOML",
  options: {
    path: argument(text("path", "as in hero/recipe.toml; its folders are made")),
    text: text("text", "the whole text of a new file"),
    edits: { about: "applied in order", schema: z.array(textEdit), usual: [] },
    force: flag("let `text` replace a file that exists, and keep a backup"),
  },
  examples: [],
  run(host, { path: file, text, edits, force }) {
    const fault = (message: string): InputError => new InputError({ file, message });
    if (!EDITABLE_NAME.test(file)) throw fault("only a .toml, .txt or .md file can be edited");
    if (text === undefined && edits.length === 0) throw fault("give `text` or `edits`");
    if (text !== undefined && host.isFile(file) && !force)
      throw fault("this file exists; change it with `edits`, or add `force` to replace it and keep a backup");

    const edited = (start: string): string => {
      const after = edits.reduce((before, edit) => applyEdit(file, before, edit), start);
      if (TOML_NAME.test(file)) parseToml({ path: file, text: after });
      return after;
    };
    const warnings = text === undefined ? [] : startFile(host, file, edited(text), force);
    if (text === undefined) editText(host, file, (found) => edited(found.text));
    return { json: { file, warnings }, lines: [`Wrote ${file}`], warnings };
  },
});

function applyEdit(file: string, text: string, edit: z.output<typeof textEdit>): string {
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
