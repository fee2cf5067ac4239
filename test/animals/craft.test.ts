import { expect, test } from "vitest";
import { bundledCoatNames, Loader } from "../../src/hosts/node/index.ts";
import { characterFlaws, templateFlaws } from "../../src/query/craft.ts";
import { dress } from "../../src/skin/dress.ts";
import { CAMERA_NAMES } from "../../src/template/camera.ts";
import { sunkenFramesOf } from "./creatures.ts";

/** The resized builds of the dog, and a coat whose stripes show any wavering. */
const SAMPLE = [
  ["bear", "top-down"],
  ["dire-wolf", "side"],
  ["rat", "isometric"],
  ["brindle", "side"],
];
/** Every coat under every camera takes minutes. */
const CASES = process.env.SPRITESKIN_EVERY_COAT
  ? bundledCoatNames().flatMap((name) => CAMERA_NAMES.map((camera) => [name, camera]))
  : SAMPLE;

const loader = new Loader();

test.each(CASES)("%s has no flaws of craft under the %s camera", async (name, camera) => {
  const outfit = await loader.load({ path: "coat.toml", text: `extends = "${name}"\ncamera = "${camera}"` });
  expect([...templateFlaws(outfit.template), ...characterFlaws(dress(outfit, { name }))]).toEqual([]);
  if (camera === "side") expect(sunkenFramesOf(outfit.template)).toEqual([]);
});
