import { EXAMPLES, exampleRecipe } from "../../scripts/pictures/rules.ts";
import {
  bundledBuildNames,
  bundledCharacterNames,
  bundledCoatNames,
  bundledPeopleNames,
  findRecipe,
  Loader,
} from "../../src/hosts/node/index.ts";
import { withEstimates } from "../../src/import/estimate/template.ts";
import {
  colorSheet,
  compileRecipe,
  dress,
  frameImage,
  indexedToImage,
  landmarksOf,
  layOutStrips,
  normalSheet,
} from "../../src/index.ts";
import { rgbaToHex } from "../../src/pixels/color.ts";
import { contactSheet } from "../../src/pixels/contact-sheet.ts";
import { createImage, drawImage } from "../../src/pixels/image.ts";
import { EXPRESSIONS } from "../../src/template/expressions.ts";
import { coatsOf, DISTINCT_BUILDS } from "../animals/creatures.ts";
import { DRAWN, faceWith, portraitsFor, standing } from "../faces/looks.ts";

const loader = new Loader();
const load = (text) => loader.load({ path: "golden.toml", text });

/** Between them, these show gear at rest, swinging, in use and fallen. */
const SAMPLES = {
  idle: [0],
  walk: [1, 4],
  run: [2],
  slash: [1, 3],
  shoot: [2],
  pounce: [2],
  fly: [1],
  sit: [3],
  die: [5],
};
const TEMPLATES_OF_PLAN = {
  humanoid: ["mannequin", "mannequin-small"],
  quadruped: ["cat", "dog"],
  blob: ["slime"],
};
const UNDER_A_CAMERA = { mannequin: "knight", cat: "tabby", dog: "beagle", slime: "green-slime" };

const wholeSheet = (character) => indexedToImage(colorSheet(character, layOutStrips(character)));

/** A row for each facing. */
function sampleRows(outfit) {
  const animations = outfit.template.animations.filter(({ name }) => name in SAMPLES);
  const character = dress({ ...outfit, template: { ...outfit.template, animations } }, { name: "" });
  return character.animations[0].strips.map((_, facing) => ({
    images: character.animations.flatMap(({ name, strips }) =>
      SAMPLES[name].map((at) => frameImage(character, strips[facing].steps.slice(0, at + 1).at(-1).frame)),
    ),
  }));
}

const samples = (outfit) => contactSheet(sampleRows(outfit), { scale: 1 });

/** For each recipe: its portraits, and beside them its sprite in the same expressions. */
async function portraitRows(texts, expressions, columns = 1) {
  const rows = [];
  for (const text of texts) {
    const portraitIn = await portraitsFor(text);
    const sprites = standing(await load(text), "down_side", expressions).images;
    const images = expressions.map((expression, at) => {
      const image = createImage(96, 64);
      drawImage(image, portraitIn(expression), { x: 0, y: 0 });
      drawImage(image, sprites[at], { x: 56, y: 8 });
      return image;
    });
    rows.push({ images });
  }
  return contactSheet(rows, { scale: 1, columns });
}

let lastBare: { template?: string; character?: ReturnType<typeof dressBare> } = {};

/** A build's three pictures come one after another, and share one character. */
function bareFigure(template) {
  if (lastBare.template !== template) lastBare = { template, character: dressBare(template) };
  return lastBare.character;
}

/** Each part in a ramp of its own. */
async function dressBare(template) {
  const { plan } = (await load(`template = "${template}"`)).template;
  const lines = plan.parts.map(
    ({ name, color }) => `palette.${name} = "${rgbaToHex(color)}"\nparts.${name} = "${name}"`,
  );
  return dress(await load(`template = "${template}"\neyes.color = "#204080"\n${lines.join("\n")}`), {
    name: "",
  });
}

function middleFrames(character) {
  const animations = character.animations.map((animation) => ({
    ...animation,
    strips: animation.strips.map((strip) => ({ ...strip, steps: [strip.steps[strip.steps.length >> 1]] })),
  }));
  return { ...character, animations };
}

/** Red is `along`, green `around` and blue depth. Anchors are white. */
function surfaces(character) {
  const { width, height, plan } = character.template;
  const pictureOf = (frame) => {
    const { along, around, depth } = frame.base.surface;
    const colorAt = (at) =>
      0xff000000 | ((128 + (depth[at] >> 2)) << 16) | (((around[at] + 180) >> 1) << 8) | along[at];
    const pixels = Uint32Array.from(frame.base.tone, (tone, at) => (tone ? colorAt(at) : 0));
    for (const { x, y } of Object.values(landmarksOf(frame, plan)))
      pixels[Math.floor(y) * width + Math.floor(x)] = 0xffffffff;
    return { width, height, pixels };
  };
  const rows = character.animations.map(({ strips }) => ({
    images: strips.map(({ steps }) => pictureOf(steps[0].frame)),
  }));
  return contactSheet(rows, { scale: 1, columns: 3 });
}

/** The same character on a template that has only its labels, as an artist's has. */
async function onLabelsAlone(name) {
  const { recipe, template } = await loader.load(findRecipe(name));
  const animations = template.animations.map((animation) => ({
    ...animation,
    strips: animation.strips.map(({ direction, steps }) => ({
      direction,
      steps: steps.map(({ frame: { surface, anchors, ...frame }, ...step }) => ({ ...step, frame })),
    })),
  }));
  return compileRecipe(recipe, withEstimates({ ...template, animations }), []);
}

function itemScenes() {
  return Object.entries(TEMPLATES_OF_PLAN).flatMap(([plan, templates]) =>
    loader.wardrobe
      .all([], plan)
      .flatMap(({ name }) =>
        templates.map((template) => [
          `items/${template}/${name}`,
          async () => samples(await load(`template = "${template}"\nwear = [{ item = "${name}" }]`)),
        ]),
      ),
  );
}

/** A picture's name, and how to draw it. */
const TAILORING = `
template = "mannequin-tall"
palette = { skin = "#e8b48c", cloth = "#7f93b8", mark = "#f0642a" }
parts = { body = "cloth", "head+neck+hands" = "skin" }
rules = [
  { type = "pattern", part = "torso", color = "cloth.darker", pattern = "plaid", size = 2 },
  { type = "pattern", part = "torso", color = "cloth.deep", pattern = "squares", size = 2 },
  { type = "surface", part = "torso", color = "skin", along = [0, 0.4], around = [-45, 45], around_end = [0, 0], rim = "mark" },
  { type = "surface", part = "torso", color = "mark", along = [0.55, 0.9], around = 30, count = 3, mirror = true },
  { type = "rows", part = "feet", color = "mark", each = true, contour = true, sizes = ["tall"] },
  { type = "cloth", color = "cloth", from = 1, to = 0.2, per_size.tall = { to = 0.5, folds = 6 } },
]`;

export const SCENES = [
  ...bundledBuildNames().flatMap((name) => [
    [`builds/${name}`, async () => wholeSheet(await bareFigure(name))],
    [`builds/${name}-surface`, async () => surfaces(middleFrames(await bareFigure(name)))],
    [
      `builds/${name}-normal`,
      async () => {
        const character = middleFrames(await bareFigure(name));
        return normalSheet(character, layOutStrips(character));
      },
    ],
  ]),
  ...["height = 5, limb_width = 2", "height = -4, torso_width = 3, foot_size = 1"].map((keys, at) => [
    `builds/proportions-${at + 1}`,
    async () => samples(await load(`extends = "knight"\nproportions = { ${keys} }`)),
  ]),
  ...["side", "isometric"].flatMap((camera) =>
    DISTINCT_BUILDS.map((template) => [
      `cameras/${camera}/${template}`,
      async () => {
        const parent = UNDER_A_CAMERA[template.split("-")[0]] ?? coatsOf(template)[0];
        return samples(await load(`extends = "${parent}"\ntemplate = "${template}"\ncamera = "${camera}"`));
      },
    ]),
  ),
  [
    "moves/all",
    async () => {
      const outfit = await load('extends = "knight"\nmoves = ["all"]');
      const animations = outfit.template.animations.slice(17);
      return wholeSheet(dress({ ...outfit, template: { ...outfit.template, animations } }, { name: "" }));
    },
  ],
  ...["stooped", "proud", "sneaking", "shambling"].map((posture) => [
    `postures/${posture}`,
    async () =>
      samples(await load(`extends = "courier"\ntemplate = "mannequin-small"\nposture = "${posture}"`)),
  ]),
  ...bundledCharacterNames().map((name) => [
    `cast/${name}`,
    async () => wholeSheet(dress(await loader.load(findRecipe(name)), { name })),
  ]),
  ...bundledPeopleNames().map((name) => [
    `peoples/${name}`,
    async () => samples(await loader.load(findRecipe(name))),
  ]),
  ...Object.entries(DRAWN).map(([slot, names]) => [
    `faces/${slot}`,
    () =>
      portraitRows(
        names.map((name) => faceWith(slot, name)),
        EXPRESSIONS,
      ),
  ]),
  ...["hair", "facial_hair", "headwear", "top"].map((slot) => [
    `portraits/${slot}`,
    () => {
      const items = loader.wardrobe.all().filter((item) => item.slot === slot);
      return portraitRows(
        items.map(({ name }) => `wear = [{ item = "${name}" }]`),
        ["neutral"],
        8,
      );
    },
  ]),
  ...bundledCoatNames().map((name) => [
    `coats/${name}`,
    async () => samples(await loader.load(findRecipe(name))),
  ]),
  ...["bay-horse", "dire-wolf"].map((mount) => [
    `riders/${mount}`,
    async () => samples(await load(`extends = "knight"\nmount = "${mount}"`)),
  ]),
  ...["knight", "ranger", "tabby"].map((name) => [
    `estimated/${name}`,
    async () => samples(await onLabelsAlone(name)),
  ]),
  ...Object.entries(EXAMPLES).flatMap(([kind, examples]) =>
    Object.keys(examples).map((type) => [
      `rules/${type}`,
      async () => samples(await load(exampleRecipe(kind, type))),
    ]),
  ),
  ["rules/tailoring", async () => samples(await load(TAILORING))],
  ...itemScenes(),
];
