// Redraws the golden pictures that differ, or only those whose names start with a word on the command line.
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { deflateSync } from "node:zlib";
import { nodeZlib } from "../../src/hosts/node/index.ts";
import { encodePng } from "../../src/index.ts";
import { differenceFrom, goldenPath, storedNames } from "./compare.ts";
import { SCENES } from "./scenes.ts";

const tightly = { ...nodeZlib, deflate: (bytes) => deflateSync(bytes, { level: 9 }) };
const [start = ""] = process.argv.slice(2);
for (const [name, draw] of SCENES.filter(([own]) => own.startsWith(start))) {
  const picture = await draw();
  const difference = await differenceFrom(name, picture);
  if (!difference) continue;
  console.log(difference);
  mkdirSync(dirname(goldenPath(name)), { recursive: true });
  writeFileSync(goldenPath(name), encodePng(picture, tightly));
}
for (const name of storedNames().filter((stored) => !SCENES.some(([own]) => own === stored)))
  rmSync(goldenPath(name));
