import { describe, expect, test } from "vitest";
import { Loader } from "../../src/hosts/node/index.ts";
import { nodeHost } from "../../src/hosts/node/node-host.ts";
import { standingViews } from "../../src/mockup/candidate/standing.ts";
import { type Fit, type FitRequest, fitMockup } from "../../src/mockup/fitting/fit.ts";
import { colorDistance } from "../../src/mockup/score/distance.ts";
import { type MockupView, viewsOf } from "../../src/mockup/views.ts";
import { hexToRgba } from "../../src/pixels/color.ts";
import { createImage, type Image } from "../../src/pixels/image.ts";
import { Wardrobe } from "../../src/project/loading/wardrobe.ts";
import { bundledBuilds } from "../../src/project/mockup/fit.ts";
import type { Outfit } from "../../src/skin/compile.ts";
import type { Facing } from "../../src/template/facing.ts";
import { trimmed } from "../support/mockups.ts";
import { COLORS, type Looks, tallPerson } from "./person.ts";
import { bestPaletteScore, degradedViews, meanSimilarity } from "./scores.ts";

const FEW_ITEMS =
  "afro bob messy cap t-shirt sweater robe trousers long-skirt shoes boots backpack sword".split(" ");
const items = new Wardrobe(nodeHost).all().filter(({ name }) => FEW_ITEMS.includes(name));
const builds = bundledBuilds(nodeHost);
const loader = new Loader();

const outfitOf = (text: string): Promise<Outfit> => loader.load({ path: "recipe.toml", text });
const fitViews = (views: readonly MockupView[], more: Partial<FitRequest> = {}): Fit =>
  fitMockup({ views, builds, items, mayGuessFacings: true, ...more });
const fitPerson = (...views: Looks[]): Fit => fitViews(viewsOf(views.map(tallPerson), undefined, "person"));

function viewsFrom(outfit: Outfit, facings?: Facing[]): MockupView[] {
  return standingViews(outfit, facings).map(({ facing, image }) => ({ facing, image: trimmed(image) }));
}

/** How many pixels near a colour a picture has between two heights, given as shares of its own. */
function countOf(image: Image, hex: string, from = 0, to = 1): number {
  const [start, end] = [from, to].map((share) => Math.round(image.height * share) * image.width);
  return image.pixels.slice(start, end).filter((color) => color && colorDistance(color, hexToRgba(hex)) < 45)
    .length;
}

const HIKER = `
template = "mannequin-slim"
proportions = { height = 3 }
palette = { skin = "#b57850" }
wear = [
  { item = "bob", colors = { hair = "#d8b040" } },
  { item = "sweater", colors = { main = "#3c9a58" } },
  { item = "trousers", colors = { main = "#8a3a5e" } },
  { item = "boots" },
  { item = "sword", side = "left" },
]`;

const BY_HAND = `
[palette]
skin = "#e8b48c"
shirt = "#3366aa"
legs = "#aa4433"
[parts]
"head+body" = "skin"
"torso+arms" = "shirt"
"legs+feet" = "legs"
[[rules]]
type = "surface"
part = "torso"
along = [0.5, 0.75]
color = "#f0e060"
[[rules]]
type = "surface"
part = "head"
along = [0, 0.4]
color = "#30a060"
`;

describe("a mockup in the body's own proportions", () => {
  test("is not given fangs or a muzzle where a beard would hide them", async () => {
    const bearded = await outfitOf(`palette.skin = "#dba070"
      face.mouth = "wide"
      wear = [{ item = "full-beard" }, { item = "sweater" }, { item = "trousers" }]`);
    const wardrobe = new Wardrobe(nodeHost);
    const more = [...wardrobe.all(), ...wardrobe.features()].filter(({ name }) =>
      ["full-beard", "fangs-mouth", "muzzle-mouth", "wide-mouth"].includes(name),
    );
    const { recipe } = fitViews(viewsFrom(bearded, ["down"]), { items: [...items, ...more] });
    expect(recipe).toContain('mouth = "wide"');
  });

  test("gives back its build, proportions, items and sides from a degraded picture", async () => {
    const views = await degradedViews(await outfitOf(HIKER), 7.4, 1);
    const result = fitViews(views);
    expect(result).toMatchObject({
      method: "wardrobe",
      template: "mannequin-slim",
      proportions: { height: 3 },
    });
    expect(result.items.toSorted()).toEqual(["bob", "boots", "sweater", "sword", "trousers"]);
    expect(result.recipe).toMatch(/item = "sword"\nside = "left"/);
    expect(result.recipe).toMatch(/^hair = .*\ntop = .*\ntrousers = /m);
    expect(meanSimilarity(await outfitOf(result.recipe), views)).toBeGreaterThan(
      bestPaletteScore(views) * 0.98,
    );
  });

  test("is copied with rules and head grids when no item matches, and holds in the views not shown", async () => {
    const original = await outfitOf(BY_HAND);
    const result = fitViews(viewsFrom(original, ["down", "side", "up"]), {
      items: [],
      builds: builds.slice(0, 1),
    });
    expect(result.recipe).toContain("[head.grids]");
    expect(result.recipe).not.toContain("anims");
    expect(result.notes.join()).toMatch(/inferred.*down_side, up_side, up_side_l, side_l, down_side_l/);
    const unseen = viewsFrom(original, ["down_side", "up_side_l", "side_l"]);
    expect(meanSimilarity(await outfitOf(result.recipe), unseen)).toBeGreaterThan(0.93);
  });
});

describe("a mockup in other proportions", () => {
  test("is mapped part by part, and says that it was rescaled", async () => {
    const result = fitPerson({});
    const [front, back] = viewsFrom(await outfitOf(result.recipe), ["down", "up"]).map(({ image }) => image);
    expect(result.notes.join()).toMatch(/72 pixels tall.*rescaled/);
    expect(result.template).toMatch(/^mannequin-tall/);
    // Squashed evenly, the face would end a quarter of the way down.
    expect(countOf(front, COLORS.skin, 0.25, 0.33)).toBeGreaterThan(8);
    expect(countOf(front, COLORS.top, 0.35, 0.6)).toBeGreaterThan(20);
    expect(countOf(front, COLORS.trousers, 0.72, 1)).toBeGreaterThan(8);
    expect(countOf(back, COLORS.hair, 0, 0.4)).toBeGreaterThan(30);
    expect(result.items).not.toContain("long-skirt");
    expect(result.recipe).not.toContain("cloth");
  });

  test("gets a skirt where its legs are hidden", () => {
    expect(fitPerson({ hasSkirt: true }).recipe).toMatch(/long-skirt|robe|# A skirt/);
  });

  test("gets a whole cape from the edges that show in front", async () => {
    const [back] = viewsFrom(await outfitOf(fitPerson({ hasCape: true }).recipe), ["up"]);
    expect(countOf(back.image, COLORS.cape)).toBeGreaterThan(60);
  });

  test("keeps a closed helmet, with its visor in front only and no face", async () => {
    const outfit = await outfitOf(fitPerson({ hasHelmet: true }).recipe);
    const [front, back] = viewsFrom(outfit, ["down", "up"]).map(({ image }) => image);
    const steelIn = (image: Image): number => countOf(image, COLORS.steel, 0.1, 0.27);
    expect(steelIn(front)).toBeGreaterThan(30);
    expect(countOf(front, COLORS.skin) + countOf(back, COLORS.skin)).toBe(0);
    const darkIn = (image: Image): number => countOf(image, "#282c38", 0.1, 0.27);
    expect(darkIn(front)).toBeGreaterThan(darkIn(back) + 4);
  });

  test("has its facings corrected only where the usual order is wrong", () => {
    const wrong = fitPerson({}, { view: "left" }, { view: "back" }, { view: "back" });
    expect(wrong.facings).toEqual(["down", "side_l", "up", "up"]);
    expect(wrong.notes[0]).toContain("down, side_l, up, up");
    const usual = fitPerson({}, { view: "right" }, { view: "back" });
    expect(usual.facings).toEqual(["down", "side", "up"]);
    expect(usual.notes.join()).not.toContain("--views");
  });
});

test("a flat block still gives a recipe that builds, and a speck is refused", async () => {
  const block = createImage(20, 34, hexToRgba(COLORS.skin));
  const { recipe } = fitViews([{ facing: "down", image: block }], { builds: builds.slice(0, 1) });
  expect(viewsFrom(await outfitOf(recipe))).toHaveLength(8);
  expect(() => fitViews([{ facing: "down", image: createImage(3, 2, hexToRgba(COLORS.top)) }])).toThrow(
    "3×2",
  );
});

test("a body is found under a robe, a hat and a beard", async () => {
  const worn = ["long-hair", "robe", "shoes", "wizard-hat", "long-beard", "staff"];
  const own = new Wardrobe(nodeHost).all().filter(({ name }) => [...FEW_ITEMS, ...worn].includes(name));
  const views = await degradedViews(await outfitOf('extends = "mage"'), 5.6, 4);
  expect(fitViews(views, { items: own, mayGuessFacings: false })).toMatchObject({
    method: "wardrobe",
    template: "mannequin-slim",
    items: worn,
  });
});
