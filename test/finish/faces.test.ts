import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { materialAt, type PixelChange } from "../../src/finish/changes.ts";
import { objectionsTo } from "../../src/finish/checks.ts";
import { findRecipe, Loader, loadSubject, readImage, writePng } from "../../src/hosts/node/index.ts";
import { hexToRgba } from "../../src/pixels/color.ts";
import type { Point } from "../../src/pixels/geometry.ts";
import { eyePixels, pointsWhere } from "../../src/skin/landmarks.ts";
import { Tone } from "../../src/template/tone.ts";
import { connect } from "../agents/client.ts";
import { scratch, spriteskin } from "../support/cli.ts";
import { frameOf, project } from "./project.ts";

const PLAIN = `[palette]
skin = "#e8b48c"
[parts]
"figure+fx" = "skin"
[eyes]
color = "#204080"
`;
const path = scratch({ "plain.toml": PLAIN });

type Stroke = [at: Point, from: Point];

/** A character's front view, and the objections to strokes that each copy one of its own pixels. */
async function frontOf(name: string, text?: string) {
  const subject = await loadSubject(findRecipe(name), new Loader(), [], text);
  const frame = frameOf(subject.character, "idle/down/0");
  const { x, y, width } = frame.base.head;
  const middle = x + (width - 1) / 2;
  const eyes = eyePixels(frame, frame);
  const judge = (strokes: Stroke[]): string =>
    objectionsTo(
      subject,
      frame,
      strokes.map(([at, from]): PixelChange => ({ ...at, role: materialAt(subject, frame, from) })),
    ).join("\n");
  const drawn = pointsWhere(frame, () => true);
  const [left, right] = [-1, 1].map((side) => eyes.filter((at) => Math.sign(at.x - middle) === side));
  const skin = { x: Math.floor(middle), y: eyes[0]?.y ?? y };
  const ink = pointsWhere(frame, (index) => frame.tone[index] === Tone.ink).at(-1) as Point;
  const cover = (points: Point[], from = skin): Stroke[] => points.map((at) => [at, from]);
  return { frame, middle, left, right, skin, ink, drawn, cover, judge };
}

describe.each([path("plain.toml"), "ranger", "tabby", "black-cat", "beagle"])(
  "the front of %s",
  async (name) => {
    const { frame, middle, left, right, ink, drawn, cover, judge } = await frontOf(name);

    test("is refused with one eye, with none, or with both on one side", () => {
      expect(judge(cover(left))).toMatch(/lost the eye on the left.*draw it.*--force/);
      expect(judge(cover(right))).toMatch(/lost the eye on the right/);
      expect(judge(cover([...left, ...right]))).toMatch(/eyes are missing/);
      const across = Math.floor(middle) + 1 - left[0].x;
      const moved = left.map((at): Stroke => [{ x: at.x + across, y: at.y - 1 }, at]);
      expect(judge([...cover(left), ...moved])).toMatch(/both its eyes are on the right.*one on each side/);
    });

    test("is taken with a wink, a blink, a moved head, or a stroke elsewhere", () => {
      const shut = (eye: Point[]): Stroke[] => [...cover(eye), ...cover(eye.slice(-1), ink)];
      expect([judge(shut(left)), judge([...shut(left), ...shut(right)])]).toEqual(["", ""]);
      const { y, height } = frame.base.head;
      const head = drawn.filter((at) => at.y < y + height);
      const moved = head.map((at): Stroke => [{ x: at.x + 3, y: at.y - 5 }, at]);
      expect(judge([...cover(head, { x: -99, y: -99 }), ...moved])).toBe("");
      expect(judge(cover([drawn[drawn.length - 20]], ink))).toBe("");
    });
  },
);

test.each(["tabby", "black-cat", "beagle", "black-lab"])("%s needs its nose, in any colour", async (name) => {
  const { frame, left, skin, cover, judge } = await frontOf(name);
  const tones: number[] = [Tone.blush, Tone.ink];
  const nose = pointsWhere(frame, (index) => tones.includes(frame.tone[index])).filter(
    ({ x, y }) => Math.abs(x - skin.x) <= 1 && y > skin.y && y <= skin.y + 3,
  );
  expect(judge(cover(nose))).toMatch(/lost its nose.*--force/);
  expect(judge(cover(nose, left[0]))).toBe("");
});

test.each([
  ["an eyepatch", "kkkkk......"],
  ["a visor", "kkkkkkkkkkk"],
])("%s of the recipe's own is no lost eye", async (_, row) => {
  const rows = Array(12).fill(row).join("\n");
  const text = `${PLAIN}[head.legend]\nk = "#703040"\n[head.grids]\ndown = """\n${rows}\n"""`;
  const { drawn, ink, skin, cover, judge } = await frontOf(path("plain.toml"), text);
  expect(judge(cover([drawn[drawn.length - 20]], ink))).toBe("");
  expect(judge(cover([{ x: skin.x - 3, y: skin.y }], ink))).toBe("");
});

describe("a folder", () => {
  async function painted(): Promise<ReturnType<typeof project>> {
    const own = project();
    for (const frame of [0, 1]) {
      const file = own(`painted/walk--side--${frame}.png`);
      await spriteskin("paint", "export", own("hero"), `walk/side/${frame}`, "--out", file);
      const image = await readImage(file);
      image.pixels[11 * image.width + 6] = hexToRgba("#e8b84a");
      writePng(file, image);
    }
    writeFileSync(own("painted/notes.txt"), "not a picture");
    return own;
  }
  const STORED = ["walk--side--0.toml", "walk--side--1.toml"];

  test("is taken by the command, and one with no picture is an error", async () => {
    const own = await painted();
    expect([(await spriteskin("paint", "import", own("hero"), own("painted"))).code, own.stored()]).toEqual([
      0,
      STORED,
    ]);
    mkdirSync(own("empty"));
    expect((await spriteskin("paint", "import", own("hero"), own("empty"))).stderr).toContain(
      "has no picture",
    );
  });

  test("is taken by the tool", async () => {
    const own = await painted();
    const mcp = await connect(own());
    await mcp
      .use("paint", { action: "import", recipe: "hero", file: "painted" })
      .finally(() => mcp.client.close());
    expect(own.stored()).toEqual(STORED);
  });

  test("has its one-eyed frame named and skipped", async () => {
    const file = path("painted/idle--down--0.png");
    await spriteskin("paint", "export", path("plain.toml"), "idle/down/0", "--out", file);
    const image = await readImage(file);
    for (const [index, color] of image.pixels.entries())
      if (color === hexToRgba("#204080") && index % image.width < image.width / 2)
        image.pixels[index] = hexToRgba("#e8b48c");
    writePng(file, image);
    const { code, stderr } = await spriteskin("paint", "import", path("plain.toml"), path("painted"));
    expect([code, stderr]).toEqual([
      1,
      expect.stringMatching(/idle\/down\/0 was skipped: it has lost the eye on the left/),
    ]);
    expect(readdirSync(path())).not.toContain("plain.paintings");
  });
});
