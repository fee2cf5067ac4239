import { describe, expect, test } from "vitest";
import { Loader, loadRigTemplate } from "../../src/hosts/node/index.ts";
import { dress, emptyReport, FACINGS, formatProblem, stepsOf, templateFlaws } from "../../src/index.ts";
import { animationOf, comparable, frameAt } from "../rig/frames.ts";
import { scratch } from "../support/cli.ts";
import { dressedFor, outfitOf, pixelsAt, pixelsIn } from "../support/wearing.ts";
import { BUILDS, dresserFor, HELD_ITEMS, recipeOf } from "./armed.ts";

const SETS = {
  combat: "ready slash_2 slash_3 overhead block roll dash throw knockdown get_up",
  farm: "chop mine hoe water harvest fish",
  life: "pick_up pull talk cheer drink sit_chair sleep climb swim",
  platform: "rise fall land crouch wall_slide ledge air_slash",
};
const MOVES = Object.values(SETS).join(" ").split(" ");
const USUAL = 17;

const namesOf = ({ template }) => template.animations.map(({ name }) => name);
const errorsOf = (loading) =>
  loading.then(
    () => [],
    ({ problems }) => problems.map(formatProblem),
  );
const every = loadRigTemplate("mannequin", { moves: ["all"] });

describe("asking for moves", () => {
  test("adds sets and single moves after the usual animations, and nothing otherwise", async () => {
    expect(namesOf(await outfitOf('extends = "knight"'))).toHaveLength(USUAL);
    expect(namesOf(await outfitOf('moves = ["swim", "platform"]')).slice(USUAL)).toEqual([
      "swim",
      ...SETS.platform.split(" "),
    ]);
    expect(namesOf({ template: every }).slice(USUAL)).toEqual(MOVES);
  });

  test("a project's go to the characters that can take them, unless a recipe has its own", async () => {
    const path = scratch({
      "spriteskin.toml": 'moves = ["roll"]\n[export]\nanims = ["idle", "swim"]',
      "hero.toml": 'extends = "courier"',
      "plain.toml": 'extends = "courier"\nmoves = []',
      "cat.toml": 'template = "cat"\nparts.body = "fur"\npalette.fur = "#806040"',
    });
    const loader = new Loader({ project: path("") });
    const [hero, plain, cat] = await Promise.all(
      ["hero", "plain", "cat"].map((name) => loader.load(path(`${name}.toml`))),
    );
    expect([hero, plain].map((outfit) => namesOf(outfit).slice(USUAL))).toEqual([["roll"], []]);
    expect(namesOf(cat)).not.toContain("roll");
  });

  test("what cannot be given is an error at its place", async () => {
    const path = scratch({ "spriteskin.toml": '\nmoves = ["combt"]', "hero.toml": 'extends = "courier"' });
    expect(await errorsOf(new Loader({ project: path("") }).load(path("hero.toml")))).toEqual([
      expect.stringMatching(/spriteskin\.toml:2:.*did you mean `combat`/),
    ]);
    expect(
      await errorsOf(
        outfitOf('moves = ["rol"]\nposture = "stoped"\nwear = [{ item = "cap", anims = ["wave"] }]'),
      ),
    ).toEqual([
      expect.stringMatching(/:1:.*did you mean `roll`/),
      expect.stringMatching(/:2:.*did you mean `stooped`/),
      expect.stringMatching(/:3:.*only for the `held` slot/),
    ]);
    expect(
      await errorsOf(outfitOf('template = "test/stored/figure"\nmoves = ["roll"]\nposture = "proud"')),
    ).toEqual([
      expect.stringMatching(/:2:.*the move `roll` needs a rig.*imported template/),
      expect.stringMatching(/:3:.*the proud posture needs a rig.*imported template/),
    ]);
  });

  test("the user's own pose wins over a move's and a stance's, and takes the posture", async () => {
    const pose = "loop = true\n[[frames]]\nms = 77\n";
    const path = scratch({
      "hero.toml": 'poses = "poses"\nmoves = ["roll"]\nposture = "stooped"\nwear = [{ item = "spear" }]',
      "poses/roll.toml": pose,
      "poses/thrust.toml": pose,
    });
    const { template } = await new Loader().load(path("hero.toml"));
    for (const name of ["roll", "thrust"]) {
      expect(animationOf(template, name).strips[0].steps.map(({ ms }) => ms)).toEqual([77]);
      const { neck, hip } = frameAt(template, `${name}/side/0`).anchors;
      expect(neck.x).toBeGreaterThan(hip.x + 1);
    }
  });
});

describe("the moves", () => {
  test("have eight facings where those make sense, and all have events", () => {
    const fewer = { climb: ["side", "up", "side_l"], sleep: ["down", "side", "side_l"] };
    for (const name of MOVES) {
      const { strips } = animationOf(every, name);
      const facings = fewer[name] ?? (SETS.platform.split(" ").includes(name) ? ["side", "side_l"] : FACINGS);
      expect(
        strips.map(({ direction }) => direction),
        name,
      ).toEqual(facings);
      expect(
        strips[0].steps.flatMap(({ events }) => events),
        name,
      ).not.toEqual([]);
    }
  });

  test("that travel say how far in every frame, the way that they go", () => {
    const ways = {
      roll: [1, 0],
      dash: [1, 0],
      swim: [1, 0],
      pull: [-1, 0],
      knockdown: [-1, 0],
      climb: [0, -1],
    };
    for (const [name, way] of Object.entries(ways)) {
      const { steps } = animationOf(every, name).strips.find(({ direction }) => direction === "side");
      const total = (axis) => steps.reduce((sum, { travel }) => sum + travel[axis], 0);
      expect([Math.sign(total(0)), Math.sign(total(1))], name).toEqual(way);
    }
  });

  test("a roll goes head over heels in every facing", () => {
    for (const { direction, steps } of animationOf(every, "roll").strips) {
      const isUpsideDown = ({ frame: { anchors, head } }) => head.y + head.height / 2 > anchors.hip.y;
      expect(steps.some(isUpsideDown), direction).toBe(true);
    }
  });

  test("a swimmer shows nothing but foam under the waterline, whatever they wear", async () => {
    const { character } = dresserFor("mannequin", ["swim"])(await recipeOf('extends = "knight"'));
    for (const { address, step } of stepsOf(character)) {
      const under = pixelsIn(character, step.frame).filter(({ y }) => y >= character.template.pivot.y);
      expect([...new Set(under.map(({ part }) => part))], address).toEqual(["fx"]);
    }
  });

  test("a fishing line runs down from the rod's tip", async () => {
    const { character } = dresserFor("mannequin", ["fish"])(await recipeOf('moves = ["fish"]'));
    const { frame } = animationOf(character, "fish").strips[FACINGS.indexOf("side")].steps.at(-1);
    const [{ tip }] = frame.grips;
    const rows = new Set(
      pixelsIn(character, frame)
        .filter(({ x, y }) => x >= tip.x - 1 && y > tip.y)
        .map(({ y }) => y),
    );
    expect([1, 2, 3, 4, 5, 6, 7, 8].filter((below) => !rows.has(tip.y + below))).toEqual([]);
  });

  test.each(BUILDS)("pass the craft checks on %s", (build) => {
    const template = build === "mannequin" ? every : loadRigTemplate(build, { moves: ["all"] });
    const flaws = templateFlaws({ ...template, animations: template.animations.slice(USUAL) });
    expect(flaws.map(({ address, kind }) => `${address} ${kind}`)).toEqual([]);
  });
});

describe("hands", () => {
  const itemsAt = (character, address) => new Set(pixelsAt(character, address).map(({ item }) => item));
  const handsAt = (character, address) =>
    stepsOf(character)
      .find((placed) => placed.address === address)
      .step.frame.grips.filter(({ tip }) => tip)
      .map(({ hand }) => hand);

  test("are free where they must be, and the weapon shows on the hip or the back", async () => {
    const names = ["carry", "push", "sit", "climb", "swim", "sleep"];
    const dressed = dresserFor("mannequin", names);
    for (const item of ["sword", "spear", "bow"]) {
      const { character } = dressed(await recipeOf(`wear = [{ item = "${item}" }]`));
      expect(stepsOf(character).filter(({ step }) => step.frame.grips.some(({ tip }) => tip))).toEqual([]);
      expect(itemsAt(character, "climb/up/0")).toContain(item);
    }
  });

  test("take a tool for its own animation alone, or what the recipe chooses", async () => {
    const character = await dressedFor(
      `moves = ["chop", "mine"]
       wear = [{ item = "sword" }, { item = "axe", anims = ["chop"] }, { item = "bow", anims = ["shoot"] }, { item = "none", anims = ["slash"] }]`,
      "idle",
      "chop",
      "mine",
      "shoot",
      "slash",
    );
    const held = (name) => [...itemsAt(character, `${name}/side_l/1`)].filter(Boolean).sort();
    expect(["idle", "chop", "mine", "shoot", "slash"].map(held)).toEqual([
      ["sword"],
      ["axe", "sword"],
      ["pickaxe", "sword"],
      ["bow", "sword"],
      ["sword"],
    ]);
    expect(["idle", "mine", "shoot", "slash"].map((name) => handsAt(character, `${name}/side/1`))).toEqual([
      ["hand_r"],
      ["hand_r"],
      ["hand_l"],
      [],
    ]);
  });

  test("an animation that the figure lacks is named", async () => {
    const report = emptyReport();
    await new Loader().load({ path: "a.toml", text: 'wear = [{ item = "axe", anims = ["chop"] }]' }, report);
    expect(report.warnings.map(formatProblem)).toEqual([
      expect.stringContaining("a move must be in `moves`"),
    ]);
  });

  test("a user's item gives its stance and its second grip", async () => {
    const pole = (grip) => `slot = "held"\nstance = "polearm"\nsecond_grip = ${grip}\ncolors.wood = "#805030"
      [[rules]]\ntype = "held"\nlegend = { o = "wood", "@" = "wood" }\nupright = "${"o\\n".repeat(20)}@\\no"`;
    const path = scratch({
      "items/near.toml": pole(4),
      "items/far.toml": pole(9),
      "near.toml": 'wear = [{ item = "near" }]',
      "far.toml": 'wear = [{ item = "far" }]',
    });
    for (const [name, apart] of [
      ["near", 4],
      ["far", 9],
    ]) {
      const { hand_r, hand_l } = frameAt(
        (await new Loader().load(path(`${name}.toml`))).template,
        "idle/side/0",
      ).anchors;
      expect(Math.abs(Math.hypot(hand_r.x - hand_l.x, hand_r.y - hand_l.y) - apart)).toBeLessThan(1);
    }
  });

  test("a spear is held in one hand beside a shield, and a bow still shoots beside a sword", async () => {
    const guard = await outfitOf('wear = [{ item = "spear" }, { item = "shield" }]');
    expect(Object.keys(frameAt(guard.template, "walk/side/0").anchors)).not.toContain("second_r");
    const both = await dressedFor('wear = [{ item = "sword" }, { item = "bow" }]', "slash", "shoot");
    expect(handsAt(both, "shoot/side/2")).toEqual(["hand_l"]);
    expect(Object.keys(frameAt(both.template, "slash/side/2").anchors)).toContain("swing_r");
  });

  test("a thing turns in 24 steps", async () => {
    const frames = Array.from({ length: 72 }, (_, step) => {
      const [up, forward] = [Math.cos, Math.sin].map((part) => part((step * Math.PI) / 36).toFixed(3));
      return `[[frames]]\nms = 50\nhand_r = { to = [5, 8, 24], point = [0, ${up}, ${forward}] }\n`;
    });
    const path = scratch({
      "hero.toml": 'poses = "poses"\nwear = [{ item = "sword" }]',
      "poses/a.toml": `loop = false\nfacings = ["side"]\n${frames.slice(0, 36).join("")}`,
      "poses/b.toml": `loop = false\nfacings = ["side"]\n${frames.slice(36).join("")}`,
    });
    const outfit = await new Loader().load(path("hero.toml"));
    const animations = outfit.template.animations.slice(USUAL);
    const character = dress({ ...outfit, template: { ...outfit.template, animations } }, { name: "" });
    const shapes = stepsOf(character).map(({ step }) =>
      pixelsIn(character, step.frame)
        .filter(({ item }) => item)
        .map(({ x, y }) => [x, y])
        .join(" "),
    );
    expect(new Set(shapes).size).toBe(24);
  });
});

test.each(["top-down", "side"])("nothing goes through the ground in `die`, seen %s", async (camera) => {
  for (const build of ["mannequin", "mannequin-tall"]) {
    const dressed = dresserFor(build, ["die"], camera);
    for (const item of [
      ...HELD_ITEMS.map(({ name }) => name),
      "backpack",
      "wings",
      "cape",
      "long-hair",
      "wide-hat",
    ]) {
      const { character } = dressed(await recipeOf(`wear = [{ item = "${item}" }]`));
      const isUnder = ({ step: { frame } }) =>
        ["side", "side_l"].includes(frame.base.facing) && frame.y + frame.height > character.template.pivot.y;
      expect(
        stepsOf(character)
          .filter(
            (placed) => isUnder(placed) && (placed.position > 1 || placed.strip.direction.startsWith("side")),
          )
          .map(({ address }) => `${build} ${item} ${address}`),
      ).toEqual([]);
    }
  }
});

describe("a posture", () => {
  test("carries through a wave, and changes the size of no clothes", async () => {
    const [upright, stooped] = await Promise.all(
      ["upright", "stooped"].map((posture) =>
        outfitOf(`template = "mannequin-tall"\nposture = "${posture}"`),
      ),
    );
    const headOf = ({ template }) => frameAt(template, "wave/side/1").head.y - template.pivot.y;
    expect(headOf(stooped)).toBeGreaterThan(headOf(upright) + 1);
    expect([stooped.template.size, stooped.template.scale]).toEqual([
      upright.template.size,
      upright.template.scale,
    ]);
  });

  test.each(["stooped", "proud", "sneaking", "shambling"])("%s passes the craft checks", (posture) => {
    expect(
      templateFlaws(loadRigTemplate("mannequin", { posture })).map(
        ({ address, kind }) => `${address} ${kind}`,
      ),
    ).toEqual([]);
  });
});

test("a hip goes as low as its pose says", async () => {
  const frames = [-7, -9, -14].map((drop) => `[[frames]]\nms = 100\nhip = [0, ${drop}, 0]\n`).join("");
  const path = scratch({ "poses/sink.toml": `loop = false\n${frames}` });
  for (const build of ["mannequin", "mannequin-small", "mannequin-tall"]) {
    const template = loadRigTemplate(build, { poseFolders: [path("poses")] });
    const [seated, lower, lowest] = [0, 1, 2].map((at) => frameAt(template, `sink/side/${at}`).anchors.hip.y);
    expect([seated < template.pivot.y, lower > seated, lowest > lower + 1], build).toEqual([
      true,
      true,
      true,
    ]);
  }
});

// The tall build's stances have another cell than the usual animations that they are stored over.
test.each(["mannequin-small", "mannequin-tall"])(
  "on %s, a stance is the same whether it was composed beforehand or not",
  (build) => {
    const hands = { right: { stance: "polearm", isAimed: true } };
    expect(comparable(loadRigTemplate(build, { hands }))).toEqual(
      comparable(loadRigTemplate(`assets/rig/builds/${build}.toml`, { hands })),
    );
  },
);
