import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { loadRigTemplate } from "../../src/hosts/node/index.ts";
import { nodeHost } from "../../src/hosts/node/node-host.ts";
import { packagePath } from "../../src/hosts/node/package-root.ts";
import { checkRig } from "../../src/project/check/rigs.ts";
import { fillBoxOf, fillOf, frameAt } from "../rig/frames.ts";
import { scratch, spriteskin } from "../support/cli.ts";

const CRAB = packagePath("examples", "crab");
const read = (path) => readFileSync(path, "utf8").replaceAll("\r\n", "\n");

function crabWith(name, from, to) {
  const path = scratch();
  cpSync(`${CRAB}/rig`, path(), { recursive: true });
  const text = read(path(name));
  expect(text).toContain(from);
  writeFileSync(path(name), text.replace(from, to));
  return path();
}

describe("the example crab", () => {
  test("has no errors or flaws", async () => {
    const report = (await spriteskin("check", `${CRAB}/rig`, `${CRAB}/red-crab.toml`, "--json")).json();
    expect([...report.errors, ...report.warnings]).toEqual([]);
  });

  test("builds, with an attack box that is ahead of it in every facing", async () => {
    const path = scratch();
    expect((await spriteskin("build", `${CRAB}/red-crab.toml`, "--out", path())).code).toBe(0);
    const { anims, playback } = JSON.parse(read(path("red-crab", "sheet.json")));
    expect(Object.keys(anims)).toEqual(["idle", "walk", "attack", "hurt", "die"]);
    expect(Object.keys(anims.attack)).toHaveLength(8);
    for (const [facing, frames] of Object.entries(anims.attack)) {
      expect(frames.map(({ boxes }) => "attack" in boxes)).toEqual([false, false, true, true, false]);
      const [x, y, width, height] = frames[3].boxes.attack;
      const [shellX, shellY] = frames[0].anchors.head;
      const [wayX, wayY] = playback.walk.velocity[facing];
      const ahead = (x + width / 2 - shellX) * wayX + (y + height / 2 - shellY) * wayY;
      expect(ahead / Math.hypot(wayX, wayY), facing).toBeGreaterThan(7);
    }
  });

  test("is told when its speed would make it slide", async () => {
    const { warnings } = (
      await spriteskin("check", crabWith("poses/walk.toml", "speed = 20", "speed = 50"), "--json")
    ).json();
    expect(warnings[0].message).toMatch(/^sliding foot at walk\/side/);
  });

  test.each(["idle/down/0", "idle/up/0", "walk/side/0", "walk/side_l/0"])(
    "has each claw's big finger on the outside in %s, from one drawing",
    (address) => {
      const crab = loadRigTemplate(`${CRAB}/rig`);
      const frame = frameAt(crab, address);
      for (const claw of ["claw_r", "claw_l"]) {
        const { x, width } = fillBoxOf(crab, frame, claw);
        const middle = x + width / 2;
        const tip = (fillOf(crab, frame, claw)[0] % frame.width) + 1;
        expect(Math.sign(tip - middle), claw).toBe(Math.sign(middle - crab.pivot.x));
      }
    },
  );
});

describe("a first rig's mistakes", () => {
  test.each([
    ["skeleton.toml", 'head = "shell"\n', "", /`head` should name the piece .*choose from shell/],
    ["skeleton.toml", "arm = [2, 2], ", "", /as in `widths.arm = \[2, 2]`/],
    ["skeleton.toml", 'flashes = "flashes"\n', "", /name one with `flashes` in the skeleton/],
    [
      "poses/attack.toml",
      'acts = "claw_r"',
      'acts = "eye_r"',
      /`eye_r` is not an anchor; add it to `anchors`/,
    ],
    ["poses/attack.toml", 'acts = "claw_r"', 'acts = "clw_r"', /`clw_r`.*`claw_r`/],
  ])("%s with %j as %j is told what to do", (name, from, to, message) => {
    const { errors } = checkRig(nodeHost, crabWith(name, from, to));
    expect(errors.map((error) => error.message)).toEqual([expect.stringMatching(message)]);
  });

  test("feet that are not anchors get a warning, since they could slide unseen", () => {
    const { warnings } = checkRig(
      nodeHost,
      crabWith("skeleton.toml", ', "foreleg", "midleg", "hindleg"]', "]"),
    );
    expect(warnings).toMatchObject([{ message: expect.stringMatching(/cannot be checked for sliding/) }]);
  });

  test("a facing in which nothing is drawn gets a warning", async () => {
    const path = scratch({
      "skeleton.toml": `cell = [16, 16]
        pivot = [8, 12]
        plan = "blob"
        head = "torso"
        joints.body = {}
        pieces.torso = { joints = ["body"], stamps = "torso" }
        rest = { body = [0, 3, 0], stamp.torso = "plain" }`,
      "stamps/torso.toml": '[plain]\ndown = "oo\\noo"\nup = "oo\\noo"',
      "poses/idle.toml": "loop = true\n[[frames]]\nms = 500",
      "builds/one.toml": "",
    });
    const { errors, warnings } = (await spriteskin("check", path(), "--json")).json();
    expect(errors).toEqual([]);
    expect(warnings.map(({ message }) => message)).toEqual([
      expect.stringMatching(/^nothing is drawn in idle\/down_side; .*`all` \(also in 5 other frames\)$/),
    ]);
  });

  test("a skeleton with no cell yet is still known for one", async () => {
    const path = scratch({ "skeleton.toml": "[joints]\nbody = {}\n" });
    expect((await spriteskin("check", path())).stderr).toContain("`cell` is missing");
  });

  test("a view that gives one key keeps the usual others", () => {
    const crab = loadRigTemplate(
      crabWith("skeleton.toml", "[joints]", "[views.side]\nright = [0, 0]\n[joints]"),
    );
    const { claw_r: near, claw_l: far } = frameAt(crab, "idle/side/0").anchors;
    expect([near.y - far.y, near.x - crab.pivot.x]).toEqual([0, 8]);
  });
});
