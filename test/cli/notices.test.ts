import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { packagePath } from "../../src/hosts/node/package-root.ts";

const textOf = (...path) => readFileSync(packagePath("dist", ...path), "utf8");
const noticesOf = (bundle) =>
  new Map(
    textOf(bundle, "licenses.txt")
      .split(/^## /m)
      .map((notice) => [notice.split(" ")[0], notice]),
  );

function codeOf(bundle) {
  const names = readdirSync(packagePath("dist", bundle), { recursive: true });
  return names.flatMap((name) => (name.endsWith(".js") ? textOf(bundle, name) : [])).join("\n");
}

/** A text that each package's code has, and that outlasts minifying. */
const MARKS = {
  ajv: "ajv implementation error",
  "fast-uri": "URN without nid cannot be serialized",
  fflate: "invalid zip data",
  gifenc: "NETSCAPE2.0",
  "idb-keyval": "onupgradeneeded",
  "pixi.js": "PixiJS Warning",
  "toml-eslint-parser": "TOMLTopLevelTable",
  zod: "invalid_union",
};

test.each([
  ["cli", ["ajv", "fast-uri", "zod"]],
  ["studio", ["fflate", "gifenc", "idb-keyval", "zod"]],
  ["playground", ["pixi.js"]],
])("the %s's notices have the licence of each package whose code is in it", (bundle, certain) => {
  const code = codeOf(bundle);
  const named = [...code.matchAll(/^\/\/.* node_modules\/((?:@[^/]+\/)?[^/]+)\//gm)].map(([, name]) => name);
  const found = new Set([...named, ...Object.keys(MARKS).filter((name) => code.includes(MARKS[name]))]);
  expect([...found]).toEqual(expect.arrayContaining(certain));
  const notices = noticesOf(bundle);
  expect([...found].filter((name) => !/copyright|permission/i.test(notices.get(name) ?? ""))).toEqual([]);
});
