// A team's machines have different versions of Node, and must all make the same files.
import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { hasSameContent } from "../../src/codecs/same-content.ts";
import { FORMATS } from "../../src/export/formats.ts";
import { nodeHost } from "../../src/hosts/node/node-host.ts";
import { packagePath } from "../../src/hosts/node/package-root.ts";
import { nodeZlib } from "../../src/hosts/node/zlib.ts";
import { CELL, figure, png, sheetOf } from "../import/figures.ts";
import { scratch } from "../support/cli.ts";

type Files = ReadonlyMap<string, Uint8Array>;

const INPUTS = {
  // Its own proportions, so that every frame is composed by the Node under test.
  "tall.toml": 'extends = "knight"\n[proportions]\nfoot_size = 1',
  "sheet.png": png(sheetOf([[figure("down")], [figure("side")], [figure("up")]])),
  "layout.toml": `cell = [${CELL.width}, ${CELL.height}]
[[animations]]
name = "walk"
rows = { down = 0, side = 1, up = 2 }
columns = [0]`,
};
const COMMANDS = [
  "build tall.toml calico green-slime --anims walk --out rigged",
  "import sheet.png --layout layout.toml --out base",
  `build mage --template base --format ${Object.keys(FORMATS)} --zip --out imported`,
  "crowd --count 2 --seed 7 --workers 2 --out crowd",
];

/** Runs every command, none of which may print a warning of Node's. */
async function filesMadeBy(node: string): Promise<Files> {
  const path = scratch(INPUTS);
  for (const line of COMMANDS) {
    const args = [packagePath("dist", "cli", "bin.js"), ...line.split(" ")];
    const { stderr } = await promisify(execFile)(node, args, { cwd: path() });
    expect(stderr).not.toMatch(/^\(node:\d+\)/m);
  }
  return new Map(nodeHost.filesUnder(path()).map((name) => [name, readFileSync(path(name))]));
}

let usual: Promise<Files> | undefined;

test.for([22, 24])("Node %i makes the same pixels and files as this one", async (major, { skip }) => {
  const node = process.env[`SPRITESKIN_NODE_${major}`] ?? skip(`SPRITESKIN_NODE_${major} is not set`);
  expect((await promisify(execFile)(node, ["--version"])).stdout).toMatch(`v${major}.`);
  usual ??= filesMadeBy(process.execPath);
  const [expected, made] = await Promise.all([usual, filesMadeBy(node)]);
  expect([...made.keys()]).toEqual([...expected.keys()]);
  // Builds of zlib deflate the same pixels differently.
  const unlike = [...made].filter(
    ([name, bytes]) => !hasSameContent(bytes, expected.get(name) as Uint8Array, nodeZlib),
  );
  expect(unlike.map(([name]) => name)).toEqual([]);
});
