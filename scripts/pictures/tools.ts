import { Loader } from "../../src/hosts/node/index.ts";
import { packagePath } from "../../src/hosts/node/package-root.ts";
import type { Outfit } from "../../src/skin/compile.ts";

const loader = new Loader();

/** The starts of recipes: grey figures for an item to stand out on, and a plainly dressed person. */
export const DUMMY = 'palette.dummy = "#b9b4ae"\nparts = { "torso+legs" = "dummy" }\n';
export const DUMMY_DOG = 'template = "dog"\npalette.dummy = "#b9b4ae"\nparts.figure = "dummy"\n';
export const HERO = wearing("side-part", "tunic", "breeches", "boots", "belt");

/** The names given to `imagePath`, by which a topic's list of files is checked. */
export const imagesNamed = new Set<string>();

export function imagePath(name: string): string {
  imagesNamed.add(name);
  return packagePath("docs", "images", name);
}

/** Compiles a recipe given as text. */
export function outfitOf(text: string): Promise<Outfit> {
  return loader.load({ path: packagePath("picture.toml"), text });
}

export function wearing(...items: string[]): string {
  return items.map((item) => `[[wear]]\nitem = "${item}"\n`).join("");
}
