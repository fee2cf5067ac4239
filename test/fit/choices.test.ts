import { describe, expect, test } from "vitest";
import { Loader } from "../../src/hosts/node/index.ts";
import { nodeHost } from "../../src/hosts/node/node-host.ts";
import { standingViews } from "../../src/mockup/candidate/standing.ts";
import { type Fit, fitMockup } from "../../src/mockup/fitting/fit.ts";
import { bundledBuilds, fittableItems } from "../../src/project/mockup/fit.ts";
import type { Item } from "../../src/recipe/model.ts";
import { isFeature } from "../../src/recipe/slots.ts";
import { trimmed } from "../support/mockups.ts";
import { type Looks, tallPerson } from "./person.ts";
import { meanSimilarity } from "./scores.ts";
import { withOtherColorNames } from "./wardrobes.ts";

const CLOTHES =
  "messy bob t-shirt sweater space-suit plate-armour trousers shoes cape sword crossbow book".split(" ");
const loader = new Loader();
const all = fittableItems(loader);
const clothes = all.filter(({ name }) => CLOTHES.includes(name));
const items = [...clothes, ...all.filter(isFeature)];
const builds = bundledBuilds(nodeHost);

const fitPerson = (looks: Looks, wardrobe: readonly Item[]): Fit =>
  fitMockup({
    views: [{ facing: "down", image: tallPerson(looks) }],
    builds: builds.filter(({ name }) => !name.includes("giant")),
    items: wardrobe,
  });

describe("builds, heads and faces", () => {
  test("a tall orc comes back with its build, its head and the eyes that it was given", async () => {
    const text = `template = "mannequin-tall"
palette.skin = "#6c9a5e"
face = { head = "orc", eyes = "wide" }
wear = [{ item = "sweater" }, { item = "trousers" }]`;
    const views = standingViews(await loader.load({ path: "recipe.toml", text }), ["down"]).map(
      ({ facing, image }) => ({ facing, image: trimmed(image) }),
    );
    const fit = fitMockup({ views, builds, items });
    expect(fit).toMatchObject({
      method: "wardrobe",
      template: "mannequin-tall",
      items: ["sweater", "trousers"],
    });
    expect(fit.recipe).toContain('[face]\nhead = "orc"\neyes = "wide"\n');
    expect(
      meanSimilarity(await loader.load({ path: "recipe.toml", text: fit.recipe }), views),
    ).toBeGreaterThan(0.98);
  });

  test("a red figure with horns gets the head that has them, and no hair or cape", () => {
    const fit = fitPerson({ isDemon: true }, items);
    expect(fit.recipe).toContain('head = "demon"');
    expect(fit.recipe).not.toMatch(/cape|cloth|messy|bob/);
  });
});

test("armour and a blade are known by their looks, whatever their colours are called", () => {
  const renamed = withOtherColorNames(clothes);
  expect(renamed.flatMap(({ colors }) => [...colors.keys()])).not.toContain("metal");
  const fit = fitPerson({ hasArmour: true, hasSword: true }, renamed);
  expect(fit.items).toEqual(expect.arrayContaining(["plate-armour", "sword"]));
  expect(fit.items).not.toContain("book");
});
