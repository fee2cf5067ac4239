import { expect, test } from "vitest";
import { Loader } from "../../src/hosts/node/index.ts";
import { putOn, recolor, takeOff } from "../../src/recipe/edit/wear.ts";

const loader = new Loader();
const item = (name) => loader.wardrobe.all().find((other) => other.name === name);
const read = async (text) => (await loader.load({ path: "hero.toml", text })).recipe;
const wornAs = (recipe, name) => recipe.wear.find((worn) => worn.item.name === name);

test("an item takes its forerunner's place, comments and the colours that it has slots for", async () => {
  const text = `# Warm.\n[[wear]]\nitem = "bomber" # old\ncolors = { main = "#123456" }\n`;
  expect(putOn(text, await read(text), item("hoodie"))).toBe(text.replace("bomber", "hoodie"));
});

test("the hands are changed one at a time", async () => {
  const text = 'wear = [{ item = "sword" }, { item = "sword", side = "left" }]\n';
  const { wear } = await read(putOn(text, await read(text), item("bow"), "left"));
  expect(wear.map((worn) => `${worn.item.name} ${worn.side}`)).toEqual(["sword right", "bow left"]);
});

test("an inherited item is recoloured or taken off in the child", async () => {
  const text = 'extends = "courier"\n';
  const recipe = await read(text);
  const recolored = await read(recolor(text, recipe, wornAs(recipe, "bomber"), "main", "#ff0000"));
  expect([...wornAs(recolored, "bomber").colors.values()].map(({ value }) => value)).toEqual([
    "#ff0000",
    "trim",
  ]);

  const { wear } = await read(takeOff(text, recipe, wornAs(recipe, "visor")));
  const names = recipe.wear.map((worn) => worn.item.name);
  expect(wear.map((worn) => worn.item.name)).toEqual(names.filter((name) => name !== "visor"));
});
