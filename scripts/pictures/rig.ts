import { type CharacterFrame, lineUp } from "../../src/export/line-up.ts";
import { findRecipe, Loader, writePng } from "../../src/hosts/node/index.ts";
import { nodeHost } from "../../src/hosts/node/node-host.ts";
import { contactSheet } from "../../src/pixels/contact-sheet.ts";
import { humanoidBuildNames } from "../../src/project/loading/rigs.ts";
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
const SMALL_CAST = {
  courier: "run",
  knight: "slash",
  ranger: "shoot",
  mage: "cast",
  kid: "jump",
  woodcutter: "walk",
};

interface Row {
  readonly caption: string;
  readonly figures: readonly CharacterFrame[];
}

/** The builds turning around, each animation of the first in three facings, and the cast on the small one. */
export async function drawRigPictures(): Promise<void> {
  const builds: Character[] = [];
  for (const name of humanoidBuildNames(nodeHost)) {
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

  const loader = new Loader({ template: "mannequin-small" });
  const cast: Row[] = [];
  for (const [name, action] of Object.entries(SMALL_CAST)) {
    const character = dress(await loader.load(findRecipe(name)), { name });
    cast.push(
      { caption: name, figures: figuresOf(character, "rotate", "all").slice(0, 5) },
      { caption: action, figures: figuresOf(character, action, "side") },
    );
  }
  writeRows("rig-small.png", cast, { scale: 3, columns: 2 });
}

/** A frame that a strip repeats is shown once. */
function figuresOf(character: Character, animation: string, direction: Direction): CharacterFrame[] {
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
