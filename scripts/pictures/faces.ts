import { standingFigure } from "../../src/export/line-up.ts";
import { portraitsOf } from "../../src/export/portrait/draw.ts";
import { bundledCharacterNames, bundledPeopleNames, writePng } from "../../src/hosts/node/index.ts";
import { nodeHost } from "../../src/hosts/node/node-host.ts";
import { contactSheet } from "../../src/pixels/contact-sheet.ts";
import { createImage, drawImage, type Image } from "../../src/pixels/image.ts";
import { bustFinder } from "../../src/project/loading/busts.ts";
import { Wardrobe } from "../../src/project/loading/wardrobe.ts";
import { featureNames } from "../../src/recipe/face.ts";
import { FEATURES, MARKS } from "../../src/recipe/slots.ts";
import type { Outfit } from "../../src/skin/compile.ts";
import { frameImage } from "../../src/skin/picture.ts";
import { EXPRESSIONS } from "../../src/template/expressions.ts";
import { PORTRAIT_SIDE } from "../../src/template/portrait.ts";
import { imagePath, outfitOf, wearing } from "./tools.ts";

const ACTORS = ['extends = "kid"', 'extends = "woodcutter"', 'extends = "orc"'];

export async function drawFaces(): Promise<void> {
  const recipes = (names: readonly string[]): [string, string][] =>
    names.map((name) => [name, `extends = "${name}"`]);
  await drawPairs("portraits.png", recipes(bundledCharacterNames()), { room: 44, columns: 4, scale: 3 });
  await drawPairs("peoples.png", recipes(bundledPeopleNames()), { room: 56, columns: 4, scale: 2 });
  await drawPairs("faces.png", featureRecipes(), { room: 24, columns: 7, scale: 2 });

  const outfits = await Promise.all(ACTORS.map(outfitOf));
  const portraits = outfits.map((outfit) => portraitsOf(outfit, bustFinder(nodeHost)));
  const rows = portraits.flatMap((portraitIn) =>
    EXPRESSIONS.map((caption) => ({ caption, images: [portraitIn(caption)] })),
  );
  writePng(imagePath("expressions.png"), contactSheet(rows, { scale: 2, columns: EXPRESSIONS.length }));
}

/** A caption and a recipe for each feature but the heads, which the peoples show. */
function featureRecipes(): [string, string][] {
  const drawn = new Wardrobe(nodeHost)
    .features()
    .flatMap(({ name, rules }) => (rules.length > 0 ? name : []));
  return FEATURES.filter((slot) => slot !== "head").flatMap((slot) =>
    featureNames(slot, drawn).map((name): [string, string] => [
      `${name} ${slot}`,
      `face.${slot} = ${JSON.stringify(slot === MARKS ? [name] : name)}\n${wearing("t-shirt", "trousers")}`,
    ]),
  );
}

/** @param room the sprite's width. */
async function drawPairs(
  file: string,
  recipes: readonly [caption: string, text: string][],
  { room, ...layout }: { room: number; columns: number; scale: number },
): Promise<void> {
  const rows = [];
  for (const [caption, text] of recipes)
    rows.push({ caption, images: [besideItsSprite(await outfitOf(text), room)] });
  writePng(imagePath(file), contactSheet(rows, layout));
}

function besideItsSprite(outfit: Outfit, room: number): Image {
  const picture = createImage(PORTRAIT_SIDE + room, PORTRAIT_SIDE);
  drawImage(picture, portraitsOf(outfit, bustFinder(nodeHost))("neutral"), { x: 0, y: 0 });
  const { character, frame } = standingFigure(outfit, "down");
  const corner = { x: PORTRAIT_SIDE + room / 2 - character.pivot.x, y: PORTRAIT_SIDE - character.pivot.y };
  drawImage(picture, frameImage(character, frame), corner);
  return picture;
}
