import type { Loader } from "../src/hosts/node/index.ts";
import { nodeHost } from "../src/hosts/node/node-host.ts";
import { analyseMockup } from "../src/mockup/fitting/analysis/analyse-mockup.ts";
import { bodyOf } from "../src/mockup/fitting/body.ts";
import { withoutCarried } from "../src/mockup/fitting/likeness/empty-hands.ts";
import { chooseHeld } from "../src/mockup/fitting/likeness/held.ts";
import { ItemLooks } from "../src/mockup/fitting/likeness/item-looks.ts";
import { bundledBuilds, fittableItems } from "../src/project/mockup/fit.ts";
import { HELD } from "../src/recipe/slots.ts";
import { stretchedFigure } from "../test/fit/stretched.ts";
import type { Figure } from "./measure.ts";

/** Puts each held item in the hand of a stretched figure, and counts those that a fit knows again. */
export async function heldFigures(loader: Loader): Promise<Figure[]> {
  const items = fittableItems(loader);
  const looks = new ItemLooks(bodyOf(bundledBuilds(nodeHost, "mannequin-tall")[0]), items);
  const [known, mistaken, missed]: string[][] = [[], [], []];
  for (const { name } of items.filter(({ slot }) => slot === HELD)) {
    const views = await stretchedFigure(loader, ["bob", "sweater", "trousers", "shoes", name]);
    const { carried } = withoutCarried(analyseMockup(views), ["down"]);
    const chosen = chooseHeld(carried, looks, false).map(({ item }) => item.name);
    if (chosen.includes(name)) known.push(name);
    else if (chosen.length > 0) mistaken.push(`${name} as ${chosen.join(" and ")}`);
    else missed.push(carried.length > 0 ? `${name} (copied)` : name);
  }
  const listed = (names: readonly string[]): string => `${names.length}: ${names.join(", ")}`;
  return [
    ["Held items that come back as themselves", listed(known)],
    ["As another", listed(mistaken)],
    ["As no item", listed(missed)],
  ];
}
