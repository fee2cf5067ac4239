import { readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { packagePath } from "../../src/hosts/node/package-root.ts";
import { scratch } from "../support/cli.ts";
import { build } from "./built.ts";

const UNITY = { "ProjectSettings/ProjectVersion.txt": "" };
const LARGE = ["green-slime", "--anims", "walk", "--scale", "12"];
const META = `TextureImporter:
  maxTextureSize: 2048
  platformSettings:
  - serializedVersion: 3
    buildTarget: DefaultTexturePlatform
    maxTextureSize: 4096
`;

test("a sheet that Unity would shrink is named, until its Max Size is raised", async () => {
  const path = scratch(UNITY);
  const shrunk = async (): Promise<string[]> => {
    const said = await build(...LARGE, "--out", path("Assets", "Art"));
    return [...said.matchAll(/(\w+\.png): .*Unity shrinks it to 2048/g)].map(([, name]) => name).sort();
  };
  expect(await shrunk()).toEqual(["sheet.png", "sheet_emissive.png", "sheet_normal.png"]);
  writeFileSync(path("Assets", "Art", "green-slime", "sheet.png.meta"), META);
  expect(await shrunk()).toEqual(["sheet_emissive.png", "sheet_normal.png"]);
});

test.each([
  ["a small sheet", UNITY, ["--facings", "down", "--scale", "1"]],
  ["the sheet beside an .aseprite file", UNITY, ["--format", "aseprite"]],
  ["another engine's Assets folder", {}, []],
])("nothing is said of %s", async (_, files, flags) => {
  expect(await build(...LARGE, ...flags, "--out", scratch(files)("Assets"))).toBe("");
});

test("names that Unity would garble are listed, and only for Unity", async () => {
  const walk = readFileSync(packagePath("assets", "rig", "poses", "walk.toml"), "utf8");
  const path = scratch({
    ...UNITY,
    "hero.toml": 'extends = "courier"\nposes = "poses"',
    "poses/flâner.toml": walk.replaceAll("footstep", "足音"),
  });
  const flags = ["--format", "aseprite", "--anims", "idle,flâner", "--facings", "down"];
  expect(await build(path("hero.toml"), ...flags, "--out", path("Assets"))).toMatch(
    /hero\.aseprite: .*not ASCII; rename `flâner`, `足音`\n/,
  );
  expect(await build(path("hero.toml"), ...flags, "--out", path("art"))).toBe("");
});
