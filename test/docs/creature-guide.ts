import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { expect, test } from "vitest";
import { parseToml } from "../../src/base/toml.ts";
import { packagePath } from "../../src/hosts/node/package-root.ts";
import { scratch, spriteskin } from "../support/cli.ts";

const read = (path) => readFileSync(path, "utf8").replaceAll("\r\n", "\n");
const BLOCK = /```toml fragment\n# (Add to )?(\S+)\n([^`]*)```/g;

/** Each table's lines, under its header. Those before any table are under "". */
function tablesOf(text: string): Map<string, string[]> {
  return new Map(
    `\n${text}`.split(/^(?=\[)/m).map((table) => {
      const [header, ...lines] = table.split("\n");
      return [header.replace(/ #.*/, ""), lines];
    }),
  );
}

/** What the guide tells its reader to do with a block that starts "Add to". */
function merged(file: string, block: string): string {
  const keyOf = (line: string): string => line.split(" = ")[0];
  const tables = tablesOf(file);
  for (const [header, lines] of tablesOf(block)) {
    const kept = tables.get(header)?.filter((line) => !lines.map(keyOf).includes(keyOf(line))) ?? [];
    tables.set(header, [...kept, ...lines]);
  }
  return [...tables].flat(2).join("\n");
}

function valuesIn(folder: string): object {
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" });
  return Object.fromEntries(
    names
      .filter((name) => name.endsWith(".toml"))
      .map((name) => [name, parseToml({ path: name, text: read(`${folder}/${name}`) }).value]),
  );
}

test("every step passes `check`, and the last leaves the example's files", async () => {
  const path = scratch();
  const [, ...steps] = read(packagePath("docs", "guides", "creature.md")).split(/^## (?=\d)/m);
  for (const step of steps) {
    for (const [, isAdded, name, block] of step.matchAll(BLOCK)) {
      mkdirSync(dirname(path(name)), { recursive: true });
      writeFileSync(path(name), isAdded ? merged(read(path(name)), block) : block);
    }
    const report = (await spriteskin("check", path("rig"), path("red-crab.toml"), "--json")).json();
    expect.soft([...report.errors, ...report.warnings], step.split("\n")[0]).toEqual([]);
  }
  expect(valuesIn(path())).toEqual(valuesIn(packagePath("examples", "crab")));
});
