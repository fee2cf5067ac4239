import { type Figure, lineUp } from "../../src/export/line-up.ts";
import { writePng } from "../../src/node/images.ts";
import { bundledBuildNames } from "../../src/node/rigs.ts";
import { contactSheet } from "../../src/pixels/contact-sheet.ts";
import type { Character } from "../../src/skin/character.ts";
import { dress } from "../../src/skin/dress.ts";
import type { Direction } from "../../src/template/facing.ts";
import { imagePath, outfitOf } from "./tools.ts";

const PLAIN_CLOTHES = `
palette = { skin = "#e8b48c", shirt = "#4f86c0", trousers = "#6a5f78", boots = "#8a5232", fx = "#f4f8ff" }
parts = { body = "shirt", "head+neck+hands" = "skin", legs = "trousers", feet = "boots", fx = "fx" }
eyes = { color = "#2c4a6e" }
`;
const SHOWN_FACINGS = ["down", "down_side", "side"] as const;

interface Row {
  readonly caption: string;
  readonly figures: readonly Figure[];
}

/** The four builds turning around, and each animation of the first in three facings. */
export async function drawRigPictures(): Promise<void> {
  const builds: Character[] = [];
  for (const name of bundledBuildNames()) {
    builds.push(dress(await outfitOf(`template = "${name}"${PLAIN_CLOTHES}`), { name }));
  }
  const turnarounds = builds.map((build) => ({
    caption: build.name,
    figures: figuresOf(build, "rotate", "all"),
  }));
  writeRows("rig-builds.png", turnarounds, { scale: 3, columns: 2 });

  const [mannequin] = builds;
  const actions = mannequin.animations
    .filter(({ name }) => name !== "rotate")
    .flatMap(({ name }) =>
      SHOWN_FACINGS.map((facing) => ({
        caption: `${name}/${facing}`,
        figures: figuresOf(mannequin, name, facing),
      })),
    );
  writeRows("rig-animations.png", actions, { scale: 2, columns: SHOWN_FACINGS.length });
}

/** A frame that a strip repeats is shown once. */
function figuresOf(character: Character, animation: string, direction: Direction): Figure[] {
  const strips = character.animations.find(({ name }) => name === animation)?.strips ?? [];
  const steps = strips.find((strip) => strip.direction === direction)?.steps ?? [];
  return [...new Set(steps.map(({ frame }) => frame))].map((frame) => ({ character, frame }));
}

function writeRows(name: string, rows: readonly Row[], layout: { scale: number; columns: number }): void {
  const images = lineUp(rows.flatMap(({ figures }) => figures));
  const pictured = rows.map(({ caption, figures }) => ({
    caption,
    images: images.splice(0, figures.length),
  }));
  writePng(imagePath(name), contactSheet(pictured, layout));
}
