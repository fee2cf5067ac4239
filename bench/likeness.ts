import { Loader } from "../src/hosts/node/index.ts";
import { nodeHost } from "../src/hosts/node/node-host.ts";
import { standingViews } from "../src/mockup/candidate/standing.ts";
import { type Fit, fitMockup } from "../src/mockup/fitting/fit.ts";
import { bundledBuilds, fittableItems } from "../src/project/mockup/fit.ts";
import type { Item } from "../src/recipe/model.ts";
import { isInnate } from "../src/recipe/slots.ts";
import { type Looks, tallPerson } from "../test/fit/person.ts";
import { meanSimilarity } from "../test/fit/scores.ts";
import { withOtherColorNames } from "../test/fit/wardrobes.ts";
import { trimmed } from "../test/support/mockups.ts";
import { heldFigures } from "./held-items.ts";
import type { Benchmark, Figure } from "./measure.ts";

const RECIPES = {
  "The demon": 'extends = "demon"',
  "The ranger, on the tall build": 'extends = "ranger"\ntemplate = "mannequin-tall"',
};

/** What a fit chooses among builds, heads and items. */
export const likeness: Benchmark = async () => {
  const loader = new Loader();
  const [builds, items] = [bundledBuilds(nodeHost), fittableItems(loader)];
  const figures: Figure[] = [];
  for (const [name, text] of Object.entries(RECIPES)) {
    const outfit = await loader.load({ path: "recipe.toml", text });
    const views = standingViews(outfit, ["down", "side", "up"]).map(({ facing, image }) => ({
      facing,
      image: trimmed(image),
    }));
    const fit = fitMockup({ views, builds, items });
    const fitted = await loader.load({ path: "recipe.toml", text: fit.recipe });
    figures.push([`${name}, three views`, `${meanSimilarity(fitted, views).toFixed(3)}: ${choicesOf(fit)}`]);
  }
  const fitPerson = (looks: Looks, wardrobe: readonly Item[]): string =>
    choicesOf(fitMockup({ views: [{ facing: "down", image: tallPerson(looks) }], builds, items: wardrobe }));
  const clothes = items.filter((item) => !isInnate(item));
  const knight = { hasArmour: true, hasSword: true };
  return [
    ...figures,
    ["A horned, red figure in other proportions", fitPerson({ isDemon: true }, items)],
    ["One in armour, with a sword", fitPerson(knight, clothes)],
    ["The same, with every colour slot renamed", fitPerson(knight, withOtherColorNames(clothes))],
    ...(await heldFigures(loader)),
  ];
};

function choicesOf({ template, recipe, items }: Fit): string {
  const head = /^head = "(.*)"/m.exec(recipe)?.[1] ?? "human";
  return [template, `${head} head`, ...items, ...(recipe.includes("# A cape") ? ["a cape"] : [])].join(", ");
}
