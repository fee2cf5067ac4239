import { lineUp } from "../../src/export/line-up.ts";
import { Loader, writePng } from "../../src/hosts/node/index.ts";
import { packagePath } from "../../src/hosts/node/package-root.ts";
import { contactSheet } from "../../src/pixels/contact-sheet.ts";
import { dress } from "../../src/skin/dress.ts";
import { standingFrames } from "../../src/template/steps.ts";
import { imagePath } from "./tools.ts";

/** The facing that shows each animation best. */
const SHOWN: Readonly<Record<string, string>> = {
  walk: "side",
  attack: "down_side",
  hurt: "down",
  die: "down",
};

/** The example crab turning around, and its animations. */
export async function drawCrab(): Promise<void> {
  const loader = new Loader();
  const outfit = await loader.load(loader.read(packagePath("examples", "crab", "red-crab.toml")));
  const character = dress(outfit, { name: "crab" });
  const actions = character.animations.flatMap(({ name, strips }) =>
    strips
      .filter(({ direction }) => direction === SHOWN[name])
      .map(({ direction, steps }) => ({
        caption: `${name}/${direction}`,
        frames: steps.map(({ frame }) => frame),
      })),
  );
  const rows = [{ caption: "idle", frames: [...standingFrames(character).values()] }, ...actions];
  const images = lineUp(rows.flatMap(({ frames }) => frames.map((frame) => ({ character, frame }))));
  const pictured = rows.map(({ caption, frames }) => ({ caption, images: images.splice(0, frames.length) }));
  writePng(imagePath("crab.png"), contactSheet(pictured, { scale: 3, columns: 1 }));
}
