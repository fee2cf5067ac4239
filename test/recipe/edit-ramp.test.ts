import { expect, test } from "vitest";
import { parseToml } from "../../src/base/toml.ts";
import { Loader } from "../../src/hosts/node/index.ts";
import { hexToRgba } from "../../src/pixels/color.ts";
import { perceivedDistance, rgbaToOklab } from "../../src/pixels/oklab.ts";
import { recolorRamp } from "../../src/recipe/edit/ramp.ts";

const loader = new Loader();
const CLOTH = `template = "slime"
# Dyed.
[palette.cloth]
highlight = "#5f9cc8" # sunlit
base = "#3366aa"
# Cooler.
shade = "#2c3c80"
ink = "#141430"
`;

async function recolored(text, name, hex, lock?) {
  const { recipe } = await loader.load({ path: "hero.toml", text });
  const edited = recolorRamp(text, { ...recipe, lock }, name, hexToRgba(hex));
  return { edited, ramp: parseToml({ path: "hero.toml", text: edited }).value.palette[name] };
}
const lightness = (hex) => rgbaToOklab(hexToRgba(hex)).l;
function hue(hex) {
  const { a, b } = rgbaToOklab(hexToRgba(hex));
  return (Math.atan2(b, a) * 180) / Math.PI;
}

test("chosen shades move with the base, as far from it as they were, and their shadows stay cooler", async () => {
  const { edited, ramp } = await recolored(CLOTH, "cloth", "#b04a30");
  const blanked = (text) => text.replace(/"#\w+"/g, "");
  expect([blanked(edited), ramp.base]).toEqual([blanked(CLOTH), "#b04a30"]);
  expect(lightness(ramp.base) - lightness(ramp.shade)).toBeCloseTo(
    lightness("#3366aa") - lightness("#2c3c80"),
    2,
  );
  // Blue cools one way round the hues, and red the other.
  expect(hue(ramp.base) - hue(ramp.shade)).toBeCloseTo(hue("#2c3c80") - hue("#3366aa"), -0.5);
  const back = (await recolored(edited, "cloth", "#3366aa")).ramp;
  expect(perceivedDistance(hexToRgba(back.shade), hexToRgba("#2c3c80"))).toBeLessThan(0.01);
});

test.each(["#f4f0e0", "#24202c", "#ffe000", "#808080"])("shades keep their order about %s", async (hex) => {
  const { ramp } = await recolored(CLOTH, "cloth", hex);
  const order = Object.values(ramp).map(lightness);
  expect(order).toEqual([...new Set(order)].sort((a, b) => b - a));
  expect(lightness(ramp.ink)).toBeLessThan(0.25);
});

test("a grey's shades take on the new hue", async () => {
  const { ramp } = await recolored('palette.steel = { base = "#999", shade = "#666" }\n', "steel", "#d06040");
  expect(hue(ramp.shade)).toBeCloseTo(hue("#d06040"), -1);
});

test("one colour stays one, and a parent's chosen shades are written in the child", async () => {
  expect((await recolored('palette.glass = "#3366aa"\n', "glass", "#aa3333")).ramp).toBe("#aa3333");
  expect((await recolored('extends = "courier"\n', "hair", "#aa3333")).ramp).toBe("#aa3333");
  const { ramp } = await recolored('extends = "tabby"\n', "fur", "#7490b0");
  expect(Object.keys(ramp)).toEqual(["highlight", "base", "shade", "blush", "ink"]);
  expect(hue(ramp.blush)).toBeCloseTo(hue("#e8848c"), -1);
});

test("shades from a locked palette stay on it", async () => {
  const hexes = ["#5f9cc8", "#3366aa", "#2c3c80", "#141430", "#e08050", "#b04a30", "#782830"];
  const { ramp } = await recolored(CLOTH, "cloth", "#b04a30", hexes.map(hexToRgba));
  expect(ramp).toEqual({ highlight: "#e08050", base: "#b04a30", shade: "#782830", ink: "#141430" });
});
