import { expect, test } from "vitest";
import { dummyViews, ROOM } from "../../src/finish/item/dummy.ts";
import { loadRigTemplate, readImage, writePng } from "../../src/hosts/node/index.ts";
import { stepsOf } from "../../src/index.ts";
import { hexToRgba } from "../../src/pixels/color.ts";
import { fillBox } from "../../src/pixels/image.ts";
import { Tone } from "../../src/template/tone.ts";
import { scratch, spriteskin } from "../support/cli.ts";
import { dressed, pixelsAt, pixelsIn } from "../support/wearing.ts";

const template = loadRigTemplate("mannequin");
const RED = hexToRgba("#c03040");

/** Draws over the five facings that do not look left, imports the result, and wears it in blue. */
async function drawnAndWorn(slot, draw) {
  const path = scratch();
  await spriteskin("item", "export", "--out", path("thing.png"));
  const picture = await readImage(path("thing.png"));
  for (const [position, { frame, image }] of dummyViews(template).slice(0, 5).entries()) {
    const dab = (box, color) =>
      fillBox(picture, { ...box, x: position * image.width + ROOM + box.x, y: ROOM + box.y }, color);
    draw(frame, dab);
  }
  writePng(path("thing.png"), picture);
  const { code, stderr } = await spriteskin(
    "item",
    "import",
    path("thing.png"),
    "--slot",
    slot,
    "--out",
    path("items"),
  );
  expect(code, stderr).toBe(0);
  return dressed(
    `items = ${JSON.stringify(path("items"))}\nwear = [{ item = "thing", colors = { main = "#3050c0" } }]`,
  );
}

test("a hat drawn on the standing facings is worn in every frame, recoloured, with its band kept", async () => {
  const hatted = await drawnAndWorn("headwear", ({ head }, dab) => {
    dab({ x: head.x + 2, y: head.y - 6, width: 10, height: 8 }, RED);
    dab({ x: head.x + 2, y: head.y, width: 10, height: 1 }, hexToRgba("#e8c84a"));
  });
  for (const { step, address } of stepsOf(hatted)) {
    expect(
      pixelsIn(hatted, step.frame).filter(({ color }) => color === "#3050c0").length,
      address,
    ).toBeGreaterThan(40);
  }
  const colors = pixelsAt(hatted, "idle/side_l/0").map(({ color }) => color);
  expect(["#3050c0", "#e8c84a"].map((color) => colors.filter((other) => other === color).length)).toEqual([
    70, 10,
  ]);
});

test("a vest with a pale front stays on the torso, and the front turns with the body", async () => {
  const vested = await drawnAndWorn("top", ({ label, tone, surface, width }, dab) => {
    for (const index of label.keys()) {
      if (label[index] !== 3 || tone[index] === Tone.ink) continue;
      const color = Math.abs(surface.around[index]) < 25 ? hexToRgba("#e8c84a") : RED;
      dab({ x: index % width, y: Math.floor(index / width), width: 1, height: 1 }, color);
    }
  });
  const own = (address) => pixelsAt(vested, address).filter(({ item }) => item === "thing");
  const hasFront = (address) => own(address).some(({ material }) => material.startsWith("thing:trim"));
  for (const address of ["run/side_l/2", "slash/down_side/2", "sit/up/3"]) {
    expect(new Set(own(address).map(({ part }) => part))).toEqual(new Set(["torso"]));
  }
  expect([hasFront("walk/down/1"), hasFront("walk/down_side_l/2"), hasFront("walk/up/1")]).toEqual([
    true,
    true,
    false,
  ]);
});

test("an untouched picture is refused", async () => {
  const path = scratch();
  await spriteskin("item", "export", "--out", path("thing.aseprite"));
  expect(
    (await spriteskin("item", "import", path("thing.aseprite"), "--slot", "top", "--out", path())).stderr,
  ).toMatch(/nothing is drawn/);
});
