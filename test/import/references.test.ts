import { execFileSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { scratch, spriteskin } from "../support/cli.ts";
import { figure, png, sheetOf } from "./figures.ts";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const LAYOUT = `cell = [24, 28]

[[animations]]
name = "idle"
rows = { down = 0, side = 1 }
columns = [0]
`;

function labelsIn(folder: string): string[] {
  return readdirSync(join(folder, "labels")).map((name) =>
    readFileSync(join(folder, "labels", name), "utf8"),
  );
}

test.each(["humanoid", "quadruped"])(
  "a package with no rigs in it gives a %s the same labels",
  async (plan) => {
    const path = scratch();
    for (const kept of ["package.json", "dist/cli", "assets/labeller"])
      cpSync(join(ROOT, kept), path(`package/${kept}`), { recursive: true });
    symlinkSync(join(ROOT, "node_modules"), path("package/node_modules"), "junction");
    writeFileSync(path("sheet.png"), png(sheetOf([[figure("down")], [figure("side")]])));
    writeFileSync(path("layout.toml"), LAYOUT);

    const args = ["import", path("sheet.png"), "--layout", path("layout.toml"), "--plan", plan, "--out"];
    execFileSync(process.execPath, [path("package/dist/cli/bin.js"), ...args, path("without")]);
    await spriteskin(...args, path("with"));

    expect(labelsIn(path("without"))).toHaveLength(2);
    expect(labelsIn(path("without"))).toEqual(labelsIn(path("with")));
  },
);
