import { expect, it } from "vitest";
import { CAPTION_HEIGHT, canCaption, captionWidth, drawCaption } from "../../src/pixels/caption.ts";
import { rgba } from "../../src/pixels/color.ts";
import { createImage } from "../../src/pixels/image.ts";

function drawn(text: string): string {
  const image = createImage(captionWidth(text), CAPTION_HEIGHT);
  drawCaption(image, text, { x: 0, y: 0 }, rgba(255, 255, 255));
  return image.pixels.map((color) => Number(color !== 0)).join("");
}

it("has a glyph of its own for each printable ASCII character, and one more for what it lacks", () => {
  const ascii = Array.from({ length: 95 }, (_, index) => String.fromCharCode(32 + index));
  const characters = [...new Set(ascii.map((character) => character.toLowerCase())), "猫"];
  expect(characters.filter((character) => !canCaption(character))).toEqual(["猫"]);
  expect(new Set(characters.map(drawn)).size).toBe(characters.length);
});

it.each([
  ["It’s “ours” — no…", `It's "ours" - no...`],
  ["Straße, Œuvre, Łódź, café", "Strasse, OEuvre, Lodz, cafe"],
  ["2×3\u00a0½", "2x3 1/2"],
])("spells %s as %s", (text, plain) => {
  expect(drawn(text)).toBe(drawn(plain));
});
