import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { outfitOf } from "../../scripts/pictures/tools.ts";
import { remembered } from "../../src/base/remembered.ts";
import { writePng } from "../../src/hosts/node/index.ts";
import { packagePath } from "../../src/hosts/node/package-root.ts";
import { imageToIndexed } from "../../src/pixels/image.ts";
import type { Outfit } from "../../src/skin/compile.ts";
import type { Card, Group, Section, Showcase } from "./model.ts";
import { drawReel } from "./reel.ts";
import type { Subject } from "./sections.ts";

const SHOWCASE = ["walk", "run", "attack", "jump", "wave"];

/** Writes a sheet for each card, the gallery's list of them, and the home page's. */
export async function writeGallery(folder: string, sections: readonly Section<Subject>[]): Promise<void> {
  const gallery: Section[] = [];
  for (const section of sections) {
    const groups: Group[] = [];
    for (const { title, cards } of section.groups) groups.push({ title, cards: await draw(cards, folder) });
    gallery.push({ ...section, groups });
  }
  writeFileSync(join(folder, "gallery.json"), JSON.stringify(gallery));

  const [, recipe] = /```toml\s+([^`]*)```/.exec(readFileSync(packagePath("README.md"), "utf8")) ?? [];
  if (!recipe) throw new Error("README.md has no recipe for the home page to show");
  const subjects = SHOWCASE.map((name) => ({ name, recipe, animation: name }));
  const showcase: Showcase = { recipe, cards: await draw(subjects, folder) };
  writeFileSync(join(folder, "home.json"), JSON.stringify(showcase));
}

async function draw(subjects: readonly Subject[], folder: string): Promise<Card[]> {
  const outfits = new Map<string, Promise<Outfit>>();
  const cards: Card[] = [];
  for (const { recipe, animation = "walk", ...caption } of subjects) {
    const outfit = await remembered(outfits, recipe, () => outfitOf(recipe));
    const { sheet, ...reel } = drawReel(outfit, animation);
    // A sheet is named for its pixels, so a browser never pairs an old one with a new list.
    const file = `${createHash("sha256").update(sheet.pixels).digest("hex").slice(0, 12)}.png`;
    writePng(join(folder, file), imageToIndexed(sheet) ?? sheet);
    cards.push({ ...caption, reel: { ...reel, file } });
  }
  return cards;
}
