import { lineUp, standingFigure } from "../../src/export/line-up.ts";
import { bundledCoatNames, Loader, writePng } from "../../src/hosts/node/index.ts";
import { nodeHost } from "../../src/hosts/node/node-host.ts";
import { type CaptionedRow, contactSheet } from "../../src/pixels/contact-sheet.ts";
import { bundledRecipePath } from "../../src/project/loading/recipes.ts";
import type { Outfit } from "../../src/skin/compile.ts";
import { imagePath } from "./tools.ts";

const VIEWS = ["down", "down_side", "side_l"] as const;

/** The bundled coats from three sides, grouped by template. */
export async function drawCoats(): Promise<void> {
  const loader = new Loader();
  const coats: { name: string; outfit: Outfit }[] = [];
  for (const name of bundledCoatNames())
    coats.push({ name, outfit: await loader.load(bundledRecipePath(nodeHost, name)) });
  // A dragon would make every cell its own size, and the bestiary's picture shows one.
  const shown = coats.filter(({ outfit }) => outfit.template.name !== "dragon");
  shown.sort((a, b) => a.outfit.template.name.localeCompare(b.outfit.template.name, "en"));

  const images = lineUp(shown.flatMap(({ outfit }) => VIEWS.map((facing) => standingFigure(outfit, facing))));
  const rows = shown.map(
    ({ name }): CaptionedRow => ({ caption: name, images: images.splice(0, VIEWS.length) }),
  );
  writePng(imagePath("coats.png"), contactSheet(rows, { scale: 2, columns: 4 }));
}
