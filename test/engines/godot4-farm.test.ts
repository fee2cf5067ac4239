// The farm guide's script, taken from the page's own text.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { savePageFiles } from "../docs/follow-page.ts";
import { build } from "../export/built.ts";
import { scratch } from "../support/cli.ts";
import { godot4, reportIn } from "./programs.ts";

test("the farmer walks each way, tills the tile ahead as the hoe lands, and stands again", async () => {
  const path = scratch({
    "project.godot": "config_version=5\n",
    "farm.gd": readFileSync(new URL("farm.gd", import.meta.url), "utf8"),
  });
  savePageFiles("docs/guides/farm.md", path());
  await build("farmer", "--project", path());
  const printed = godot4(path(), ["--fixed-fps", "60", "--quit-after", "1000", "-s", "farm.gd"]);
  expect(printed).not.toMatch(/ERROR|WARNING/);
  const ways = [
    [1, 0],
    [-1, 0],
    [0, 1],
    [0, -1],
  ];
  expect(reportIn(printed)).toEqual(
    ways.map((way) => ({ moved: way, early: 0, tilled: [way], after: "idle" })),
  );
});
