import { describe, expect, test } from "vitest";
import { Loader } from "../../src/hosts/node/index.ts";
import { nodeHost } from "../../src/hosts/node/node-host.ts";
import { analyseMockup } from "../../src/mockup/fitting/analysis/analyse-mockup.ts";
import { bodyOf } from "../../src/mockup/fitting/body.ts";
import { type Fit, fitMockup } from "../../src/mockup/fitting/fit.ts";
import { withoutCarried } from "../../src/mockup/fitting/likeness/empty-hands.ts";
import { chooseHeld } from "../../src/mockup/fitting/likeness/held.ts";
import { ItemLooks } from "../../src/mockup/fitting/likeness/item-looks.ts";
import type { MockupView } from "../../src/mockup/views.ts";
import { hexToRgba } from "../../src/pixels/color.ts";
import { bundledBuilds, fittableItems } from "../../src/project/mockup/fit.ts";
import { COLORS, type Looks, tallPerson } from "./person.ts";
import { cleanViews } from "./scores.ts";
import { stretchedFigure } from "./stretched.ts";

const CLOTHES =
  "bob sweater robe plate-armour trousers shoes knight-helmet cape belt gloves gauntlets pauldrons fox-tail".split(
    " ",
  );
const loader = new Loader();
const all = fittableItems(loader);
const items = all.filter(({ name }) => CLOTHES.includes(name));
const builds = bundledBuilds(nodeHost, "mannequin-tall");

const fitViews = (views: readonly MockupView[]): Fit => fitMockup({ views, builds, items });
const fitPerson = (looks: Looks): Fit => fitViews([{ facing: "down", image: tallPerson(looks) }]);

describe("a mockup in other proportions", () => {
  test("gains nothing when it is plainly dressed", () => {
    const fit = fitPerson({});
    expect(fit.items.toSorted()).toEqual(["bob", "shoes", "sweater", "trousers"]);
    expect(fit.recipe).not.toMatch(/^# /m);
  });

  test("keeps its shoulder plates, its gloves and a belt that is as dark as its outline", () => {
    const fit = fitPerson({ hasShoulderPlates: true, hasGloves: true, hasDarkBelt: true });
    expect(fit.items).toEqual(expect.arrayContaining(["pauldrons", "gloves", "belt"]));
  });

  test("gets a helmet with no plume and a cape with no mantle, though the wardrobe's have them", () => {
    const fit = fitPerson({ hasOpenHelmet: true, hasArmour: true, hasCape: true });
    expect(fit.items).not.toContain("knight-helmet");
    expect(fit.items).not.toContain("cape");
    for (const rule of ["# A helmet", "# Cheek guards", "# A cape"]) expect(fit.recipe).toContain(rule);
  });

  test("keeps a robe whose sash it does have", async () => {
    expect(fitViews(await stretchedFigure(loader, ["bob", "robe", "shoes"])).items).toContain("robe");
  });

  test("gets a skirt of mail only where its steel is speckled", () => {
    expect(fitPerson({ hasArmour: true, hasMailSkirt: true }).recipe).toContain("# A skirt of mail");
    expect(fitPerson({ hasArmour: true }).recipe).not.toContain("mail");
  });

  test("keeps a flame, on the side of the hand that has it", async () => {
    const outfit = await loader.load({ path: "recipe.toml", text: fitPerson({ hasFlame: true }).recipe });
    const columnsOfFlame = cleanViews(outfit, ["down", "up"]).map(({ image: { pixels, width } }) =>
      [...pixels.keys()]
        .filter((index) => pixels[index] === hexToRgba(COLORS.flame))
        .map((index) => (index % width) / width),
    );
    expect(columnsOfFlame[0].length).toBeGreaterThan(15);
    expect(Math.max(...columnsOfFlame[0])).toBeLessThan(0.5);
    expect(Math.min(...columnsOfFlame[1])).toBeGreaterThan(0.5);
  });
});

describe("what is held is told from all the other held items by its shape", () => {
  const looks = new ItemLooks(bodyOf(builds[0]), all);
  test.each(["axe", "trident", "mace", "spear", "shield", "round-shield"])("%s", async (name) => {
    const views = await stretchedFigure(loader, ["bob", "sweater", "trousers", "shoes", name]);
    const { carried } = withoutCarried(analyseMockup(views), ["down"]);
    expect(chooseHeld(carried, looks, true).map(({ item }) => item.name)).toEqual([name]);
  });
});
