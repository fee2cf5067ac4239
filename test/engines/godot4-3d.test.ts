import { readFileSync } from "node:fs";
import { beforeAll, expect, test } from "vitest";
import { readImage } from "../../src/hosts/node/index.ts";
import { createImage, drawImage, type Image } from "../../src/pixels/image.ts";
import { build, readSheet } from "../export/built.ts";
import { scratch } from "../support/cli.ts";
import { godot4, reportIn } from "./programs.ts";

const SIDE = 128;
/** The OpenGL renderer goes to linear light and back by approximations, which move dark channels by a few steps. */
const COLOR_SLACK = 8;
const SHEETS = { plain: [], packed: ["--pack", "--padding", "1"] } as const;

const path = scratch({
  "project.godot": "config_version=5\n",
  "test.gd": readFileSync(new URL("sprite-3d.gd", import.meta.url), "utf8"),
  "plain.toml": 'extends = "knight"',
  "packed.toml": 'extends = "knight"',
});
let frameCounts: Record<string, number>;

function greatestDifference(one: Image, other: Image): number {
  const [ones, others] = [one, other].map(({ pixels }) => new Uint8Array(pixels.slice().buffer));
  expect(ones.length).toBe(others.length);
  return ones.reduce((most, value, index) => Math.max(most, Math.abs(value - others[index])), 0);
}

beforeAll(async () => {
  const clip = ["--anims", "slash", "--facings", "side"];
  for (const [name, flags] of Object.entries(SHEETS))
    await build(path(`${name}.toml`), "--out", path("out"), "--format", "godot", ...clip, ...flags);
  frameCounts = reportIn(godot4(path(), ["-s", "test.gd", "--", ...Object.keys(SHEETS)], { draws: true }));
});

test.each(Object.keys(SHEETS))(
  "an AnimatedSprite3D draws a %s sheet's frames, on their feet",
  async (name) => {
    const { json, clips } = await readSheet(path("out", name));
    const [{ frames }] = clips;
    expect(frameCounts[name]).toBe(frames.length);
    for (const [position, { image }] of frames.entries()) {
      const expected = createImage(SIDE, SIDE);
      drawImage(expected, image, { x: SIDE / 2 - json.pivot[0], y: SIDE / 2 - json.pivot[1] });
      expect(
        greatestDifference(await readImage(path(`${name}-${position}.png`)), expected),
      ).toBeLessThanOrEqual(COLOR_SLACK);
    }
  },
);
