import { cpSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { loadRigTemplate } from "../../src/hosts/node/index.ts";
import { labelOf } from "../../src/template/body-plan.ts";
import { fillBoxOf, frameAt } from "../rig/frames.ts";
import { built } from "../runtime/sheets.ts";
import { STORED } from "../safety/formats.ts";
import { scratch } from "../support/cli.ts";

test.each([
  ["all", -1],
  ["unmirrored", 1],
])("a stamp under `%s` points the way that it should on the left", (key, way) => {
  const path = scratch();
  cpSync(`${STORED}/bird`, path("bird"), { recursive: true });
  writeFileSync(path("bird/stamps/claw.toml"), `[flat]\n${key} = """\n....oooo\n....oooo\n"""`);
  const hen = loadRigTemplate(path("bird"));
  const pointing = (facing, claw) => {
    const frame = frameAt(hen, `idle/${facing}/0`);
    const { x, width } = fillBoxOf(hen, frame, claw);
    return Math.sign(x + width / 2 - frame.anchors[claw].x);
  };
  expect([pointing("side", "claw_r"), pointing("side_l", "claw_l")]).toEqual([1, way]);
});

test("`altitude` lifts the drawing and is in sheet.json, and `acts` puts the attack box on an anchor", async () => {
  const frames = ["", "altitude = 9", 'acts = "tail"'].map((keys) => `[[frames]]\nms = 100\n${keys}\n`);
  const path = scratch({
    "poses/soar.toml": `loop = true\n${frames.join("")}`,
    "recipe.toml": 'extends = "wolf"\nposes = "poses"',
  });
  const { json } = await built(path("recipe.toml"), "--anims", "soar", "--facings", "side", "--scale", "2");
  const [standing, flying, lashing] = json.anims.soar.side;
  expect([standing.altitude, flying.altitude, json.playback.soar.altitude]).toEqual([undefined, 18, 18]);
  expect(standing.boxes.body[1] - flying.boxes.body[1]).toBe(18);
  const [left, , width] = lashing.boxes.attack;
  expect([standing.boxes.attack, left + width < json.pivot[0]]).toEqual([undefined, true]);
});

test("an effect lies behind the figure, unless its piece is in `front`", () => {
  const path = scratch();
  cpSync("assets/creatures/cat", path("cat"), { recursive: true });
  writeFileSync(path("cat/stamps/fx.toml"), '\n[spark]\nall = """\nhh\nhh\n"""', { flag: "a" });
  const frames = ["", 'front = ["fx"]'].map((keys) => `[[frames]]\nms = 100\nstamp.fx = "spark"\n${keys}\n`);
  writeFileSync(path("cat/poses/glint.toml"), `loop = true\n${frames.join("")}`);
  const cat = loadRigTemplate(path("cat"));
  const sparks = (position) =>
    frameAt(cat, `glint/side/${position}`).label.filter((label) => label === labelOf(cat.plan, "fx")).length;
  expect([sparks(0), sparks(1)]).toEqual([0, 4]);
});
