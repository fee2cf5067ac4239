import { cpSync, existsSync, writeFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { scratch, spriteskin } from "../support/cli.ts";
import { BOMBS } from "./bombs.ts";
import { STORED } from "./formats.ts";

test.each(BOMBS)("%s is refused, and nothing is written", async (_, files, args, says) => {
  const path = scratch();
  cpSync(STORED, path(), {
    recursive: true,
    filter: (file) => !/spriteskin\.toml$|rig$|creature$/.test(file),
  });
  for (const [name, content] of Object.entries(await files())) writeFileSync(path(name), content);
  const before = process.cwd();
  onTestFinished(() => process.chdir(before));
  process.chdir(path());

  const { code, stdout, stderr } = await spriteskin(...args.split(" "));
  expect(stdout + stderr).toMatch(says);
  expect([code, existsSync("out")]).toEqual([1, false]);
});
