import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { cpSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readImage } from "../../src/hosts/node/index.ts";
import { packagePath } from "../../src/hosts/node/package-root.ts";
import { RELEASED_PARTS } from "../../src/project/loading/old-paintings.ts";
import { scratch } from "../support/cli.ts";
import { readJson } from "../support/project.ts";
import { colorsIn, expectWithinAPixel, MARK_COLORS, markedHero } from "./marks.ts";

test("the table of where the first release's parts lay is never changed", () => {
  const hash = createHash("sha256");
  for (const name of readdirSync(packagePath(RELEASED_PARTS)).sort())
    hash.update(name).update(readFileSync(join(packagePath(RELEASED_PARTS), name)));
  expect(hash.digest("hex")).toBe("4e26100504e33b8feefc0a0fc5e25e3c09d161dc2198f7718d96a1aef92c9f13");
});

/** The compiled package as a later release might be, with the bundled standing pose drawn anew. */
function laterRelease() {
  const path = scratch();
  for (const name of ["package.json", "assets", "dist/cli"])
    cpSync(packagePath(name), path(name), { recursive: true });
  symlinkSync(packagePath("node_modules"), path("node_modules"), "junction");
  const pose =
    "loop = true\n[[frames]]\nms = 100\nhip = [1, -2, 0]\nhead = [1, 0, 0]\nhand_l = { at = [3, -2, 0] }";
  writeFileSync(path("assets/rig/poses/idle.toml"), pose);
  return path("dist/cli/bin.js");
}

test("after the bundled poses are redrawn, a painting of version 1 goes within a pixel of one that knows its parts", async () => {
  const program = laterRelease();
  const sheetOf = (version, top) => {
    const path = markedHero(version);
    path.change(top);
    const line = [program, "build", "hero", "--anims", "idle", "--facings", "down", "--out", "out"];
    expect(spawnSync(process.execPath, line, { cwd: path(), encoding: "utf8" })).toMatchObject({
      status: 0,
      stderr: "",
    });
    return path("out/hero");
  };
  const marksIn = async (folder) =>
    colorsIn(await readImage(`${folder}/sheet.png`), readJson(`${folder}/sheet.json`), MARK_COLORS);
  for (const top of ["", "proportions = { height = 3 }"]) {
    const [old, known] = [sheetOf(1, top), sheetOf(2, top)];
    expect(readJson(`${old}/sheet.json`).anims.idle.down, "the redrawn pose has one frame").toHaveLength(1);
    expectWithinAPixel(await marksIn(old), await marksIn(known));
  }
});
