import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { Loader, readImage, writePng } from "../../src/hosts/node/index.ts";
import { drawGuide } from "../../src/mockup/guide.ts";
import { snapPicture } from "../../src/mockup/snap/snap.ts";
import { createImage, type Image } from "../../src/pixels/image.ts";
import { FACINGS, type Facing } from "../../src/template/facing.ts";
import type { Template } from "../../src/template/model.ts";
import { bareImage } from "../../src/template/picture.ts";
import { standingFrames } from "../../src/template/steps.ts";
import { scratch, spriteskin } from "../support/cli.ts";
import { degrade, GREY, MAGENTA, recovery, trimmed } from "../support/mockups.ts";
import { dolls } from "./figures.ts";

async function templateNamed(template: string): Promise<Template> {
  return (await new Loader({ template }).load({ path: "test", text: "" })).template;
}

function bareViews(template: Template, views: readonly Facing[]): Image[] {
  const frames = standingFrames(template);
  return views.flatMap((view) => frames.get(view) ?? []).map((frame) => trimmed(bareImage(frame)));
}

test("snap writes a picture for each figure, and warns of an older one", async () => {
  const path = scratch({ "möck up.JPG": await degrade(dolls(2), { pitch: 7, seed: 1 }), "out/2.png": "" });
  const result = await spriteskin("snap", path("möck up.JPG"), "--out", path("out"), "--json");
  expect(result.json()).toMatchObject({
    figures: [0, 1].map((index) => ({ file: path(`out/${index}.png`), width: 20, height: 26 })),
    warnings: [{ file: path("out/2.png") }],
  });
  const written = await Promise.all([readImage(path("out/0.png")), readImage(path("out/1.png"))]);
  expect(recovery(dolls(2), written)).toBeGreaterThan(0.97);
});

test("snap writes nothing for a blank picture or a bad pitch", async () => {
  const path = scratch();
  writePng(path("blank.png"), createImage(64, 64, GREY));
  const blank = await spriteskin("snap", path("blank.png"), "--out", path("out"));
  expect(blank).toMatchObject({ code: 1, stderr: expect.stringContaining("is blank") });
  expect((await spriteskin("snap", path("blank.png"), "--out", path("out"), "--pitch", "big")).code).toBe(2);
  expect(readdirSync(path())).toEqual(["blank.png"]);
});

test.each([
  ["mannequin", ["down"]],
  ["mannequin", [...FACINGS]],
  ["mannequin-child", ["up", "side_l", "down"]],
] as [string, Facing[]][])("the guide to %s, %j, snaps back exactly", async (name, views) => {
  const path = scratch();
  const result = await spriteskin(
    "guide",
    "--template",
    name,
    "--views",
    `${views}`,
    "--out",
    path(),
    "--json",
  );
  const { file, scale, prompt } = result.json();
  expect(snapPicture(await readImage(file), file)).toEqual({
    figures: bareViews(await templateNamed(name), views),
    pitch: scale,
    notes: [],
  });
  expect(prompt).toContain(`${scale}×${scale}`);
  expect(prompt.match(/^\d\. /gm)).toHaveLength(views.length);
});

test("a figure that has magenta in it gets another key colour", async () => {
  const template = await templateNamed("mannequin");
  const [[, frame]] = standingFrames(template);
  const drawn = bareImage(frame).pixels.map((color) => (color === 0 ? 0 : MAGENTA));
  const steps = [{ frame: { ...frame, drawn }, ms: 100, events: [] }];
  const animations = [{ ...template.animations[0], strips: [{ direction: frame.facing, steps }] }];
  expect(drawGuide(template).key).toBe(MAGENTA);
  expect(drawGuide({ ...template, animations }).prompt).toContain("plain green (#00ff00)");
});

test("guide names the view that was probably meant", async () => {
  const result = await spriteskin("guide", "--views", "down,sied", "--out", scratch()());
  expect(result).toMatchObject({ code: 1, stderr: expect.stringContaining("did you mean `side`") });
});
