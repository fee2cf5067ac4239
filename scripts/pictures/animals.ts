import { type CharacterFrame, lineUp } from "../../src/export/line-up.ts";
import { writePng } from "../../src/hosts/node/index.ts";
import { contactSheet } from "../../src/pixels/contact-sheet.ts";
import type { Character } from "../../src/skin/character.ts";
import { dress } from "../../src/skin/dress.ts";
import { distinctFramesOf, standingFrames } from "../../src/template/steps.ts";
import { imagePath, outfitOf } from "./tools.ts";

interface Row {
  readonly caption: string;
  readonly figures: readonly CharacterFrame[];
}

const furred = (highlight: string, base: string, shade: string, eyes: string): string => `
parts = { "body+head+ears" = "fur", "muzzle+paws+fx" = "white" }
eyes = { color = "${eyes}" }
rules = [{ type = "surface", part = "torso+neck", along = [0, 0.3], around = [-70, 70], color = "white" }]
[palette]
fur = { highlight = "${highlight}", base = "${base}", shade = "${shade}", blush = "#e87888", ink = "#3a222a" }
white = { base = "#f8ecd8", shade = "#c8b0a8", blush = "#e87888", ink = "#3a222a" }
`;

const COATS: Readonly<Record<string, string>> = {
  cat: furred("#f6c070", "#e8a050", "#bc7040", "#2c6a4e"),
  dog: furred("#dcac70", "#c08c58", "#8c5c40", "#3a222a"),
  "dog-pricked": furred("#c4c8d4", "#a4a8bc", "#70708c", "#2c4a7e"),
  slime: `
parts = { "body+fx" = "goo" }
[palette]
goo = { highlight = "#e0fbd0", light = "#8cdc70", base = "#62c060", shade = "#3c9060", blush = "#e8a090", ink = "#1c4038" }
`,
};

/** Each bundled creature, in a plain coat. */
export async function plainAnimals(): Promise<Character[]> {
  const animals: Character[] = [];
  for (const [name, coat] of Object.entries(COATS))
    animals.push(dress(await outfitOf(`template = "${name}"${coat}`), { name }));
  return animals;
}

/** The creatures turning around, and each of their animations in two facings. */
export async function drawAnimalPictures(): Promise<void> {
  const animals = await plainAnimals();
  const turnarounds = animals.map((character) => ({
    caption: character.name,
    figures: [...standingFrames(character).values()].map((frame) => ({ character, frame })),
  }));
  writeRows("animals.png", turnarounds, { scale: 4, columns: 1 });

  const actions = animals
    .filter(({ name }) => name !== "dog-pricked")
    .flatMap((character) =>
      character.animations.flatMap((animation) =>
        ["side", "down_side"].map((facing) => {
          const strips = animation.strips.filter(({ direction }) => direction === facing);
          const frames = distinctFramesOf({ animations: [{ ...animation, strips }] });
          const caption = `${character.name} ${animation.name}/${facing}`;
          return { caption, figures: frames.map((frame) => ({ character, frame })) };
        }),
      ),
    );
  writeRows("animals-animations.png", actions, { scale: 2, columns: 2 });
}

function writeRows(name: string, rows: readonly Row[], layout: { scale: number; columns: number }): void {
  const images = lineUp(rows.flatMap(({ figures }) => figures));
  const pictured = rows.map(({ caption, figures }) => ({
    caption,
    images: images.splice(0, figures.length),
  }));
  writePng(imagePath(name), contactSheet(pictured, layout));
}
