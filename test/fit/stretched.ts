import type { Loader } from "../../src/hosts/node/index.ts";
import type { MockupView } from "../../src/mockup/views.ts";
import { cleanViews } from "./scores.ts";

const STRETCH = { across: 2, down: 2.3 };

/** The front of a tall figure in some items, pulled out of every build's size and proportions. */
export async function stretchedFigure(loader: Loader, items: readonly string[]): Promise<MockupView[]> {
  const text = `template = "mannequin-tall"\nwear = [${items.map((item) => `{ item = "${item}" }`)}]`;
  return cleanViews(await loader.load({ path: "recipe.toml", text }), ["down"]).map(({ facing, image }) => {
    const [width, height] = [image.width * STRETCH.across, Math.floor(image.height * STRETCH.down)];
    const pixels = Uint32Array.from({ length: width * height }, (_, index) => {
      const [x, y] = [(index % width) / STRETCH.across, Math.floor(index / width) / STRETCH.down];
      return image.pixels[Math.floor(y) * image.width + Math.floor(x)];
    });
    return { facing, image: { width, height, pixels } };
  });
}
