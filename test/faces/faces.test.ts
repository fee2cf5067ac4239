import { cpSync, writeFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { splitIntoLayers } from "../../src/export/layers/split.ts";
import { Loader, loadRigTemplate } from "../../src/hosts/node/index.ts";
import { withEstimates } from "../../src/import/estimate/template.ts";
import { compileRecipe, dress, stepsOf } from "../../src/index.ts";
import { EXPRESSIONS } from "../../src/template/expressions.ts";
import { mapFrames } from "../../src/template/steps.ts";
import { built, digestOf, framesOf, packed } from "../runtime/sheets.ts";
import { scratch, spriteskin } from "../support/cli.ts";
import { dressedFor, outfitOf, pixelsAt, pixelsIn, wear } from "../support/wearing.ts";
import { mismatches, narrowed } from "../wardrobe/stacking.ts";
import { DRAWN, digest, faceWith, standing } from "./looks.ts";

const wornBy = async (text) => (await outfitOf(text)).recipe.wear.map(({ item }) => item.name);
const colorsOf = (pixels, item) =>
  new Set(pixels.flatMap((pixel) => (pixel.item === item ? pixel.color : [])));

const OWN_EYES = `slot = "eyes"
colors.iris = "#000000"
[[rules]]
type = "feature"
on = "eyes"
legend = { e = "iris.base", r = "#ff0000" }
grids = { neutral = "e", sad = "r", talk = "er" }`;

describe("the bundled features", () => {
  test("have their range, and `list` names them", async () => {
    const { faces, items } = (await spriteskin("list", "--json")).json();
    for (const [slot, least] of Object.entries({
      head: 11,
      eyes: 8,
      brows: 6,
      nose: 5,
      mouth: 6,
      ears: 5,
      marks: 8,
    })) {
      expect(DRAWN[slot].length, slot).toBeGreaterThanOrEqual(least);
      expect(faces[slot]).toEqual(expect.arrayContaining(DRAWN[slot]));
    }
    expect(items.filter(({ plans }) => plans.includes("humanoid")).length).toBeGreaterThanOrEqual(200);
    expect(items.find(({ name }) => name === "collar").plans).toEqual(["quadruped"]);
  });

  test.each(Object.keys(DRAWN))(
    "each of the %s shows from the front and side, and no two are alike",
    async (slot) => {
      const looks = new Map();
      for (const name of DRAWN[slot]) {
        const outfit = await outfitOf(faceWith(slot, name));
        const views = ["down", "down_side", "side", "side_l"].map((facing) => standing(outfit, facing));
        const shown = views.map(({ character, frames }) =>
          pixelsIn(character, frames[0]).some(({ item }) => item === `${name}-${slot}`),
        );
        // A mark may be on one cheek alone.
        expect([
          name,
          shown[0],
          shown[1],
          slot === "marks" ? shown[2] || shown[3] : shown[2] && shown[3],
        ]).toEqual([name, true, true, true]);
        const look = views.map(({ images }) => digest(images[0])).join();
        expect(looks.get(look), name).toBeUndefined();
        looks.set(look, name);
      }
    },
  );

  test("any eyes, with brows and a mouth, take eight expressions", async () => {
    for (const eyes of DRAWN.eyes) {
      const outfit = await outfitOf(`face = { eyes = "${eyes}", brows = "plain", mouth = "small" }`);
      expect(new Set(standing(outfit, "down", EXPRESSIONS).images.map(digest)).size, eyes).toBe(8);
    }
  });

  test.each(["mannequin", "mannequin-small", "mannequin-giant"])(
    "a pose may name each expression on %s",
    async (build) => {
      const frames = EXPRESSIONS.map((face) => `[[frames]]\nms = 100\nface = "${face}"\n`).join("");
      const path = scratch({
        "poses/acting.toml": `loop = false\nfacings = ["down"]\n${frames}`,
        "recipe.toml": `template = "${build}"\nposes = "poses"\n${wear("belt")}`,
      });
      const outfit = narrowed(await new Loader().load(path("recipe.toml")), ["acting/down"]);
      const steps = stepsOf(dress(outfit, { name: "" }));
      expect(new Set(steps.map(({ step }) => step.frame.material.join())).size).toBe(8);
    },
  );
});

describe("[face]", () => {
  test("eyes and a mouth take away the template's own in every expression, and nothing else", async () => {
    const bare = await dressedFor('face = { eyes = "none", mouth = "none" }', "idle", "hurt", "attack");
    const usual = await dressedFor(wear("belt"), "idle");
    const inFace = (character, address) => {
      const { head } = stepsOf(character).find((one) => one.address === address).step.frame.base;
      return pixelsAt(character, address).filter(
        ({ x, y, part }) =>
          part === "head" && x > head.x + 2 && x < head.x + 11 && y > head.y + 5 && y < head.y + 11,
      );
    };
    const marked = (pixels) => pixels.filter(({ material }) => !/^skin\.(base|shade)$/.test(material));
    expect(marked(inFace(usual, "idle/down/0")).length).toBeGreaterThan(10);
    for (const address of ["idle/down/0", "idle/down/4", "idle/down_side/0", "hurt/down/2"])
      expect(marked(inFace(bare, address)), address).toEqual([]);
    const eyeless = await dressedFor('face.eyes = "none"', "idle");
    expect(marked(inFace(eyeless, "idle/down/0")).map(({ material }) => material)).toEqual([
      "skin.light",
      "skin.light",
    ]);
  });

  test("a user's own feature is found beside the recipe, and follows the poses' expressions", async () => {
    const path = scratch({
      "items/dot-eyes.toml": OWN_EYES,
      "recipe.toml": 'eyes.color = "#123456"\nface.eyes = "dot"',
    });
    const outfit = await new Loader().load(path("recipe.toml"));
    const { character, frames } = standing(outfit, "down", ["open", "sad", "happy", "laugh"]);
    const drawn = frames.map((frame) => pixelsIn(character, frame).filter(({ item }) => item === "dot-eyes"));
    const [iris, red] = ["#123456", "#ff0000"];
    expect(drawn.map((pixels) => pixels.map(({ color }) => color))).toEqual([
      [iris, iris],
      [red, red],
      [iris, iris],
      [iris, red, red, iris],
    ]);
    const { eye_r, eye_l } = frames[0].base.anchors;
    expect(drawn[0].map(({ x, y }) => [x + 0.5, y + 0.5])).toEqual([eye_r, eye_l].map(({ x, y }) => [x, y]));
  });

  test("brows take the hair's colour, and `colors` gives war paint its own", async () => {
    const brows = async (hair) => {
      const text = `face.brows = "heavy"\nwear = [{ item = "mohawk", colors.hair = "${hair}" }]`;
      return colorsOf(pixelsAt(await dressedFor(text, "idle"), "idle/down/0"), "heavy-brows");
    };
    expect(await brows("#cc2200")).not.toEqual(await brows("#2200cc"));
    const painted = await dressedFor('face = { marks = ["war-paint"], colors.paint = "#00ff00" }', "idle");
    expect(colorsOf(pixelsAt(painted, "idle/down/0"), "war-paint-marks")).toContain("#00ff00");
  });

  test("a recipe's own paint on the head lies under its features", async () => {
    const text = 'face.eyes = "round"\nrules = [{ type = "all", part = "head", color = "#00ff00" }]';
    const pixels = pixelsAt(await dressedFor(text, "idle"), "idle/down/0");
    expect(pixels.filter(({ item }) => item === "round-eyes").length).toBeGreaterThanOrEqual(8);
    expect(pixels.some(({ color }) => color === "#00ff00")).toBe(true);
  });

  test("hair covers the flat features, and pointed ears come through it", async () => {
    const ownersWith = async (ears) => {
      const character = await dressedFor(`face.ears = "${ears}"\n${wear("long-hair")}`, "idle");
      return pixelsAt(character, "idle/side/0").map(({ item }) => item);
    };
    expect(await ownersWith("round")).not.toContain("round-ears");
    expect(await ownersWith("pointed")).toContain("pointed-ears");
  });

  test("a head brings its features, which a recipe's own choices and a later head replace", async () => {
    const orc = await wornBy('face.head = "orc"');
    expect(orc.map((name) => name.split("-").at(-1))).toEqual(
      expect.arrayContaining(["head", "eyes", "mouth", "ears"]),
    );
    const path = scratch({
      "parent.toml": 'face = { head = "orc", eyes = "sleepy", marks = ["scar", "mole"] }',
      "child.toml": 'extends = "parent.toml"\nface = { head = "human", marks = ["soot"] }',
    });
    const { recipe } = await new Loader().load(path("child.toml"));
    expect(recipe.wear.map(({ item }) => item.name)).toEqual(["human-head", "soot-marks", "sleepy-eyes"]);
  });

  test("mistakes are located, and an unknown feature lists the choices", async () => {
    const path = scratch({
      "recipe.toml": '[face]\neyes = "narow"\nmarks = ["scar", "zits"]\ncolors.pant = "#ff0000"',
      "cat.toml": 'template = "cat"\nface.ears = "pointed"',
    });
    const { errors } = (await spriteskin("check", path("recipe.toml"), "--json")).json();
    expect(errors.map(({ line, column }) => [line, column])).toEqual([
      [2, 8],
      [3, 18],
      [4, 1],
    ]);
    expect(errors[0].message).toContain("did you mean `narrow`?");
    for (const name of DRAWN.eyes) expect(errors[0].message).toContain(name);
    for (const name of DRAWN.marks) expect(errors[1].message).toContain(name);
    expect((await spriteskin("check", path("cat.toml"))).stderr).toMatch(/cat.toml:2:13: .*humanoid/);
  });

  test("features land on a template that has only an artist's labels", async () => {
    const { recipe } = await outfitOf('face = { ears = "pointed", marks = ["scar"], eyes = "stern" }');
    const rigged = loadRigTemplate("mannequin");
    const animations = mapFrames(rigged.animations.slice(0, 1), ({ surface, anchors, head, ...frame }) => ({
      ...frame,
      head: { ...head, expression: undefined },
    }));
    const template = withEstimates({ ...rigged, rig: undefined, animations });
    const character = dress(compileRecipe(recipe, template, []), { name: "" });
    const owners = new Set(pixelsAt(character, "idle/down/0").map(({ item }) => item));
    expect([...owners]).toEqual(expect.arrayContaining(["pointed-ears", "scar-marks", "stern-eyes"]));
  });
});

describe("a face is carried", () => {
  const FACE = '[face]\nhead = "orc"\neyes = "narrow"\nbrows = "heavy"\nmarks = ["scar", "war-paint"]\n';
  const HOODED = `eyes.color = "#c02020"\n${FACE}[[wear]]\nitem = "bob"\ncolors.hair = "#20c0c0"\n${wear("hood", "tunic")}`;

  test.each([HOODED, 'extends = "skeleton"', 'extends = "demon"'])(
    "by the body's layer: %#",
    async (text) => {
      const strips = ["idle/down", "idle/side", "rotate/all", "hurt/side", "die/down_side"];
      const outfit = narrowed(await outfitOf(text), strips);
      const layers = splitIntoLayers({ ...outfit, template: { ...outfit.template, rig: undefined } }, []);
      expect(layers.filter(({ json }) => /-(head|eyes|ears|marks)$/.test(json.name))).toEqual([]);
      expect(mismatches(layers, outfit)).toEqual([]);
    },
  );

  test("by a sheet, with the user's own features and the colour of hidden hair", async () => {
    const path = scratch({
      "a/items/dot-eyes.toml": OWN_EYES,
      "a/recipe.toml": HOODED.replace("narrow", "dot"),
    });
    const flags = ["--anims", "idle,hurt", "--facings", "down,side"];
    await spriteskin("build", path("a"), ...flags, "--out", path("out"));
    cpSync(path("out/a/sheet.png"), path("again.png"));
    const [first, again] = [await built(path("a"), ...flags), await built(path("again.png"), ...flags)];
    expect(digestOf(again.color)).toBe(digestOf(first.color));
  });

  test("by a pack, where a game can change it", async () => {
    const path = scratch({
      "plain.toml": wear("bob", "tunic"),
      "orc.toml": `${FACE}${wear("bob", "tunic")}`,
    });
    const figure = (await packed(path("plain.toml"), "--wear", "faces", "--anims", "idle")).figure();
    expect(figure.faces.eyes).toEqual(expect.arrayContaining(DRAWN.eyes));
    expect(figure.wardrobe.map(({ name }) => name)).toEqual(["tunic", "bob"]);
    const orc = figure.withFace({
      head: "orc",
      eyes: "narrow",
      brows: "heavy",
      marks: ["scar", "war-paint"],
    });
    const [own, expected] = [orc.sheet(), await built(path("orc.toml"), "--anims", "idle")];
    expect(framesOf(own.json, own.colorImage())).toEqual(framesOf(expected.json, expected.color));
    expect(() => figure.withFace({ eyes: "narow" })).toThrow("did you mean `narrow`?");
    expect(() => figure.withFace({ marks: "scar" })).toThrow("a list");
  });
});

describe("an item that lies under", () => {
  test("shares its slot with one other", async () => {
    const text = wear("quiver", "cape", "apron", "waistcoat");
    expect(await wornBy(text)).toEqual(["waistcoat", "apron", "cape", "quiver"]);
    const owners = new Set(pixelsAt(await dressedFor(text, "idle"), "idle/up/0").map(({ item }) => item));
    expect([...owners]).toEqual(expect.arrayContaining(["cape", "quiver"]));
    await expect(outfitOf(wear("cape", "ragged-cloak"))).rejects.toThrow("both in the `back` slot");
    const outfit = narrowed(await outfitOf(text), ["idle/down", "idle/side", "rotate/all"]);
    const layers = splitIntoLayers(outfit, []);
    expect(new Set(layers.map(({ json }) => json.place)).size).toBe(5);
    expect(mismatches(layers, outfit)).toEqual([]);
  });

  test("is replaced by a child's item, unless the child names it again", async () => {
    const onBack = async (...items) =>
      (await wornBy(`extends = "knight"\n${wear(...items)}`)).filter((name) =>
        ["cape", "quiver"].includes(name),
      );
    expect(await onBack("quiver")).toEqual(["quiver"]);
    expect(await onBack("cape", "quiver")).toEqual(["cape", "quiver"]);
    const path = scratch({ "both.toml": wear("cape", "quiver") });
    writeFileSync(path("red.toml"), `extends = "both.toml"\n${wear("cape")}colors.main = "#ff0000"`);
    expect((await new Loader().load(path("red.toml"))).items).toEqual(["cape", "quiver"]);
  });
});
