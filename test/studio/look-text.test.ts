import { readFileSync } from "node:fs";
import { describe, expect, test, vi } from "vitest";
import { coatOn } from "../../src/apps/studio/jobs/coat-text.ts";
import { coatsFor } from "../../src/apps/studio/jobs/coats.ts";
import { editableFiles } from "../../src/apps/studio/jobs/export-editable.ts";
import { withChange } from "../../src/apps/studio/jobs/look.ts";
import { parseToml } from "../../src/base/toml.ts";
import { Loader } from "../../src/hosts/node/index.ts";
import { nodeHost } from "../../src/hosts/node/node-host.ts";
import { standingViews } from "../../src/mockup/candidate/standing.ts";
import { hexToRgba } from "../../src/pixels/color.ts";
import { recipeToCarry } from "../../src/project/carried/write.ts";
import { bundledRecipePath } from "../../src/project/loading/recipes.ts";
import { digestOf } from "../../src/project/writing/digest.ts";
import { scratch } from "../support/cli.ts";

// The jobs run here on this machine, as they do on the browser in a worker.
vi.mock("../../src/apps/studio/jobs/host.ts", async () => ({
  host: (await import("../../src/hosts/node/node-host.ts")).nodeHost,
}));

const loader = new Loader();
const pixelsOf = async (file, by = loader) =>
  standingViews(await by.load(file)).map(({ image }) =>
    digestOf(nodeHost, new Uint8Array(image.pixels.buffer)),
  );
const read = (file) => parseToml(file).value;
const commentsOf = ({ text }) => (text.match(/# .*/g) ?? []).sort();
const clicked = async (file, change) => ({ ...file, text: await withChange(loader, file, change) });
const inCoat = (file, coat) => clicked(file, { kind: "coat", coat });
const recipeOf = (text, files = {}) => ({
  path: scratch({ ...files, "pet/recipe.toml": text })("pet/recipe.toml"),
  text,
});

async function reopened(name, lock?, choice = {}) {
  const outfit = await loader.load(name.path ?? bundledRecipePath(nodeHost, name));
  const carried = recipeToCarry(nodeHost, outfit, loader.sourcesOf(outfit), { anims: ["idle"], ...choice });
  const setting = { source: "sheet.png", template: outfit.template.name, avoidsSharedPaintings: false, lock };
  const path = scratch(Object.fromEntries(editableFiles(carried, setting)))("recipe.toml");
  return { path, text: readFileSync(path, "utf8") };
}

const HERO = `# Our hero.
template = "mannequin" # for now

[palette]
skin = "#c98a5e" # tanned
jacket = "#3f4d78" # also in a painting

# Chosen with care.
[palette.trim]
base = "#3366aa" # woad
# Cooler.
shade = "#224477"

# Never without it.
[[wear]] # the first
item = "bomber" # a gift
# To match.
colors = { main = "jacket", trim = "trim" } # both

# For the sun.
[[wear]]
item = "visor" # cracked
[wear.colors] # lit
glow = "#3ff0ff" # neon
`;

describe("a person's comments outlast", () => {
  const hero = recipeOf(HERO);

  test.each([
    { kind: "ramp", ramp: "trim", hex: "#aa3333" },
    { kind: "put on", item: "t-shirt" },
    { kind: "put on", item: "eyepatch" },
    { kind: "take off", item: "visor", slot: "face", side: "right" },
    { kind: "recolor", item: "visor", slot: "face", side: "right", name: "glow", hex: "#ff0000" },
    { kind: "template", template: "cat" },
    { kind: "randomise", seed: "1" },
  ])("%j", async (change) => {
    const edited = await clicked(hero, change);
    expect(commentsOf(edited)).toEqual(commentsOf(hero));
    expect(await pixelsOf(edited)).not.toEqual(await pixelsOf(hero));
  });

  test("a change of build, which touches one word", async () => {
    const { text } = await clicked(hero, { kind: "template", template: "mannequin-slim" });
    expect(text).toBe(HERO.replace('"mannequin"', '"mannequin-slim"'));
  });

  test("Randomise, which also keeps the ramps and their shades, and swaps items where they stand", async () => {
    let edited = hero;
    for (const seed of ["1", "2", "3", "4"]) edited = await clicked(edited, { kind: "randomise", seed });
    const { palette } = read(edited);
    expect([palette.jacket, Object.keys(palette.trim)]).toEqual(["#3f4d78", ["base", "shade"]]);
    expect(edited.text).toMatch(/# Never without it.\n\[\[wear]] # the first\nitem = "[\w-]+" # a gift\n/);
    const fresh = await clicked(recipeOf('extends = "knight"\n'), { kind: "randomise", seed: "4" });
    const wornBy = async (file) =>
      (await loader.load(file)).recipe.wear.map(({ item, side }) => item.name + side);
    expect(await wornBy(edited)).toEqual(await wornBy(fresh));
    expect(read(fresh).extends).toBe("knight");
  });
});

describe("a coat", () => {
  const SPOT = '\n# Her scar.\n[[rules]]\ntype = "all"\npart = "tail"\ncolor = "#ff00ff"\n';

  test("takes the place of a bundled one, under the colours chosen for that", async () => {
    const text = 'extends = "tabby" # stray\n[palette]\nfur = "#884488"\n';
    expect((await inCoat(recipeOf(text), "calico")).text).toBe(text.replace("tabby", "calico"));
  });

  test.each(["cat", "dog", "dog-pricked", "slime"])(
    "of a %s looks as it should over any parent",
    async (build) => {
      const coats = coatsFor(build);
      for (const [index, under] of coats.entries()) {
        let pet = recipeOf('extends = "mother" # ours\n', { "mother/recipe.toml": `extends = "${under}"\n` });
        for (const coat of [1, 3].map((step) => coats[(index + step) % coats.length])) {
          pet = await inCoat(pet, coat);
          expect(pet.text).toMatch(/^extends = "mother" # ours\n/);
          expect(commentsOf(pet), pet.text).toEqual(["# ours"]);
          expect(await pixelsOf(pet), `${coat} over ${under}`).toEqual(
            await pixelsOf(bundledRecipePath(nodeHost, coat)),
          );
          expect(coatOn(loader, pet, (await loader.load(pet)).recipe)).toBe(coat);
        }
      }
    },
  );

  test("shows on a reopened animal, and leaves the rule that was added to it", async () => {
    const tabby = await reopened("tabby");
    const pet = await inCoat({ ...tabby, text: tabby.text + SPOT }, "calico");
    const wanted = recipeOf(`extends = "calico"\n${SPOT.replace("rules", "extra_rules")}`);
    expect(await pixelsOf(pet)).toEqual(await pixelsOf(wanted));
    expect(commentsOf(pet)).toEqual(["# Her scar."]);
  });

  test.each(["tabby", "calico", "blue-merle", "magma-slime"])(
    "leaves nothing of a %s that was reopened from one facing",
    async (name) => {
      const pet = await reopened(name, undefined, { facings: ["side"] });
      const coat = coatsFor(read(pet).template).find((other) => other !== name);
      expect(Object.keys(read(await inCoat(pet, coat))).sort()).toEqual(["extends", "name", "template"]);
    },
  );

  test.each(["tuxedo", "blue-and-white"])(
    "leaves nothing of a %s that was reopened from behind",
    async (name) => {
      const pet = await inCoat(await reopened(name, undefined, { facings: ["up"] }), "van");
      expect(await pixelsOf(pet)).toEqual(await pixelsOf(bundledRecipePath(nodeHost, "van")));
    },
  );

  test.each([
    [
      "lines of parts",
      'template = "cat"\npalette.coat = "#884488"\n[parts]\n"head+torso" = "coat"\n"legs+tail" = "coat"\n',
    ],
    [
      "a rule",
      'template = "cat"\npalette.coat = "#884488"\n[[rules]]\ntype = "all"\npart = "figure"\ncolor = "coat"\n',
    ],
    [
      "a recoloured calico",
      'extends = "calico"\n[palette]\nfur = "#884488"\nginger = "#221122"\nblack = "#ddccdd"\n',
    ],
  ])("shows on a reopened cat whose coat was %s", async (_, text) => {
    const pet = await inCoat(await reopened(recipeOf(text), undefined, { facings: ["down"] }), "van");
    expect(await pixelsOf(pet)).toEqual(await pixelsOf(bundledRecipePath(nodeHost, "van")));
    expect(commentsOf(pet).join()).toMatch(/"coat"|#884488/);
  });

  test("keeps a shade that the user added to a reopened one, as a comment", async () => {
    const tabby = await reopened("tabby");
    const text = tabby.text.replace("fur = {", 'fur = { deep = "#123456",');
    expect((await inCoat({ ...tabby, text }, "calico")).text).toMatch(/^# fur = .*#123456/m);
  });

  test("keeps a reopened animal on its palette, as Randomise does", async () => {
    const lock = ["#101018", "#804030", "#e0b090", "#ffffff", "#e08030", "#606070"].map(hexToRgba);
    const tabby = await reopened("tabby", lock);
    const calico = await inCoat(tabby, "calico");
    expect(await pixelsOf(calico)).toEqual(await pixelsOf(await reopened("calico", lock)));
    const random = await clicked(calico, { kind: "randomise", seed: "1" });
    expect(await pixelsOf(random)).not.toEqual(await pixelsOf(calico));
    expect((await loader.load(random)).recipe.lock).toEqual((await loader.load(tabby)).recipe.lock);
    expect(read(random).extends).toBe("./locked-palette.png");
  });

  test("turns what would hide it into comments", async () => {
    const text =
      'template = "cat"\n[palette]\nfur = "#d9903f" # mine\n[parts]\n"figure+fx" = "fur"\near_l = "fur"\n';
    const pet = await inCoat(recipeOf(text), "black-cat");
    expect(await pixelsOf(pet)).toEqual(await pixelsOf(bundledRecipePath(nodeHost, "black-cat")));
    expect(pet.text).toContain('# fur = "#d9903f"\n# mine\n[parts]\n# "figure+fx" = "fur"\near_l = "fur"\n');
  });

  test("leaves a ramp of the old one that a rule needs", async () => {
    const text = `extends = "tabby"\n${SPOT.replace("rules", "extra_rules").replace("#ff00ff", "stripe")}`;
    const pet = await inCoat(recipeOf(text), "black-cat");
    expect(Object.keys(read(pet).palette)).toEqual(["stripe"]);
    await loader.load(pet);
  });

  test("is not mistaken for the user's recipe of the same name", async () => {
    const files = { "tabby/recipe.toml": 'template = "cat"\nextends = "van"\n' };
    expect(read(await inCoat(recipeOf('extends = "tabby"\n', files), "calico")).extends).toBe("tabby");
    const pet = await inCoat(recipeOf('extends = "calico"\n', files), "tabby");
    expect(await pixelsOf(pet)).toEqual(await pixelsOf(bundledRecipePath(nodeHost, "tabby")));
  });

  test("stays through a change of build, unless that is another kind of body", async () => {
    const built = (text, template) => clicked(recipeOf(text), { kind: "template", template });
    const text = `extends = "beagle" # ours\n${SPOT.replace("rules", "extra_rules").replace("tail", "head")}`;
    expect(read(await built(text, "dog-pricked")).extends).toBe("beagle");
    expect(coatsFor("cat")).toContain(read(await built(text, "cat")).extends);
    const person = await built(text, "mannequin");
    expect([read(person).rules.length, commentsOf(person)]).toEqual([1, ["# Her scar.", "# ours"]]);
    await loader.load(person);
    const own = 'template = "dog"\n[palette]\ncoat = "#d9903f"\n[parts]\nfigure = "coat"\n';
    expect((await built(own, "cat")).text).toBe(own.replace("dog", "cat"));
    await loader.load(await clicked(await reopened("tabby"), { kind: "template", template: "mannequin" }));
  });
});

test.each([
  ["mannequin", "mannequin-small", "", { down: [14, 13], side: [14, 13] }],
  ["cat", "dog", 'extends = "tabby"\n', { down: [13, 9], side: [10, 9] }],
])("a change from %s to %s says which head the grids were drawn for", async (from, to, start, sizes) => {
  const text = `${start}template = "${from}"\n[head.legend]\nh = "#884488"\n[head.grids]\ndown = "h"\nside = "hh"\n`;
  const { recipe } = await loader.load(await clicked(recipeOf(text), { kind: "template", template: to }));
  const stated = [...recipe.grids].map(([facing, { size = recipe.headSize }]) => [
    facing,
    [size.width, size.height],
  ]);
  expect(Object.fromEntries(stated)).toEqual(sizes);
});

describe("moves, postures and what is held in one animation", () => {
  const FARMER = 'template = "mannequin-small"\nmoves = ["drink"]\n\n[[wear]]\nitem = "sword"\n';
  const heldIn = async (file, animation) =>
    (await loader.load(file)).recipe.wear
      .filter(({ anims }) => anims?.includes(animation))
      .map(({ item }) => item.name);

  test("a set takes the place of its single moves, and a parent's are left unsaid", async () => {
    const toggled = (file, set) => clicked(file, { kind: "toggle moves", set });
    expect(read(await toggled(recipeOf(FARMER), "life")).moves).toEqual(["life"]);
    const child = recipeOf('extends = "../base.toml"\n', { "base.toml": FARMER.replace("drink", "life") });
    const without = await toggled(child, "life");
    expect(read(without).moves).toEqual([]);
    expect((await toggled(without, "life")).text).toBe(child.text);
  });

  test("a mount takes the place of the moves, and goes when the build cannot ride", async () => {
    const rider = await clicked(recipeOf(FARMER), { kind: "mount", mount: "bay-horse" });
    expect([read(rider).mount, read(rider).moves]).toEqual(["bay-horse", undefined]);
    expect((await clicked(rider, { kind: "mount", mount: "none" })).text).not.toContain("mount");
    expect((await clicked(rider, { kind: "template", template: "cat" })).text).not.toContain("mount");
  });

  test("a move's tool can be replaced, taken away and given back", async () => {
    const animation = "drink";
    const file = recipeOf(FARMER);
    const withAxe = await clicked(file, { kind: "put on", item: "axe", animation });
    expect(await heldIn(withAxe, animation)).toEqual(["axe"]);
    const letGo = (from) => clicked(from, { kind: "let go", side: "right", animation });
    expect(await heldIn(await letGo(withAxe), animation)).toEqual(["flask"]);
    const empty = await letGo(file);
    expect(await heldIn(empty, animation)).toEqual([]);
    expect(read(await clicked(empty, { kind: "usual hands", animation }))).toEqual(read(file));
  });

  test("randomising leaves a move's tool unwritten, and an animal sheds the moves and the posture", async () => {
    const file = await clicked(recipeOf(FARMER), { kind: "posture", posture: "stooped" });
    expect((await clicked(file, { kind: "randomise", seed: "1" })).text).not.toContain("anims");
    const cat = await clicked(file, { kind: "template", template: "cat" });
    expect(cat.text).not.toMatch(/moves|posture|anims/);
    await loader.load(cat);
  });
});
