import { cpSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { Random } from "../../src/base/random.ts";
import { nodeHost } from "../../src/hosts/node/node-host.ts";
import { packagePath } from "../../src/hosts/node/package-root.ts";
import { bundledRecipeNames } from "../../src/project/loading/recipes.ts";
import { Wardrobe } from "../../src/project/loading/wardrobe.ts";
import { FACINGS } from "../../src/template/facing.ts";
import { scratch } from "../support/cli.ts";
import { exposed, filesIn, game, SECRET_COLOR, succeeds } from "./game.ts";

/** Set it higher to try more recipes and choices. */
const ROUNDS = Number(process.env.SPRITESKIN_ROUNDS ?? 1);
const ANIMALS = ["idle", "walk", "run", "attack"];
const PEOPLE = [...ANIMALS, "slash", "die", "rotate", "shoot", "sit"];

/** Builds a recipe, and then its sheet with no flags, which must give the very same files, recipe and all. */
async function expectRebuilt(recipe: string, choice: string[], ...firstFlags: string[]): Promise<string> {
  const path = scratch();
  const first = await succeeds("build", recipe, ...choice, ...firstFlags, "--out", path("first"), "--json");
  const [{ name }] = first.json().characters;
  const again = await succeeds("build", path("first", name, "sheet.png"), "--out", path("second"));
  const [before, after] = ["first", "second"].map((folder) => filesIn(path(folder, name)));
  const changed = [...before.keys()].filter((file) => !after.get(file)?.equals(before.get(file)));
  expect(changed, `${recipe} ${choice.join(" ")}`).toEqual([]);
  expect(again.stderr).toBe("");
  return exposed(before.get("sheet.png"));
}

const pick = (random: Random, options) => options[random.below(options.length)];

function choiceFrom(random: Random, animations: string[]): string[] {
  const some = (names) => [...new Set([pick(random, names), pick(random, names)])].join();
  return [
    ...(random.chance(0.85) ? ["--anims", some(animations)] : []),
    ...(random.chance(0.7) ? ["--facings", some([...FACINGS])] : []),
  ];
}

const seeds = (count: number) => Array.from({ length: count * ROUNDS }, (_, seed) => seed);

test.each(seeds(3))("a bundled character or coat comes back from any choice of frames (%i)", async (seed) => {
  const random = new Random(seed);
  await expectRebuilt(
    pick(random, bundledRecipeNames(nodeHost)),
    choiceFrom(random, ["idle", "walk", "hurt", "die"]),
  );
});

test.each(seeds(4))(
  "so does one whose items and poses are its own, and the rest stays behind (%i)",
  async (seed) => {
    const random = new Random(seed);
    const items = new Wardrobe(nodeHost).all();
    const bySlot = new Map(
      Array.from({ length: 1 + random.below(8) }, () => pick(random, items)).map((item) => [item.slot, item]),
    );
    const wear = [...bySlot.values()].map(({ name, colors }) => {
      const [slot] = colors.keys();
      const given = slot && random.chance(0.5) ? `, colors.${slot} = "${pick(random, ["dye", "#3a7"])}"` : "";
      return `{ item = "${name}", side = "${pick(random, ["left", "right"])}"${given} }`;
    });
    const choice = choiceFrom(random, PEOPLE);
    const [anims, facings] = ["--anims", "--facings"].map((flag) =>
      choice.includes(flag) ? choice[choice.indexOf(flag) + 1].split(",") : undefined,
    );
    const strip = `${anims?.find((name) => name !== "rotate") ?? "hurt"}--${facings?.[0] ?? "up"}`;
    const painting = (role) =>
      `version = 2\nlegend.a = "${role}"\npatches = [{ at = [-1, -9], grid = "aa" }]`;
    const path = scratch({
      "hero.toml": `template = "${pick(random, ["mannequin", "mannequin-small", "mannequin-heavy"])}"
      poses = "poses"
      palette = { dye = "#b03040", secret = "${SECRET_COLOR}01" }
      wear = [${wear}]
      ${pick(random, ["", 'rule_facing = "head"', 'outline.color = "dye.deep"', "proportions.height = 3"])}
      ${pick(random, ["", 'parts = { figure = "skin", torso = "dye", fx = "dye" }', 'eyes.color = "dye"'])}
      ${anims ? 'rules = [{ type = "all", part = "head", color = "secret", anims = ["wave"] }]' : ""}`,
      [`hero.paintings/${strip}--0.toml`]: painting("dye.shade"),
      ...(anims && { "hero.paintings/wave--down--0.toml": painting("secret.base") }),
      "few.hex": "101018\n804030\ne0b090\nffffff\n3050a0\n50a050\nb03040\n707080\n",
    });
    cpSync(packagePath("assets", "wardrobe"), path("items"), { recursive: true });
    cpSync(packagePath("assets", "rig", "poses"), path("poses"), { recursive: true });
    const lock = random.chance(0.3) ? ["--palette", path("few.hex")] : [];
    const text = await expectRebuilt(path("hero.toml"), choice, ...lock);
    expect(text).not.toMatch(/secret|#5ec7|about =|themes =/);
    expect(text.includes('"name":"wave"')).toBe(anims === undefined);
  },
);

test.each(seeds(2))("so does an animal with poses of its own (%i)", async (seed) => {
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

test("a face under a mask and a tattoo under a shirt stay behind, even with every frame chosen", async () => {
  const path = scratch({
    "hero.toml": `template = "mannequin-small"
      palette = { skin = "#e8b48c", secret_tattoo = "${SECRET_COLOR}01" }
      parts = { figure = "skin", torso = "secret_tattoo" }
      eyes.color = "${SECRET_COLOR}02"
      head = { legend.S = "${SECRET_COLOR}03", grids.down = "....\\n....\\n....\\n....\\n....\\n....\\n....\\n.......SS" }
      wear = [{ item = "suit" }]`,
    "items/suit.toml": `slot = "top"\ncolors.main = "#446688"\nparts.torso = "main"
      rules = [{ type = "stamp", on = "head", grids."*" = """${"mmmmmmmmmmmmmmmmmmmmmmmmm\n".repeat(25)}""", legend.m = "main" }]`,
  });
  expect(await expectRebuilt(path("hero.toml"), [])).not.toMatch(/secret|#5ec7/);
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

test("a partial sheet of version 1 opens whole, with every pose and painting that it has", async () => {
  const path = scratch();
  const sheet = packagePath("test", "stored", "game", "sprites", "hero", "sheet.png");
  expect((await succeeds("build", sheet, "--out", path())).stderr).toBe("");
  const { anims, facings } = JSON.parse(readFileSync(path("hero/sheet.json"), "utf8"));
  expect([anims.farewell.side_l.length, anims.salute.side.length, facings.length]).toEqual([2, 3, 8]);
  expect(exposed(readFileSync(path("hero/sheet.png"))).match(/"name":"\w+--/g)).toHaveLength(7);
});
