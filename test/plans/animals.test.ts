import { existsSync, readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { emptyReport, inFileOrder } from "../../src/base/problem.ts";
import { FORMATS } from "../../src/export/formats.ts";
import { standingFigure } from "../../src/export/line-up.ts";
import { marksOf } from "../../src/export/marks.ts";
import { Loader, readImage, writePng } from "../../src/hosts/node/index.ts";
import { nodeHost } from "../../src/hosts/node/node-host.ts";
import { dress, frameImage, stepsOf } from "../../src/index.ts";
import { hexToRgba } from "../../src/pixels/color.ts";
import { Wardrobe } from "../../src/project/loading/wardrobe.ts";
import { packed } from "../runtime/sheets.ts";
import { scratch, spriteskin } from "../support/cli.ts";
import { bakedFiles, cutDown } from "./cut-down.ts";

const loader = new Loader();

const coatOf = (template, more = "") =>
  `template = "${template}"\npalette = { fur = "#d98e48" }\nparts = { figure = "fur", fx = "fur" }\n${more}`;

async function errorsOf(text) {
  const report = emptyReport();
  await loader.loadLeniently({ path: "pet.toml", text }, report);
  return inFileOrder(report.errors).map(({ line, message }) => `${line} ${message}`);
}

const standingFiles = (animal) => bakedFiles(cutDown(animal, { idle: 1, walk: 2 }, ["down", "side"]));

test("a person's part, item or gear on an animal gets a located error that lists what is possible", async () => {
  const wrong = `wear = [{ item = "bomber" }]
    [[rules]]\ntype = "all"\npart = "arms"\ncolor = "fur"
    [[rules]]\ntype = "cloth"\ncolor = "fur"
    [[rules]]\ntype = "held"\non = "mouth"\nupright = "@"\ndiagonal = "@"`;
  expect(await errorsOf(coatOf("cat", wrong))).toEqual([
    expect.stringMatching(/^4 `bomber` is made for the humanoid.*the items that fit are antlers, bare-tail/),
    expect.stringMatching(/^7 unknown part `arms`; the quadruped body plan has the parts head, muzzle.*paws/),
    expect.stringMatching(/^10 `cloth` hangs round the legs of an upright figure/),
    expect.stringMatching(/^13 `held` follows the aim of an arm and its hand.*`stamp`/),
  ]);
  expect(await errorsOf(coatOf("slime", 'wear = [{ item = "collar" }]\noutline.parts.head = "fur"'))).toEqual(
    [
      expect.stringMatching(/^4 `collar` is made for the quadruped.*no item fits it yet/),
      "5 unknown part `head`; the blob body plan has the parts torso, fx, and the groups body, figure",
    ],
  );
});

test.each(["cat", "dog"])(
  "every item for four legs shows on the %s from the front and sides",
  async (animal) => {
    const items = new Wardrobe(nodeHost).all([], "quadruped");
    expect(items.length).toBeGreaterThan(1);
    for (const { name } of items) {
      const outfit = await loader.load({
        path: "pet.toml",
        text: coatOf(animal, `wear = [{ item = "${name}" }]`),
      });
      for (const facing of ["down", "down_side", "side", "side_l"]) {
        if (facing === "down" && ["bob-tail", "bristles", "saddle"].includes(name)) continue; // behind the head
        const { character, frame } = standingFigure(outfit, facing);
        const worn = frame.painter.filter((painter) => character.painters[painter].item === name);
        expect(worn.length, `${name} ${facing}`).toBeGreaterThan(1);
      }
    }
  },
);

test.each(["side", "up_side"])("gear on the back covers the legs and the neck in %s", async (facing) => {
  const blanket = `${"b".repeat(41)}\\n`.repeat(21);
  const rule = `type = "stamp", on = "back", legend = { b = "#123456" }, grids = { "*" = "${blanket}" }`;
  const pixelsWith = async (more) => {
    const text = coatOf("horse", `rules = [{ ${rule}${more} }]`);
    const { character, frame } = standingFigure(await loader.load({ path: "pet.toml", text }), facing);
    return frameImage(character, frame).pixels.filter((color) => color === hexToRgba("#123456")).length;
  };
  // A rule for one facing alone cannot be given another's way of covering.
  expect(await pixelsWith("")).toBe(await pixelsWith(`, facings = ["${facing}"]`));
});

const ON_TORSO = 'part = "torso", color = "#123456"';
const RULES = {
  all: ON_TORSO,
  edge: `${ON_TORSO}, touching = "none", ink = true`,
  rows: ON_TORSO,
  region: ON_TORSO,
  stripe: ON_TORSO,
  band: ON_TORSO,
  grow: 'part = "figure"',
  shrink: 'part = "figure"',
  shift: 'part = "figure", dy = -1',
  puff: 'part = "figure"',
  surface: `${ON_TORSO}, along = [0.3, 0.7]`,
  pattern: `${ON_TORSO}, pattern = "stripes"`,
  wrap: 'part = "torso", grid = "m.m.m.m.", legend.m = "#123456"',
  decal: 'part = "torso", around = 90, grid = "mm", legend.m = "#123456"',
  patch: `${ON_TORSO}, along = [0.2, 0.8], around = [40, 140]`,
  bands: ON_TORSO,
  spots: ON_TORSO,
  stamp: 'on = "head", padding = [0, 2], grids."*" = "..mmmm\\n..mmmm", legend.m = "#123456"',
  strand: 'on = "torso", around = 180, heading = [0, 1, -1], length = 6, droop = 0, color = "#123456"',
};

test.each(["cat", "slime"])(
  "every rule but cloth and held, head grids and eyes change a %s",
  async (animal) => {
    const sideOf = async (more) => {
      const { character, frame } = standingFigure(
        await loader.load({ path: "pet.toml", text: coatOf(animal, more) }),
        "side",
      );
      return frameImage(character, frame).pixels.join();
    };
    const plain = await sideOf("");
    const changes = [
      ...Object.entries(RULES).map(([type, keys]) => `rules = [{ type = "${type}", ${keys} }]`),
      'eyes.color = "#123456"',
      'head.legend.m = "#123456"\nhead.grids.side = ".....mm\\n.....mm\\n.....mm"',
    ];
    for (const change of changes) expect((await sideOf(change)) === plain, change).toBe(false);
  },
);

test.each(["cat", "slime"])(
  "a %s goes through every format and every way of looking",
  async (animal) => {
    const path = scratch({
      ...standingFiles(animal),
      "pet.toml": coatOf("animal"),
      "other.toml": coatOf("animal", 'eyes.color = "#123456"'),
    });
    const formats = Object.keys(FORMATS).filter((format) => format !== "source");
    const built = await spriteskin(
      "build",
      path("pet.toml"),
      "--out",
      path("out"),
      "--format",
      formats.join(),
    );
    expect(built.code, built.stderr).toBe(0);
    expect(readdirSync(path("out", "pet")).length).toBeGreaterThan(formats.length);
    const portrait = await readImage(path("out", "pet", "portrait.png"));
    expect([portrait.width, portrait.height]).toEqual([64, 64]);
    expect(portrait.pixels.slice(-portrait.width).some(Boolean)).toBe(true);

    for (const command of [["heads"], ["preview"], ["diff", path("other.toml")]]) {
      const picture = path(`${command[0]}.png`);
      const { stderr } = await spriteskin(...command, path("pet.toml"), "--out", picture);
      expect([stderr, existsSync(picture)]).toEqual(["", true]);
    }
    const asked = await spriteskin("query", path("pet.toml"), "--label", "figure", "--anims", "idle");
    expect(asked.stdout).toContain("idle/down/0");
  },
  30_000,
);

test.each(["cat", "slime"])("a pouncing %s has an attack box", async (animal) => {
  const outfit = await loader.load({ path: "pet.toml", text: coatOf(animal) });
  const character = dress({ ...outfit, template: cutDown(animal, { pounce: 8 }, ["side"]) }, { name: "pet" });
  const { step } = stepsOf(character).find(
    ({ step, strip }) => strip.direction === "side" && step.events.includes("hit"),
  );
  const { attack, body } = marksOf(character, [step], 0).boxes;
  expect(attack[0] + attack[2]).toBeGreaterThan(body[0] + body[2] / 2);
});

test("an item drawn on a cat says that it fits four legs", async () => {
  const path = scratch({
    ...standingFiles("cat"),
    "pet.toml": coatOf("animal", 'wear = [{ item = "bow" }]'),
  });
  await spriteskin("item", "export", "--template", path("animal"), "--out", path("bow.png"));
  const picture = await readImage(path("bow.png"));
  const top = picture.pixels.findIndex(Boolean);
  picture.pixels.fill(0xff2030e0, top, top + 3);
  writePng(path("bow.png"), picture);
  await spriteskin(
    "item",
    "import",
    path("bow.png"),
    "--template",
    path("animal"),
    "--slot",
    "headwear",
    "--out",
    path("items"),
  );
  expect(readFileSync(path("items", "bow.toml"), "utf8")).toContain('plans = ["quadruped"]');
  expect((await new Loader().load(path("pet.toml"))).items).toEqual(["bow"]);
});

test("a packed cat is dressed in the game, with only the items that fit it", async () => {
  const path = scratch({
    ...standingFiles("cat"),
    "pet.toml": coatOf("animal", 'rules = [{ type = "bands", part = "torso", color = "#123456" }]'),
  });
  const cat = (await packed(path("pet.toml"), "--wear", "all")).figure();
  const forAnimals = readdirSync("assets/wardrobe/animals").map((file) => file.replace(".toml", ""));
  expect(cat.wardrobe.map(({ name }) => name).sort()).toEqual(forAnimals.sort());
  const colors = cat
    .wear("collar", { colors: { main: "#654321" } })
    .sheet()
    .colorImage().pixels;
  expect(["#123456", "#654321"].map((hex) => colors.includes(hexToRgba(hex)))).toEqual([true, true]);
});
