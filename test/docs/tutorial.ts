import { existsSync } from "node:fs";
import { beforeAll, expect, test } from "vitest";
import { FACINGS } from "../../src/template/facing.ts";
import { scratch } from "../support/cli.ts";
import { readJson } from "../support/project.ts";
import { followPage, type RanCommand } from "./follow-page.ts";
import { readPage } from "./pages.ts";

const { blocks } = readPage("docs/tutorial.md");
const game = blocks.find(({ mark }) => mark === "write=main.js").text;
const path = scratch();
let ran: RanCommand[];

beforeAll(async () => {
  ran = await followPage("docs/tutorial.md", path());
});

test("every command succeeds, with no warning", () => {
  expect(ran.length).toBeGreaterThan(4);
  expect(ran.filter(({ code, stderr }) => code !== 0 || /warning|error/.test(stderr))).toEqual([]);
});

test("it installs this version's tarball", () => {
  expect(blocks[0].text).toContain(`spriteskin-${readJson("package.json").version}.tgz`);
});

test("the game finds every file and animation that it names", () => {
  const files = game.match(/[\w/-]+\.json(?=")/g);
  expect(files.filter((file) => !existsSync(path("public", "sprites", file)))).toEqual([]);

  const named = game.match(/(?:hero|cat)\/\w+\/[\w${}.]+/g);
  const wanted = named.flatMap((key) => FACINGS.map((facing) => key.replace(/\$.*/, facing)));
  const built = ["hero", "cat"]
    .flatMap((name) => readJson(path("public", "sprites", name, "phaser.json")).anims)
    .map(({ key }) => key);
  expect(wanted.filter((key) => !built.includes(key))).toEqual([]);
});
