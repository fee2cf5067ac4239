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

const TALL_CAST = [
  ["courier", "mannequin-tall-slim", "run"],
  ["knight", "mannequin-tall", "slash"],
  ["ranger", "mannequin-tall-slim", "shoot"],
  ["mechanic", "mannequin-tall", "walk"],
];
const OGRE = `
template = "mannequin-giant"
palette.skin = "#7fa35a"
wear = [{ item = "shorts", colors = { main = "#6b4a30" } }, { item = "belt" }, { item = "axe" }]
`;
const SIZES = ["mannequin-small", "mannequin-slim", "mannequin-tall-slim", "mannequin-giant"];
/** The README's recipe. */
const HERO = `
palette.skin = "#c98a5e"
wear = [
  { item = "ponytail" },
  { item = "bomber", colors = { main = "#3f4d78", trim = "#f67a26" } },
  { item = "trousers" },
  { item = "sneakers" },
]
`;

interface Row {
  readonly caption: string;
  readonly figures: readonly CharacterFrame[];
}

/** The builds turning around, each animation of the first in three facings, and the cast at other sizes. */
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

  const small: Row[] = [];
  for (const [name, action] of Object.entries(SMALL_CAST))
    small.push(...turningAndActing(await castOn(name, "mannequin-small"), action));
  writeRows("rig-small.png", small, { scale: 3, columns: 2 });

  const tall: Row[] = [];
  for (const [name, build, action] of TALL_CAST)
    tall.push(...turningAndActing(await castOn(name, build), action));
  tall.push(...turningAndActing(dress(await outfitOf(OGRE), { name: "ogre" }), "walk"));
  writeRows("rig-tall.png", tall, { scale: 2, columns: 2 });

  const sizes: Row[] = [];
  for (const name of SIZES) {
    const hero = dress(await outfitOf(`template = "${name}"${HERO}`), { name });
    sizes.push({
      caption: name,
      figures: [figuresOf(hero, "idle", "down")[0], figuresOf(hero, "walk", "side")[0]],
    });
  }
  writeRows("sizes.png", sizes, { scale: 3, columns: SIZES.length });
}

async function castOn(name: string, template: string): Promise<Character> {
  return dress(await new Loader({ template }).load(findRecipe(name)), { name });
}

function turningAndActing(character: Character, action: string): Row[] {
  return [
    { caption: character.name, figures: figuresOf(character, "rotate", "all").slice(0, 5) },
    { caption: action, figures: figuresOf(character, action, "side") },
  ];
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
