import { cpSync } from "node:fs";
import { expect, test } from "vitest";
import { packagePath } from "../../src/node/package-root.ts";
import { bundledRecipeNames } from "../../src/node/recipes.ts";
import { Wardrobe } from "../../src/node/wardrobe.ts";
import { Random } from "../../src/pixels/random.ts";
import { FACINGS } from "../../src/template/facing.ts";
import { scratch } from "../support/cli.ts";
import { exposed, filesIn, game, succeeds } from "./game.ts";

/** Set it higher to try more recipes and choices. */
const ROUNDS = Number(process.env.SPRITESKIN_ROUNDS ?? 1);
const ANIMALS = ["idle", "walk", "run", "attack"];
const PEOPLE = [...ANIMALS, "slash", "die", "rotate", "shoot", "sit"];

/** Builds a recipe, and then its sheet, which must give the very same files, recipe and all. */
async function expectRebuilt(recipe: string, choice: string[], ...firstFlags: string[]): Promise<string> {
  const path = scratch();
  const first = await succeeds("build", recipe, ...choice, ...firstFlags, "--out", path("first"), "--json");
  const [{ name }] = first.json().characters;
  const again = await succeeds("build", path("first", name, "sheet.png"), ...choice, "--out", path("second"));
  const [before, after] = ["first", "second"].map((folder) => filesIn(path(folder, name)));
  const changed = [...before]
    .filter(([file]) => file !== ".spriteskin-record")
    .filter(([file, bytes]) => !after.get(file)?.equals(bytes))
    .map(([file]) => file);
  if (changed.length > 0 && process.env.KEEP)
    cpSync(path(), `/tmp/carry-fail/${choice.join("")}`, { recursive: true });
  expect(changed, `${recipe} ${choice.join(" ")}`).toEqual([]);
  expect(again.stderr).toBe("");
  return exposed(before.get("sheet.png"));
}

const pick = (random: Random, options) => options[random.below(options.length)];

function choiceFrom(random: Random, animations: string[]): string[] {
  const some = (names) => [...new Set([pick(random, names), pick(random, names)])].join();
  return ["--anims", some(animations), ...(random.chance(0.8) ? ["--facings", some([...FACINGS])] : [])];
}

const seeds = (count: number) => Array.from({ length: count * ROUNDS }, (_, seed) => seed);

test.each(seeds(10))(
  "a bundled character or coat comes back from any choice of frames (%i)",
  async (seed) => {
    const random = new Random(seed);
    await expectRebuilt(
      pick(random, bundledRecipeNames()),
      choiceFrom(random, ["idle", "walk", "run", "hurt"]),
    );
  },
);

test.each(seeds(10))("so does one whose items and poses are all its own (%i)", async (seed) => {
  const random = new Random(seed);
  const items = new Wardrobe().all();
  const bySlot = new Map(
    Array.from({ length: 7 }, () => pick(random, items)).map((item) => [item.slot, item]),
  );
  const wear = [...bySlot.values()].map(({ name, colors }) => {
    const [slot] = colors.keys();
    const given = slot && random.chance(0.5) ? `, colors.${slot} = "${pick(random, ["dye", "#3a7"])}"` : "";
    return `{ item = "${name}", side = "${pick(random, ["left", "right"])}"${given} }`;
  });
  const template = pick(random, ["mannequin", "mannequin-small", "mannequin-heavy"]);
  const path = scratch({
    "hero.toml": `template = "${template}"\nposes = "poses"\npalette.dye = "#b03040"\nwear = [${wear}]
      ${pick(random, ["", 'rule_facing = "head"', 'outline.color = "dye.deep"', "proportions.height = 3"])}`,
    "few.hex": "101018\n804030\ne0b090\nffffff\n3050a0\n50a050\nb03040\n707080\n",
  });
  cpSync(packagePath("assets", "wardrobe"), path("items"), { recursive: true });
  cpSync(packagePath("assets", "rig", "poses"), path("poses"), { recursive: true });
  const lock = random.chance(0.3) ? ["--palette", path("few.hex")] : [];
  await expectRebuilt(path("hero.toml"), choiceFrom(random, PEOPLE), ...lock);
});

test.each(seeds(4))("so does an animal with poses of its own (%i)", async (seed) => {
  const random = new Random(seed);
  const [coat, rig] = [
    ["husky", "dog"],
    ["calico", "cat"],
  ][seed % 2];
  const path = scratch({ "pet.toml": `extends = "${coat}"\nposes = "poses"` });
  cpSync(packagePath("assets", "creatures", rig, "poses"), path("poses"), { recursive: true });
  await expectRebuilt(path("pet.toml"), choiceFrom(random, [...ANIMALS, "sit", "sleep"]));
});

test.each(["down", "up", "side_l,up_side"])(
  "paintings, head grids and decals come back facing %s",
  async (facings) => {
    const path = game();
    await expectRebuilt(
      path("hero.toml"),
      ["--anims", "idle,secret_ending", "--facings", facings],
      "--project",
      path(),
    );
  },
);

test("the cell stays as large as a pose that was left out made it", async () => {
  const path = scratch({
    "hero.toml": `extends = "knight"\nposes = "poses"
      extra_rules = [{ type = "stripe", part = "head", color = "#ff0000" }, { type = "grow", part = "feet", n = 9 }]`,
    "poses/secret.toml": `loop = false\nframes = [{ ms = 99 }]
      patches = [{ frame = 0, facing = "up", at = [-27, -47], tones = "o" }, { frame = 0, facing = "up", at = [0, 9], tones = "o" }]`,
  });
  expect(await expectRebuilt(path("hero.toml"), ["--anims", "walk", "--facings", "down,side"])).not.toContain(
    "secret",
  );
});

test("gear keeps the size that a standing pose of one's own gave it", async () => {
  const path = scratch({
    "hero.toml": 'extends = "mage"\nposes = "poses"',
    "poses/idle.toml": "loop = true\nframes = [{ ms = 99, hip = [0, -5, 0], facings.side.lean = 40 }]",
  });
  await expectRebuilt(path("hero.toml"), ["--anims", "walk", "--facings", "down"]);
});

test("a frame that mirrors another keeps that one's keys for the twin facing", async () => {
  const path = scratch({
    "hero.toml": 'extends = "kid"\nposes = "poses"',
    "poses/sway.toml": `loop = true\naliases = ["dance"]\nbase.facings.side_l.hand_r.at = [0, 6, 6]
      frames = [{ ms = 99, facings.side_l.lean = 30 }, { ms = 99, from = 0, mirror = true }]`,
  });
  await expectRebuilt(path("hero.toml"), ["--anims", "dance", "--facings", "side"]);
});

test("a rule that shows only through what a later one makes of it stays", async () => {
  const path = scratch({
    "hero.toml": `parts.figure = "skin"\npalette.skin = "#e8b48c"
      rules = [{ type = "rows", part = "feet", color = "clear", ink = true }, { type = "all", part = "neck", color = "#5ec701" }, { type = "all", part = "neck", color = "skin" }]`,
  });
  const text = await expectRebuilt(path("hero.toml"), ["--anims", "idle", "--facings", "down"]);
  expect([text.includes("clear"), text.includes("#5ec701")]).toEqual([true, false]);
});

test("an animal's shared painting still takes on its markings", async () => {
  const path = scratch({
    "pet.toml": 'extends = "calico"',
    "paintings/idle--side--0--any.toml": `version = 1\ncell = [48, 42]\nlegend.a = "fur.base"
      patches = [{ at = [-6, -9], grid = "aaaaaaaaaaaa\\naaaaaaaaaaaa" }]`,
  });
  const text = await expectRebuilt(path("pet.toml"), ["--anims", "idle", "--facings", "side"]);
  expect(text).toContain("idle--side--0--any");
});
