import { beforeAll, expect, test } from "vitest";
import { playedStrips } from "../../assets/engines/equip.js";
import { splitIntoLayers } from "../../src/export/layers/split.ts";
import { Loader } from "../../src/hosts/node/index.ts";
import { dress } from "../../src/index.ts";
import { compileRecipe } from "../../src/skin/compile.ts";
import { scratch } from "../support/cli.ts";
import { unlikeTheStack } from "../wardrobe/stacking.ts";
import { OWN_POSES, wearing } from "./moving.ts";

const STRIPS = ["idle/down", "slash/side", "thrust/up", "sit/side_l", "mine/side", "wade/side"];

const path = scratch(OWN_POSES);
const loader = new Loader();
const load = (...wear) =>
  loader.load({
    path: path("hero.toml"),
    text: `poses = "poses"\nmoves = ["mine", "hoe"]\n${wearing(...wear)}`,
  });

/** Each layer by its name, as a game has it. */
async function layersOf(...wear) {
  const layers = splitIntoLayers(await load(...wear), [], new Set(STRIPS));
  return Object.fromEntries(
    layers.map(({ json, image }) => [json.name, { ...JSON.parse(JSON.stringify(json)), image }]),
  );
}

/** As they were before there were stances. */
function withoutNewKeys({ stance, stances, stripsIn, anims, slices, ...layer }) {
  return { ...layer, slices: slices.map(({ framesIn, ...slice }) => slice) };
}

/** The frames in which some layers, stacked by the helper that games use, are not the flat outfit. */
function mismatches(layers, outfit) {
  const animations = outfit.template.animations.map((animation) => ({
    ...animation,
    strips: animation.strips.filter(({ direction }) => STRIPS.includes(`${animation.name}/${direction}`)),
  }));
  const atEase = outfit.template.atEase ?? outfit.template;
  const flat = dress({ ...outfit, template: { ...outfit.template, atEase, animations } }, { name: "flat" });
  return unlikeTheStack(flat, layers);
}

let knight = {};
beforeAll(async () => {
  knight = await layersOf("cape", "spear", "shield");
});

test.each([
  [["cape", "spear", "shield"]],
  [["sword left"]],
  [["sword right mine+slash", "sword", "dagger left"]],
])("an export of %j stacks to its flat sheet, with the keys for stances or without", async (wear) => {
  const [layers, outfit] = [Object.values(await layersOf(...wear)), await load(...wear)];
  expect(mismatches(layers, outfit)).toEqual([]);
  expect(mismatches(layers.map(withoutNewKeys), outfit)).toEqual([]);
});

test.each([[["spear"]], [["shield"]], [[]]])("holding only %j changes the stance", async (held) => {
  const layers = ["body", "cape", "pickaxe", ...held].map((name) => knight[name]);
  expect(mismatches(layers, await load("cape", ...held))).toEqual([]);
});

test("a weapon from another build takes a stance that these layers have", async () => {
  const { staff, pickaxe } = await layersOf("staff");
  const layers = [knight.body, knight.cape, staff, pickaxe];
  expect(mismatches(layers, await load("cape", "staff"))).toEqual([]);
});

test("a weapon whose stance they lack is held in the empty-handed poses", async () => {
  const { greatsword } = await layersOf("greatsword");
  const [{ template }, armed] = [await load("cape"), await load("cape", "greatsword")];
  const layers = [knight.body, knight.cape, knight.pickaxe, greatsword];
  expect(mismatches(layers, compileRecipe(armed.recipe, { ...template, rig: undefined }, []))).toEqual([]);
});

test("layers with no stances hold new ones to the empty-handed poses", async () => {
  const { body } = await layersOf("cape");
  const layers = [withoutNewKeys(body), knight.cape, knight.pickaxe];
  expect(mismatches(layers, await load("cape"))).toEqual([]);
});

test("a tool has a place of its own, and only its animation", () => {
  expect(knight.pickaxe).toMatchObject({ place: "held/right/mine", anims: ["mine"] });
  expect(new Set(knight.pickaxe.slices.flatMap(({ frames }) => Object.keys(frames)))).toEqual(
    new Set(["mine/side"]),
  );
  expect(knight.hoe).toBeUndefined();
});

test("strips that no stance changes are stored once", () => {
  const changed = knight.body.slices.flatMap(({ framesIn = {} }) =>
    Object.values(framesIn).flatMap(Object.keys),
  );
  expect(changed).toContain("idle/down");
  expect(changed).not.toContain("sit/side_l");
});

test("a strip has its travel", () => {
  expect(playedStrips([knight.body])["wade/side"]).toEqual({
    loop: true,
    ms: [100, 300],
    velocity: [15, 0],
    travel: [
      [1, 0],
      [5, 0],
    ],
  });
});
