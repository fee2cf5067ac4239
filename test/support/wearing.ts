import { remembered } from "../../src/base/remembered.ts";
import { Loader } from "../../src/hosts/node/index.ts";
import { dress, stepsOf } from "../../src/index.ts";
import { rgbaToHex } from "../../src/pixels/color.ts";

const loader = new Loader();

export const outfitOf = (text) => loader.load({ path: "recipe.toml", text });

/** Dresses a recipe's text on a bundled build, with the bundled wardrobe. */
export async function dressed(text) {
  return dress(await outfitOf(text), { name: "test" });
}

/** The same in only some animations, which is much quicker. */
export async function dressedFor(text, ...names) {
  const outfit = await outfitOf(text);
  const animations = outfit.template.animations.filter(({ name }) => names.includes(name));
  return dress({ ...outfit, template: { ...outfit.template, animations } }, { name: "test" });
}

export const wear = (...items) => items.map((item) => `[[wear]]\nitem = "${item}"\n`).join("");

export const frameAt = (character, address) =>
  stepsOf(character).find((placed) => placed.address === address).step.frame;

/** A frame's drawn pixels, placed in the template's cell. */
export function pixelsIn(character, frame) {
  const colors = new Map();
  return [...frame.material.keys()]
    .filter((index) => frame.material[index] !== 0)
    .map((index) => ({
      x: frame.x + (index % frame.width),
      y: frame.y + Math.floor(index / frame.width),
      color: remembered(colors, frame.material[index], () =>
        rgbaToHex(character.materials[frame.material[index]].color),
      ),
      material: character.materials[frame.material[index]].name,
      item: character.painters[frame.painter[index]].item,
      part: character.template.plan.parts[frame.base.label[frame.origin[index]] - 1]?.name,
    }));
}

export const pixelsAt = (character, address) => pixelsIn(character, frameAt(character, address));
