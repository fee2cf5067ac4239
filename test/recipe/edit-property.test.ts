import fc from "fast-check";
import { parseTOML } from "toml-eslint-parser";
import { expect, test } from "vitest";
import { isTable, parseToml } from "../../src/base/toml.ts";
import { appendTable, deleteValue, setValue } from "../../src/index.ts";
import { insertTable } from "../../src/recipe/edit/edit.ts";
import { writtenAnyWay } from "../support/toml-styles.ts";

const key = fc.constantFrom("a", "b", "c", "two words", "#", "parts", "constructor");
const scalar = fc.constantFrom(1, -2.5, true, "x", "#fff", "a, b", "", "# .#\n.##\n", '"""\\\n', "\r\n");
const tableOf = (inner, minKeys = 0) =>
  fc.dictionary(key, inner, { minKeys, maxKeys: 3, noNullPrototype: true });
const anyValue = (depth) =>
  depth === 0
    ? scalar
    : fc.oneof(
        scalar,
        tableOf(anyValue(depth - 1)),
        fc.array(anyValue(depth - 1), { maxLength: 3 }),
        fc.array(tableOf(anyValue(depth - 1)), { minLength: 1, maxLength: 3 }),
      );
const edit = fc.record({
  kind: fc.constantFrom("set", "add", "add deep", "delete", "append", "insert"),
  where: fc.nat(),
  key,
  value: anyValue(2),
  table: tableOf(anyValue(1)),
});

const read = (text) => parseToml({ path: "recipe.toml", text }).value;
const commentsOf = (text) =>
  parseTOML(text.replace("\uFEFF", ""), { tomlVersion: "1.1" })
    .comments.map(({ value }) => value)
    .sort();
const at = (root, path) => path.reduce((inner, step) => inner[step], root);
const pathsIn = (value, path = []) => [
  path,
  ...(typeof value === "object"
    ? Object.keys(value).flatMap((name) =>
        pathsIn(value[name], [...path, Array.isArray(value) ? +name : name]),
      )
    : []),
];

/** Makes one edit to the text, and the same edit to `model`, which is the text's value. */
function apply(text, model, { kind, where, key, value, table }) {
  const among = (paths) => paths[where % paths.length];
  if (kind === "append" || kind === "insert") {
    const list = among([`list${where}`, ...Object.keys(model).filter((name) => Array.isArray(model[name]))]);
    model[list] ??= [];
    const index = kind === "append" ? model[list].length : where % (model[list].length + 1);
    model[list].splice(index, 0, table);
    return kind === "append" ? appendTable(text, list, table) : insertTable(text, list, index, table);
  }
  if (kind.startsWith("add")) {
    const path = among(pathsIn(model).filter((other) => isTable(at(model, other))));
    if (kind === "add" || Object.hasOwn(at(model, path), key)) {
      at(model, path)[key] = value;
      return setValue(text, [...path, key], value);
    }
    at(model, path)[key] = { deep: value };
    return setValue(text, [...path, key, "deep"], value);
  }
  const path = among(pathsIn(model).slice(1));
  if (!path) return text;
  const parent = at(model, path.slice(0, -1));
  if (kind === "set") {
    // One of a list of `[[tables]]` can only be a table.
    parent[path.at(-1)] = Array.isArray(parent) && isTable(at(model, path)) ? table : value;
    return setValue(text, path, at(model, path));
  }
  if (Array.isArray(parent)) parent.splice(path.at(-1), 1);
  else delete parent[path.at(-1)];
  return deleteValue(text, path);
}

/** A table that dotted keys or headers only implied goes with its last entry. */
function withoutEmpties(value) {
  if (Array.isArray(value)) return value.map(withoutEmpties);
  if (!isTable(value)) return value;
  const entries = Object.entries(value).map(([name, inner]) => [name, withoutEmpties(inner)]);
  return Object.fromEntries(
    entries.filter(([, inner]) => typeof inner !== "object" || Object.keys(inner).length),
  );
}

/** With keys in one order, and as text, since a table may have a key called `constructor`. */
const canonical = (value) =>
  JSON.stringify(value, (_, inner) =>
    isTable(inner) ? Object.fromEntries(Object.entries(inner).sort(([a], [b]) => (a < b ? -1 : 1))) : inner,
  );

test("however TOML is written, an edit gives the right value, and keeps every comment, CRLF and the BOM", () => {
  const edits = fc.array(edit, { minLength: 1, maxLength: 4 });
  const property = fc.property(
    tableOf(anyValue(3), 1),
    fc.nat(),
    fc.boolean(),
    edits,
    (root, seed, isWindows, steps) => {
      const plain = `# Top.\n${writtenAnyWay(root, seed)}`;
      let text = isWindows ? `\uFEFF${plain.replaceAll("\n", "\r\n")}` : plain;
      expect(canonical(read(text))).toBe(canonical(root));
      const comments = commentsOf(text);
      for (const step of steps) {
        const model = read(text);
        text = apply(text, model, structuredClone(step));
        const compared = step.kind === "delete" ? withoutEmpties : (value) => value;
        expect(canonical(compared(read(text))), text).toBe(canonical(compared(model)));
        expect(commentsOf(text), text).toEqual(comments);
        expect(text.startsWith(isWindows ? "\uFEFF# Top.\r\n" : "# Top.\n"), text).toBe(true);
        expect(text).not.toMatch(isWindows ? /[^\r]\n/ : /\r/);
      }
    },
  );
  fc.assert(property, { seed: 7, numRuns: 300 });
});
