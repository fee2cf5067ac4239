import { type CharacterFrame, lineUp, standingFigure } from "../../src/export/line-up.ts";
import { findRecipe, Loader, Project, projectRecipes, writePng } from "../../src/hosts/node/index.ts";
import { packagePath } from "../../src/hosts/node/package-root.ts";
import { hexToRgba, type Rgba } from "../../src/pixels/color.ts";
import { contactSheet } from "../../src/pixels/contact-sheet.ts";
import { compileRecipe } from "../../src/skin/compile.ts";
import { imagePath } from "./tools.ts";

const VILLAGE = packagePath("examples", "village", "spriteskin.toml");
const CAST = ["kid", "knight", "mage", "mechanic", "ranger", "woodcutter", "calico", "husky"];
const SIXTEEN =
  "1b1424 3a3550 6f6a80 b0b2bc f6f0e2 5a2f34 98583e d49a68 f4cfa4 bc3c48 eab040 2d6648 7cb050 33498c 58a4d0 8050a4";
const FOUR = "1a2a24 41684a 98b462 e8f0c0";

const colorsOf = (hexes: string): Rgba[] => hexes.split(" ").map((hex) => hexToRgba(`#${hex}`));

/** Some bundled characters on palettes of three sizes, and the whole example village. */
export async function drawPalettes(): Promise<void> {
  const loader = new Loader({ project: VILLAGE });
  const palettes = {
    "as written": undefined,
    "32 colours": await loader.palette(),
    "16 colours": colorsOf(SIXTEEN),
    "4 colours": colorsOf(FOUR),
  };
  const cast = await Promise.all(CAST.map((name) => loader.load(findRecipe(name))));
  const rows = Object.entries(palettes).map(([caption, lock]) => {
    const outfits = cast.map(({ recipe, template }) => compileRecipe({ ...recipe, lock }, template, []));
    return { caption, images: lineUp(outfits.map((outfit) => standingFigure(outfit, "down_side"))) };
  });
  writePng(imagePath("palettes.png"), contactSheet(rows, { scale: 3 }));

  const village: CharacterFrame[] = [];
  for (const path of projectRecipes(new Project(VILLAGE)))
    village.push(standingFigure(await loader.load(path), "down_side"));
  const cells = lineUp(village).map((image) => ({ images: [image] }));
  writePng(imagePath("village.png"), contactSheet(cells, { scale: 3, columns: 10 }));
}
