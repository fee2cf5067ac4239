import { standingFigure } from "../../src/export/line-up.ts";
import { Loader } from "../../src/node/loader.ts";
import { bundledRecipePath } from "../../src/node/recipes.ts";
import type { Image } from "../../src/pixels/image.ts";
import { frameImage } from "../../src/skin/picture.ts";
import type { Facing } from "../../src/template/facing.ts";
import { trimmed } from "../support/mockups.ts";

const loader = new Loader();

/** A bundled character's standing views, cropped. */
export async function castViews(
  name: string,
  facings: readonly Facing[] = ["down", "side", "up", "side_l"],
): Promise<Image[]> {
  const outfit = await loader.load(bundledRecipePath(name));
  return facings.map((facing) => {
    const { character, frame } = standingFigure(outfit, facing);
    return trimmed(frameImage(character, frame));
  });
}
