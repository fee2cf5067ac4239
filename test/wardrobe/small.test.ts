import { expect, test } from "vitest";
import { scratch } from "../support/cli.ts";
import { dressed, pixelsAt, wear } from "../support/wearing.ts";

const badge = (table, color, rows) =>
  `[[${table}]]\ntype = "stamp"\non = "hip"\noffset = [0, 0, 12]\noutline = "none"\nlegend = { o = "${color}" }\ngrids."*" = """\n${rows}"""\n`;
const LARGE = badge("rules", "#ff0000", "oooooooo\n");
const SMALL = badge("small_rules", "#00ff00", "oooooo\n");

/** The colours that an item of one's own draws, on a template. */
async function drawnBy(item, template) {
  const folder = scratch({ "badge.toml": `slot = "belt"\n${item}` })();
  const character = await dressed(`items = ${JSON.stringify(folder)}\n${template}\n${wear("badge")}`);
  return pixelsAt(character, "idle/down/0")
    .filter((pixel) => pixel.item === "badge")
    .map(({ color }) => color);
}

test("a small figure wears an item's small rules alone, at the size drawn", async () => {
  expect(await drawnBy(LARGE + SMALL, 'template = "mannequin-small"')).toEqual(Array(6).fill("#00ff00"));
  expect(await drawnBy(`small_rules = []\n${LARGE}`, 'template = "mannequin-small"')).toEqual([]);
});

test("an item with no small rules is scaled to it", async () => {
  expect(await drawnBy(LARGE, 'template = "mannequin-small"')).toEqual(Array(5).fill("#ff0000"));
});

test("a short figure with a large head is not small", async () => {
  const colors = await drawnBy(LARGE + SMALL, 'template = "mannequin-child"\nproportions.height = -4');
  expect(new Set(colors)).toEqual(new Set(["#ff0000"]));
});

test("a fault in small rules is located, whatever the template", async () => {
  await expect(drawnBy('[[small_rules]]\ntype = "stmap"', "")).rejects.toThrow(/badge.toml:3:.*`stamp`/);
});

test("a hat cuts small hair at its brim, and leaves the rest", async () => {
  const character = await dressed(`template = "mannequin-small"\n${wear("bob", "crown")}`);
  const rowsOf = (name) =>
    pixelsAt(character, "idle/down/0").flatMap(({ item, y }) => (item === name ? y : []));
  const headTop = character.template.pivot.y - 18;
  expect(Math.min(...rowsOf("bob"))).toBe(headTop + 2);
});
