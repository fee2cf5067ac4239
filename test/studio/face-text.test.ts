import { describe, expect, test, vi } from "vitest";
import { describeLook } from "../../src/apps/studio/jobs/describe-look.ts";
import { editableFiles } from "../../src/apps/studio/jobs/export-editable.ts";
import { withChange } from "../../src/apps/studio/jobs/look.ts";
import { searchItems } from "../../src/apps/studio/panels/dress/search.ts";
import { parseToml } from "../../src/base/toml.ts";
import { Loader } from "../../src/hosts/node/index.ts";
import { nodeHost } from "../../src/hosts/node/node-host.ts";
import { standingViews } from "../../src/mockup/candidate/standing.ts";
import { recipeToCarry } from "../../src/project/carried/write.ts";
import { isFeature } from "../../src/recipe/slots.ts";
import { scratch } from "../support/cli.ts";

vi.mock("../../src/apps/studio/jobs/host.ts", async () => ({
  host: (await import("../../src/hosts/node/node-host.ts")).nodeHost,
}));

const loader = new Loader();
const read = (file) => parseToml(file).value;
const recipeOf = (text, parent = "") => ({ path: scratch({ "parent.toml": parent })("hero.toml"), text });
const lookOf = async (file) => describeLook(await loader.load(file));
async function clicked(file, ...changes) {
  let { text } = file;
  for (const change of changes) text = await withChange(loader, { ...file, text }, change);
  return { ...file, text };
}

const CHILD = 'extends = "parent.toml"\n';
const PLAIN = '[[wear]]\nitem = "t-shirt"\n';
const feature = (slot, name?) => ({ kind: "feature", slot, name });
const mark = (name) => ({ kind: "toggle mark", mark: name });

describe("the face's pickers", () => {
  test("change one word, and leave no trace once the choice is withdrawn", async () => {
    const text = `${PLAIN}\n# Hers.\n[face]\neyes = "round" # kind\n`;
    expect((await clicked(recipeOf(text), feature("eyes", "stern"))).text).toBe(
      text.replace("round", "stern"),
    );
    const chosen = await clicked(recipeOf(PLAIN), feature("nose", "long"), mark("scar"));
    expect(chosen.text).toBe(`${PLAIN}\n[face]\nnose = "long"\nmarks = ["scar"]\n`);
    expect((await clicked(chosen, feature("nose"), mark("scar"))).text).toBe(PLAIN);
  });

  test("go back to what the parent has, and toggle its marks", async () => {
    const child = recipeOf(CHILD, '[face]\neyes = "wide"\nmarks = ["mole"]\n');
    const own = await clicked(child, feature("eyes", "stern"), mark("scar"));
    expect(read(own).face).toEqual({ eyes: "stern", marks: ["mole", "scar"] });
    expect((await lookOf(own)).face.own).toContain("eyes");
    const back = await clicked(own, feature("eyes"), mark("scar"));
    expect(back.text).toBe(CHILD);
    expect((await lookOf(back)).face).toMatchObject({ own: [], features: { eyes: ["wide"] } });
    expect(read(await clicked(child, mark("mole"))).face).toEqual({ marks: [] });
  });

  test("colour a feature, and drop the colour with the last feature that has it", async () => {
    const paint = { kind: "face color", name: "paint", hex: "#123456" };
    const painted = await clicked(recipeOf(PLAIN), feature("eyes", "round"), mark("tattoo"), paint);
    const look = await lookOf(painted);
    expect(look.face.colors).toEqual([{ name: "paint", hex: "#123456" }]);
    expect(look.wear.map(({ item }) => item)).toEqual(["t-shirt"]);
    expect(read(await clicked(painted, mark("tattoo"))).face).toEqual({ eyes: "round" });
  });

  test("win over a feature that was worn by name", async () => {
    const file = recipeOf(`${PLAIN}\n[[wear]]\nitem = "wide-eyes"\n`);
    expect((await lookOf(await clicked(file, feature("eyes", "stern")))).face.features.eyes).toEqual([
      "stern",
    ]);
  });

  test("an animal's build sheds the face, whether it is the recipe's or a parent's", async () => {
    const face = '[face]\nhead = "orc"\nmarks = ["tattoo"]\ncolors.paint = "#123456"\n';
    const toCat = { kind: "template", template: "cat" };
    const own = await clicked(recipeOf(face), toCat);
    expect(Object.keys(read(own)).sort()).toEqual(["extends", "template"]);
    expect((await lookOf(await clicked(recipeOf(CHILD, face), toCat))).face).toBeUndefined();
  });
});

describe("Randomise", () => {
  const randomise = (seed) => ({ kind: "randomise", seed });

  test("gives a human another face each time, in `[face]`", async () => {
    const first = await clicked(recipeOf(PLAIN), randomise("1"));
    const second = await clicked(first, randomise("2"));
    expect(Object.keys(read(first).face)).toEqual(expect.arrayContaining(["eyes", "brows", "mouth"]));
    expect(read(second).face).not.toEqual(read(first).face);
    expect(read(second).face).toEqual(read(await clicked(recipeOf(PLAIN), randomise("2"))).face);
    expect(second.text).not.toMatch(/item = "(none|.*-eyes)"/);
  });

  test("leaves nothing of a parent's face", async () => {
    const parent = 'face = { nose = "ogre", ears = "large", marks = ["tattoo"] }\n';
    const { wear } = (await loader.load(await clicked(recipeOf(CHILD, parent), randomise("1")))).recipe;
    const names = wear.map(({ item }) => item.name);
    expect(names.filter((name) => ["ogre-nose", "large-ears", "tattoo-marks"].includes(name))).toEqual([]);
  });

  test("leaves a demon its wings", async () => {
    const { wear } = await lookOf(await clicked(recipeOf('extends = "demon"\n'), randomise("2")));
    expect(wear.map(({ item }) => item)).toContain("bat-wings");
  });

  test.each(['extends = "demon"\n', `palette.skin = "#6f9a52"\nface.head = "orc"\n${PLAIN}`])(
    "changes only the clothes of %j",
    async (text) => {
      const split = async (file) => {
        const { face, eyes, wear, ramps } = await lookOf(file);
        const grown = wear.filter(({ slot }) => slot === "body" || slot === "tail");
        return [{ face, eyes, grown, skin: ramps.find(({ name }) => name === "skin") }, wear];
      };
      const [body, clothes] = await split(recipeOf(text));
      const [newBody, newClothes] = await split(await clicked(recipeOf(text), randomise("1")));
      expect(newBody).toEqual(body);
      expect(newClothes).not.toEqual(clothes);
    },
  );
});

describe("a reopened sheet", () => {
  async function reopened(text) {
    const outfit = await loader.load(scratch({ "hero.toml": text })("hero.toml"));
    const carried = recipeToCarry(nodeHost, outfit, loader.sourcesOf(outfit));
    const setting = { source: "sheet.png", template: "mannequin", avoidsSharedPaintings: false };
    const file = recipeOf(editableFiles(carried, setting).get("recipe.toml"));
    const front = (one) => standingViews(one, ["down"])[0].image.pixels.join();
    expect(front(await loader.load(file))).toBe(front(outfit));
    return read(file);
  }

  test("has its features in `[face]`, less those that come with the head", async () => {
    const face =
      '[face]\nhead = "orc"\neyes = "wide"\nmarks = ["tattoo", "mole"]\ncolors.paint = "#123456"\n';
    expect(await reopened(face + PLAIN)).toMatchObject(read(recipeOf(PLAIN)));
    expect((await reopened(face)).face).toEqual(read(recipeOf(face)).face);
  });

  test("keeps what `[face]` cannot say", async () => {
    const lines = [
      { item: "none", slot: "mouth" },
      { item: "tattoo-marks", colors: { paint: "#123456" } },
    ];
    const text = `wear = [{ item = "none", slot = "mouth" }, { item = "tattoo-marks", colors.paint = "#123456" }]
face = { head = "orc", marks = ["war-paint"] }`;
    expect((await reopened(text)).wear).toEqual(lines);
  });
});

describe("a cape and a quiver", () => {
  const CAPE = '[[wear]]\nitem = "cape"\ncolors.main = "#123456"\n';
  const QUIVER = '[[wear]]\nitem = "quiver"\ncolors.leather = "#654321"\n';
  const again = (item) => `[[wear]]\nitem = "${item}"\n`;
  const on = (item) => ({ kind: "put on", item });
  const off = (item) => ({ kind: "take off", item, slot: "back", side: "right" });
  const backOf = async (file) =>
    (await loader.load(file)).recipe.wear
      .filter((worn) => !isFeature(worn))
      .map(({ item, colors }) => [item.name, ...[...colors.values()].map(({ value }) => value)].join(" "));
  const [cape, quiver] = ["cape #123456", "quiver #654321"];

  describe.each([
    ["both its own", CAPE + QUIVER, ""],
    ["both inherited", "", CAPE + QUIVER],
    ["both named again", again("cape") + again("quiver"), CAPE + QUIVER],
    ["the cape named again", again("cape"), CAPE + QUIVER],
    ["the quiver named again", again("quiver"), CAPE + QUIVER],
    ["over an inherited cape", again("cape") + QUIVER, CAPE],
  ])("%s", (_, own, inherited) => {
    test.each([
      [[off("cape")], [quiver]],
      [[off("quiver")], [cape]],
      [[off("quiver"), off("cape")], []],
      [[on("ragged-cloak")], ["ragged-cloak #123456", quiver]],
      [[on("wings")], [cape, "wings"]],
      [[on("ragged-cloak"), off("quiver"), on("cape")], [cape]],
    ])("%j", async (changes, wanted) => {
      expect(await backOf(await clicked(recipeOf(CHILD + own, inherited), ...changes))).toEqual(wanted);
    });
  });

  test("either goes on beside the other, which is inherited", async () => {
    expect(await backOf(await clicked(recipeOf(CHILD, CAPE), on("quiver")))).toEqual([cape, "quiver"]);
    expect(await backOf(await clicked(recipeOf(CHILD, QUIVER), on("cape")))).toEqual(["cape", quiver]);
  });

  test("each is recoloured alone", async () => {
    const recolor = { ...off("quiver"), kind: "recolor", name: "leather", hex: "#ff0000" };
    expect(await backOf(await clicked(recipeOf(CHILD, CAPE + QUIVER), recolor))).toEqual([
      cape,
      "quiver #ff0000",
    ]);
  });
});

test.each([
  ["sword", ["sword", "sword-belt", "greatsword", "katana"]],
  ["hat", ["top-hat"]],
  ["Top Hat", ["top-hat"]],
  ["held east", ["katana"]],
  ["zz", []],
])("a search for %j", (query, wanted) => {
  const items = [
    { name: "greatsword", slot: "held", themes: ["fantasy"], about: "A blade that takes both hands" },
    { name: "katana", slot: "held", themes: ["eastern"], about: "A curved sword" },
    { name: "sword-belt", slot: "belt", themes: [] },
    { name: "sword", slot: "held", themes: [] },
    { name: "top-hat", slot: "headwear", themes: [] },
  ] as const;
  expect(searchItems(items, query).map(({ name }) => name)).toEqual(wanted);
});

test("an item's colour that steps along a ramp is shown as it is drawn", async () => {
  const { wear } = await lookOf(recipeOf('extends = "bear"\n'));
  expect(wear.find(({ item }) => item === "bob-tail").colors[0]).toMatchObject({ hex: "#a8744c" });
});
