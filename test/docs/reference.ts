import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { faultsOf } from "../../scripts/reference/descriptions.ts";
import { keysByPath } from "../../scripts/reference/keys.ts";
import { reference } from "../../scripts/reference/reference.ts";
import { COMMANDS } from "../../src/apps/cli/command-list.ts";
import { FORMATS } from "../../src/export/formats.ts";
import { nodeHost } from "../../src/hosts/node/node-host.ts";
import { packagePath } from "../../src/hosts/node/package-root.ts";
import { Wardrobe } from "../../src/project/loading/wardrobe.ts";
import { readManual, readPage } from "./pages.ts";

const source = (path) => readFileSync(packagePath(path), "utf8");
/** The name that starts each piece of code: `dress` for "`dress(outfit)`". */
const namesIn = (text) => [...text.matchAll(/`([\w-]+)[^`]*`/g)].map(([, name]) => name);
const rowsOf = (text) => text.match(/^\|.*/gm).map((row) => row.split("|").slice(1, -1));
const firstColumn = (path) => rowsOf(readPage(path).prose).flatMap(([cell]) => namesIn(cell));
const missing = (wanted, present) => wanted.filter((name) => !present.includes(name));

test.each([
  ["spriteskin", "src/index.ts"],
  ["spriteskin/node", "src/hosts/node/index.ts"],
])("the library's page lists exactly what %s exports", async (entry, path) => {
  const sections = readPage("docs/api.md").prose.split(/^## /m);
  const rows = rowsOf(sections.find((text) => text.startsWith(`\`${entry}\``)));
  const values = Object.keys(await import(packagePath(path)));
  const exported = [...source(path).matchAll(/^export (?:type )?\{([^}]*)\}/gm)].flatMap(([, list]) =>
    list.match(/\w+/g),
  );
  const types = missing(exported, ["type", ...values]);
  expect(rows.flatMap((row) => namesIn(row[0])).sort()).toEqual(values.sort());
  expect(rows.flatMap((row) => namesIn(row[2])).sort()).toEqual(types.sort());
});

test("the architecture has every folder, in the layer that is enforced", () => {
  const rows = rowsOf(readPage("docs/architecture.md").prose).filter(([layer]) => Number(layer) > 0);
  const described = rows.map(([layer, folder]) => [Number(layer), ...namesIn(folder)]);
  const enforced = source(".dependency-cruiser.cjs")
    .match(/^ {2}\[.*\]/gm)
    .flatMap((row, index) => JSON.parse(row).map((folder) => [index + 1, folder]));
  expect(described).toEqual(enforced);
  const folders = readdirSync(packagePath("src")).filter((name) => name !== "index.ts");
  expect(described.map(([, folder]) => folder).sort()).toEqual(folders.sort());
});

test("every key of every file is described, and what `npm run reference` writes is up to date", async () => {
  const { files, faults } = await reference();
  expect(faults).toEqual([]);
  const isStale = ([path, text]) => source(path).replaceAll("\r\n", "\n") !== text;
  expect([...files].filter(isStale).map(([path]) => path)).toEqual([]);
  const pages = readdirSync(packagePath("docs", "reference")).map((name) => `docs/reference/${name}`);
  expect(missing(pages, [...files.keys()])).toEqual([]);
});

test("a key with no description would be noticed, and so would a description of no key", () => {
  const schemas = { recipe: { properties: { wear: { items: { properties: { sleeve: {}, side: {} } } } } } };
  const table = {
    at: "recipe",
    keys: { wear: "It is worn.", "wear.side": "left", hat: "It is gone." },
    ignored: [],
  };
  expect(faultsOf([{ tables: [table] }], keysByPath(schemas))).toEqual([
    expect.stringContaining("`recipe.wear.sleeve` has no description"),
    expect.stringContaining("`recipe.wear.side` is not a sentence"),
    expect.stringContaining("`recipe.hat`, which no schema has"),
  ]);
});

test("the catalogue has exactly the bundled items", () => {
  const bundled = new Wardrobe(nodeHost).ofEveryPlan().map(({ name }) => name);
  expect(firstColumn("docs/catalogue.md").sort()).toEqual(bundled.sort());
});

test("every format has a row, and every command an example", () => {
  expect(missing(Object.keys(FORMATS), firstColumn("docs/exports.md"))).toEqual([]);
  const written = readManual().filter(({ path }) => !path.startsWith("docs/reference/"));
  const text = written.map(({ path }) => source(path));
  const shown = [...text.join().matchAll(/(?:^|`)(?:npx )?spriteskin (\w+)/gm)].map(([, command]) => command);
  expect(missing(Object.keys(COMMANDS), shown)).toEqual([]);
});
