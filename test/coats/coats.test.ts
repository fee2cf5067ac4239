import { beforeAll, describe, expect, it } from "vitest";
import { emptyReport } from "../../src/base/problem.ts";
import {
  bundledCharacterNames,
  bundledCoatNames,
  bundledPeopleNames,
  Loader,
} from "../../src/hosts/node/index.ts";
import { nodeHost } from "../../src/hosts/node/node-host.ts";
import { findClipping, findLoosePieces, findOpenOutline } from "../../src/pixels/craft/silhouette.ts";
import { oklabDistance, rgbaToOklab } from "../../src/pixels/oklab.ts";
import { bundledRecipePath } from "../../src/project/loading/recipes.ts";
import { findFlatRamps, findMergingParts } from "../../src/query/craft-colors.ts";
import { characterSubject } from "../../src/query/craft-subject.ts";
import { findIdleRules } from "../../src/query/explain.ts";
import { dress } from "../../src/skin/dress.ts";
import { lintRecipe } from "../../src/skin/lint/lint.ts";
import { labelOf } from "../../src/template/body-plan.ts";
import { stepsOf } from "../../src/template/steps.ts";
import { Feature, Tone } from "../../src/template/tone.ts";
import { scratch, spriteskin } from "../support/cli.ts";
import { flawsIn } from "../support/flaws.ts";
import { readJson } from "../support/project.ts";

const NAMES = bundledCoatNames();
const coats = {};
beforeAll(async () => {
  const loader = new Loader();
  for (const name of NAMES) {
    const report = emptyReport();
    const outfit = await loader.load(bundledRecipePath(nodeHost, name), report);
    coats[name] = { outfit, report, character: dress(outfit, { name }) };
  }
}, 120_000);

const framesOf = (name, address) =>
  stepsOf(coats[name].character)
    .filter((step) => address.test(step.address))
    .map(({ step }) => step.frame);

/** Where a part's fill is on screen, and what it is made of. */
function pixelsOf(name, frame, part) {
  const { materials, template } = coats[name].character;
  const label = labelOf(template.plan, part);
  return [...frame.material.keys()]
    .filter((index) => frame.base.label[frame.origin[index]] === label && frame.tone[index] !== Tone.ink)
    .map((index) => ({
      x: frame.x + (index % frame.width),
      y: frame.y + Math.floor(index / frame.width),
      ramp: materials[frame.material[index]].name.split(".")[0],
    }));
}

const of = (ramp, pixels) => pixels.filter((pixel) => pixel.ramp === ramp);
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
const middle = (pixels, axis) => mean(pixels.map((pixel) => pixel[axis]));
const spread = (values) => Math.max(...values) - Math.min(...values);

it("has at least 28 coats for cats and dogs, and no two alike", () => {
  const furred = NAMES.filter((name) => coats[name].outfit.template.plan.name === "quadruped");
  expect(furred.length).toBeGreaterThanOrEqual(28);
  const looks = NAMES.map((name) => {
    const [{ material }] = framesOf(name, /^idle\/side\/0/);
    return Array.from(material, (index) => coats[name].character.materials[index].color).join();
  });
  expect(new Set(looks).size).toBe(NAMES.length);
});

describe.each(NAMES)("%s", (name) => {
  it("has no mistake, flat ramp, idle rule or parts that merge", () => {
    const { outfit, report, character } = coats[name];
    lintRecipe(outfit, report);
    expect(report).toEqual(emptyReport());
    expect(findFlatRamps(outfit.recipe)).toEqual([]);
    expect(findIdleRules(outfit, character)).toEqual([]);
    expect(findMergingParts(character)).toEqual([]);
  });

  it("has no flaws of craft", () => {
    expect(flawsIn(coats[name].outfit, name)).toEqual([]);
  });

  it("is one outlined piece inside its cell", () => {
    const { character } = coats[name];
    // One frame of each strip. The templates' own tests cover the rest.
    const animations = character.animations.map((animation) => ({
      ...animation,
      strips: animation.strips.map((strip) => ({ ...strip, steps: strip.steps.slice(1, 2) })),
    }));
    const flaws = stepsOf(characterSubject({ ...character, animations })).flatMap(({ step, address }) =>
      [findLoosePieces, findClipping, findOpenOutline]
        .flatMap((check) => check(step.frame.drawing))
        .map(({ kind }) => `${kind} at ${address}`),
    );
    expect(flaws).toEqual([]);
  });

  it("has eyes that stand out from its face", () => {
    const [{ base, material, x, y, width }] = framesOf(name, /^idle\/down\/0/);
    const colorAt = (index) => rgbaToOklab(coats[name].character.materials[material[index]].color);
    // Spiders, snakes and ghosts have eyes but no anchors for them.
    const irises = [...base.feature.keys()].filter((index) => base.feature[index] === Feature.iris);
    const anchored = [base.anchors.eye_r, base.anchors.eye_l].filter(Boolean);
    const eyes = anchored.length > 0 ? anchored : [{ x: irises[0] % base.width, y: irises[0] / base.width }];
    for (const eye of eyes) {
      const iris = (Math.floor(eye.y) - y) * width + Math.floor(eye.x) - x;
      const beside = [iris - 1, iris + 1].map((index) => oklabDistance(colorAt(iris), colorAt(index)));
      expect(Math.max(...beside)).toBeGreaterThan(0.15);
    }
  });
});

describe("markings in motion", () => {
  it.each(["side", "side_l"])("keeps a tabby's three stripes through a walk to the %s", (facing) => {
    const counts = framesOf("tabby", new RegExp(`^walk/${facing}/`)).map((frame) => {
      const torso = pixelsOf("tabby", frame, "torso");
      const row = of("stripe", torso).filter(({ y }) => y === Math.round(middle(torso, "y")));
      return row.filter(({ x }) => !row.some((other) => other.x === x - 1)).length;
    });
    expect(new Set(counts)).toEqual(new Set([3]));
  });

  it("carries a saddle on the back through a walk, a run and a pounce", () => {
    const places = framesOf("shepherd", /^(walk|run|pounce)\/side\//).map((frame) => {
      const torso = pixelsOf("shepherd", frame, "torso");
      const [behind, above] = ["x", "y"].map(
        (axis) => middle(torso, axis) - middle(of("black", torso), axis),
      );
      // The body pitches, so only the distance from its middle holds still.
      return { height: middle(torso, "y"), above, distance: Math.hypot(behind, above) };
    });
    expect(spread(places.map(({ height }) => height))).toBeGreaterThan(3);
    expect(Math.min(...places.map(({ above }) => above))).toBeGreaterThan(0.3);
    expect(spread(places.map(({ distance }) => distance))).toBeLessThan(1.5);
  });

  it("keeps a white tip at the end of a wagging tail", () => {
    const frames = framesOf("beagle", /^(idle|walk|run)\/side(_l)?\//);
    expect(frames.length).toBeGreaterThan(20);
    for (const frame of frames) {
      const { tail: root } = frame.base.anchors;
      const reach = (ramp) =>
        mean(
          of(ramp, pixelsOf("beagle", frame, "tail")).map(({ x, y }) => Math.hypot(x - root.x, y - root.y)),
        );
      expect(reach("white")).toBeGreaterThan(reach("black") + 1);
    }
  });

  it("keeps a calico's ginger cheek on its right", () => {
    const gingerIn = (facing) =>
      framesOf("calico", new RegExp(`^(walk|run)/${facing}/`)).map(
        (frame) => of("ginger", pixelsOf("calico", frame, "head")).length,
      );
    expect(Math.min(...gingerIn("side"))).toBeGreaterThan(8);
    expect(Math.max(...gingerIn("side_l"))).toBe(0);
  });
});

it.each(["tabby", "beagle", "husky"])(
  "shows a collar over the markings of a %s, from every side",
  async (name) => {
    const text = `extends = "${name}"\nwear = [{ item = "collar" }]`;
    const character = dress(await new Loader().load({ path: "pet.toml", text }), { name });
    const isWorn = (painter) => character.painters[painter].item === "collar";
    const bare = stepsOf(character)
      .filter(({ address }) => /^(idle|walk|sit)\//.test(address))
      .filter(({ step }) => step.frame.painter.filter(isWorn).length < 3);
    expect(bare.map(({ address }) => address)).toEqual([]);
  },
);

describe("as bundled names", () => {
  it("lists them as characters and as coats, after the people", async () => {
    const { characters, coats: listed } = (await spriteskin("list", "--json")).json();
    expect(listed).toContain("tabby");
    expect(characters).toEqual([...bundledCharacterNames(), ...bundledPeopleNames(), ...listed]);
    expect(new Set(characters).size).toBe(characters.length);
  });

  it("builds one by name, and a recipe of the same name that extends another", async () => {
    const path = scratch({ "ginger.toml": 'extends = "ginger"\nname = "Marmalade"' });
    const built = await spriteskin("build", "blue-slime", path("ginger.toml"), "--out", path("out"));
    expect(built).toMatchObject({ code: 0, stderr: "" });
    expect(readJson(path("out/blue-slime/sheet.json")).name).toBe("Blue slime");
    const { name, anims } = readJson(path("out/ginger/sheet.json"));
    expect([name, "sleep" in anims]).toEqual(["Marmalade", true]);
  });

  it("suggests one for a misspelling", async () => {
    const { stderr } = await spriteskin("build", "dalmation", "--out", scratch()());
    expect(stderr).toContain("did you mean `dalmatian`");
  });
});
