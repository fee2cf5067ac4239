import { expect, test } from "vitest";
import { parseToml } from "../../src/base/toml.ts";
import { withGridChange, withoutGrid } from "../../src/recipe/edit/grids.ts";

const BEFORE = '[head.legend]\nh = "hair" # bulk\n\n[head.grids]\n# In profile.\nside = "hh"\n';
const AFTER = `${BEFORE.replace("bulk\n", 'bulk\ng = "gold"\n')}side_l = "hg"\n`;
const typed = (text) => `# Typed.\n${text}`;
const headOf = (text) => parseToml({ path: "", text }).value.head;

test("a stroke is undone and redone, with its character, around what was typed since", () => {
  expect(withGridChange(typed(AFTER), "side_l", AFTER, BEFORE)).toBe(typed(BEFORE));
  expect(withGridChange(typed(BEFORE), "side_l", BEFORE, AFTER)).toBe(typed(AFTER));
});

test("a removed grid comes back, and its comment has stayed", () => {
  const removed = withoutGrid(BEFORE, "side");
  expect(headOf(removed).grids).toBe(undefined);
  const restored = withGridChange(typed(removed), "side", removed, BEFORE);
  expect(headOf(restored)).toEqual(headOf(BEFORE));
  expect(restored.match(/# .*/g)).toEqual(["# Typed.", "# bulk", "# In profile."]);
});

test("a character stays in the legend if another grid has come to use it", () => {
  const undone = withGridChange(`${AFTER}down = "g"\n`, "side_l", AFTER, BEFORE);
  expect(headOf(undone)).toEqual({ legend: { h: "hair", g: "gold" }, grids: { side: "hh", down: "g" } });
});

test("a grid or a character that has been typed over since is left alone", () => {
  expect(withGridChange(AFTER.replace('"hg"', '"gg"'), "side_l", AFTER, BEFORE)).toBe(undefined);
  expect(withGridChange(BEFORE.replace("bulk\n", 'bulk\ng = "grey"\n'), "side_l", BEFORE, AFTER)).toBe(
    undefined,
  );
});
