import { readFileSync } from "node:fs";
import { beforeAll, expect, test } from "vitest";
import { visibleSlices } from "../../assets/engines/equip.js";
import { build } from "../export/built.ts";
import { OWN_POSES, wearing } from "../export/moving.ts";
import { scratch } from "../support/cli.ts";
import { godot4, reportIn } from "./programs.ts";

const path = scratch({
  ...OWN_POSES,
  "hero.toml": `poses = "poses"\n${wearing("tunic", "spear")}`,
  "game/project.godot": "config_version=5\n",
  "game/moves.gd": readFileSync(new URL("moves.gd", import.meta.url), "utf8"),
});
const read = (file: string) => JSON.parse(readFileSync(path("game/hero", file), "utf8"));
let seen = {};

beforeAll(async () => {
  await build(
    path("hero.toml"),
    "--out",
    path("game"),
    "--format",
    "godot,layers",
    "--anims",
    "idle,lunge,wade",
  );
  seen = reportIn(godot4(path("game"), ["--fixed-fps", "60", "-s", "moves.gd"]));
});

test.each(["scene", "layers"])("a lunge by the %s covers its travel, and then stops", (kind) => {
  expect(Math.abs(seen[kind] - 12)).toBeLessThan(1.5);
});

test("the projectile's marker is in place when the event comes", () => {
  const { anims, pivot } = read("sheet.json");
  const [x, y] = anims.lunge.side[1].anchors.projectile;
  expect(seen.projectile).toEqual([expect.closeTo(x - pivot[0]), expect.closeTo(y - pivot[1])]);
});

test("the nearest facing stands in for one that a move lacks", () => {
  expect(seen.stand_in).toBe("wade_side_l");
});

test("equip.gd changes stance as equip.js does", () => {
  const cels = (...names) =>
    visibleSlices(names.map((name) => read(`layers/${name}.json`)))
      .filter(({ slice }) => slice.frames["idle/side"])
      .map(({ layer, slice }) => [layer.name, slice.frames["idle/side"]]);
  expect(seen.armed.toSorted()).toEqual(cels("body", "tunic", "spear").toSorted());
  expect(seen.unarmed.toSorted()).toEqual(cels("body", "tunic").toSorted());
  expect(seen.armed).not.toEqual(expect.arrayContaining(seen.unarmed));
});
