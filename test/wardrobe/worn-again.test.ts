import { expect, test } from "vitest";
import { Loader } from "../../src/hosts/node/index.ts";
import {
  colorSheet,
  compileRecipe,
  dress,
  indexedToImage,
  layOutStrips,
  normalSheet,
} from "../../src/index.ts";

const loader = new Loader();
const wear = (item, more = "") => `[[wear]]\nitem = "${item}"\n${more}\n`;
const JACKET = wear("bomber");
const SWOLLEN_HEAD = '[[rules]]\ntype = "puff"\npart = "head+arms"\n';

/** Each follows one that is nearly the same, and so would get its drawings if they were kept too eagerly. */
const RECIPES = [
  JACKET + wear("long-hair") + wear("sword"),
  `[palette]\nskin = "#60402a"\nred = "#c03030"\n${wear("bomber", 'colors = { main = "red" }')}${wear("sword")}`,
  JACKET + wear("long-hair") + wear("sword", 'side = "left"') + wear("wide-hat"),
  `[palette]\nskin = { base = "#e8b48c", shade = "#a06040" }\n${JACKET}${wear("sword")}`,
  `emissive = ["neon"]\n[palette]\nneon = "#30f0f0"\n${wear("bomber", 'colors = { main = "neon" }')}`,
  `[palette]\nblue = "#3050c0"\n[parts]\nhands = "blue"\n[eyes]\ncolor = "#208020"\n${JACKET}${wear("sword")}`,
  `[outline]\ncolor = "#ff0000"\n${JACKET}${wear("long-hair")}`,
  SWOLLEN_HEAD + JACKET + wear("long-hair"),
  JACKET + wear("chrome-arm") + wear("cape") + wear("long-hair"),
];

const runAndDie = ({ animations }) => animations.filter(({ name }) => name === "run" || name === "die");

function picturesOf(outfit) {
  const animations = runAndDie(outfit.template);
  const character = dress({ ...outfit, template: { ...outfit.template, animations } }, { name: "" });
  const layout = layOutStrips(character);
  const images = [indexedToImage(colorSheet(character, layout)), normalSheet(character, layout)];
  return Buffer.concat(images.map(({ pixels }) => new Uint8Array(pixels.buffer)));
}

test("a character comes out the same whoever was dressed before it", async () => {
  for (const text of RECIPES) {
    const load = () => loader.load({ path: "hero.toml", text });
    const { recipe, template } = await load();
    const alone = picturesOf(compileRecipe(recipe, { ...template }, []));
    for (const time of ["second", "third"])
      expect(picturesOf(await load()).equals(alone), `${time}: ${text}`).toBe(true);
  }
});

test("one character's own gear leaves no trace on the frames that the next is dressed on", async () => {
  const mask = `[palette]\nwood = "#804020"\n[[rules]]\ntype = "stamp"\non = "head"\nlegend.w = "wood"\ngrids."*" = "${"wwwwwwwwwwww\\n".repeat(22)}"\n`;
  const [first, second] = await Promise.all(
    [mask + JACKET, JACKET].map((text) => loader.load({ path: "hero.toml", text })),
  );
  const unused = () => ({ ...first.template, animations: structuredClone(runAndDie(first.template)) });
  const on = (template, { recipe }) => picturesOf(compileRecipe(recipe, template, []));
  const used = unused();
  on(used, first);
  expect(on(used, second).equals(on(unused(), second))).toBe(true);
});
