import {
  appendFileSync,
  cpSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { describe, expect, test } from "vitest";
import { scratch, spriteskin } from "../support/cli.ts";
import { contentsOf } from "../support/files.ts";
import { COAT, GOLD, NEON, openPicture, played, SKIN } from "./editor.ts";
import { HERO, project } from "./project.ts";

const HOOD = '[[rules]]\ntype = "all"\npart = "head"\ncolor = "coat.base"\n';
const FIRST = "walk/side/0";

function artist(files) {
  const path = project(files);
  return Object.assign(path, {
    async open(address, name = `${address.replaceAll("/", "--")}.png`, ...flags) {
      expect(
        (await spriteskin("paint", "export", path("hero"), address, "--out", path(name), ...flags)).stderr,
      ).toBe("");
      return openPicture(path(name));
    },
    take: (...rest) => spriteskin("paint", "import", path("hero"), ...rest),
    addHood: () => appendFileSync(path("hero/recipe.toml"), HOOD),
    colors: (address, ...points) => Promise.all(points.map(([x, y]) => path.colorAt(address, x, y))),
  });
}
const pixelsTaken = ({ json }) => json().frames.map(({ pixels }) => pixels);

describe("the recipe changes while the picture is out", () => {
  test.each([
    ["as exported", (picture) => [picture.save()]],
    ["enlarged", (picture, path) => [picture.save(path("walk--side.png"), 5)]],
    [
      "under another name, elsewhere",
      (picture) => [picture.save(scratch()("final.png"), 3), "--frame", "walk/side"],
    ],
  ])("%s, it brings its one pixel and leaves the hood on", async (_, save) => {
    const path = artist();
    const picture = (await path.open("walk/side")).dab(0, 6, 11, GOLD);
    path.addHood();
    const result = await path.take(...save(picture, path), "--json");
    expect([result.code, pixelsTaken(result), path.stored()]).toEqual([0, [1, 0, 0], ["walk--side--0.toml"]]);
    expect(await path.colors(FIRST, [6, 11], [5, 5])).toEqual([GOLD, COAT]);
  });

  test("an untouched picture writes nothing at all", async () => {
    const path = artist();
    const file = (await path.open("walk/side")).save();
    path.addHood();
    const before = contentsOf(path());
    expect([(await path.take(file)).stderr, contentsOf(path())]).toEqual(["", before]);
  });

  test("its baseline survives a clone with other line endings, and the recipe's being renamed", async () => {
    const path = artist();
    (await path.open(FIRST, "any.png")).dab(0, 6, 11, GOLD).save();
    path.addHood();
    const clone = scratch();
    cpSync(path(), clone(), { recursive: true });
    renameSync(clone("hero/recipe.toml"), clone("hero/knight.toml"));
    for (const name of readdirSync(clone("hero/.spriteskin-exports"))) {
      const file = clone("hero/.spriteskin-exports", name);
      writeFileSync(file, `\ufeff${readFileSync(file, "utf8").replaceAll("\n", "\r\n")}`);
    }
    expect(
      pixelsTaken(await spriteskin("paint", "import", clone("hero/knight.toml"), clone("any.png"), "--json")),
    ).toEqual([1]);
  });

  test("a later export to another file spoils neither's baseline", async () => {
    const path = artist();
    const early = (await path.open(FIRST, "early.png")).dab(0, 6, 11, GOLD);
    path.addHood();
    const late = (await path.open(FIRST, "late.png")).dab(0, 5, 12, GOLD);
    const files = [early.save(path("a.png")), late.save(path("b.png"))];
    expect(pixelsTaken(await path.take(...files, "--frame", FIRST, "--json"))).toEqual([1, 1]);
    expect(await path.colors(FIRST, [6, 11], [5, 12], [5, 5])).toEqual([GOLD, GOLD, COAT]);
  });

  test("an editor that still had the earlier export open saves over the later one", async () => {
    const path = artist();
    const open = await path.open(FIRST);
    path.addHood();
    await path.open(FIRST);
    const result = await path.take(open.dab(0, 6, 11, GOLD).save(), "--json");
    expect([pixelsTaken(result), result.json().warnings[0].message]).toEqual([
      [1],
      expect.stringMatching(/more like another export/),
    ]);
  });

  test("a stroke comes back in its role's new colour", async () => {
    const path = artist();
    const file = (await path.open(FIRST)).dab(0, 6, 11, GOLD).save();
    writeFileSync(path("hero/recipe.toml"), HERO.replace(GOLD, "#20c030").replace(COAT, GOLD));
    expect(pixelsTaken(await path.take(file, "--json"))).toEqual([1]);
    expect(await path.colors(FIRST, [6, 11], [5, 12])).toEqual(["#20c030", GOLD]);
  });

  test("a stroke on what has changed since is taken, and said so; undoing it shows what is there now", async () => {
    const path = artist();
    const picture = await path.open(FIRST);
    path.addHood();
    expect((await path.take(picture.dab(0, 5, 5, GOLD).save())).stderr).toMatch(
      /1 px were painted where the frame has changed/,
    );
    await path.take(picture.dab(0, 5, 5, SKIN).save());
    expect([path.stored(), await path.colorAt(FIRST, 5, 5)]).toEqual([[], COAT]);
  });

  test("a frame that was cut out of its strip, and a parent's picture, have their baselines too", async () => {
    const path = artist({ "red/recipe.toml": 'extends = "hero"\npalette.coat = "#c02030"' });
    const file = (await path.open("walk/side"))
      .remove(2)
      .remove(0)
      .dab(0, 6, 11, GOLD)
      .save(path("walk--side--1.png"));
    path.addHood();
    for (const recipe of ["red", "hero"])
      expect(pixelsTaken(await spriteskin("paint", "import", path(recipe), file, "--json"))).toEqual([1]);
  });

  test("a picture with no baseline is compared with the present", async () => {
    const path = artist();
    const file = (await path.open(FIRST)).dab(0, 6, 11, GOLD).save();
    rmSync(path("hero/.spriteskin-exports"), { recursive: true });
    path.addHood();
    await path.take(file);
    expect(await path.colors(FIRST, [6, 11], [5, 5])).toEqual([GOLD, SKIN]);
  });

  test("a damaged record is named, and nothing is taken", async () => {
    const path = artist();
    const file = (await path.open(FIRST)).dab(0, 6, 11, GOLD).save();
    const [name] = readdirSync(path("hero/.spriteskin-exports"));
    appendFileSync(path("hero/.spriteskin-exports", name), "<<<<<<< HEAD\n");
    expect([(await path.take(file)).stderr, path.stored()]).toEqual([
      expect.stringContaining(`${name}: this record of exported frames is damaged`),
      [],
    ]);
  });
});

describe("importing again", () => {
  test("takes only what is new, and undoes what was undone", async () => {
    const path = artist();
    const picture = await path.open("walk/side");
    await path.take(picture.dab(0, 6, 11, GOLD).save());
    const before = contentsOf(path());
    await path.take(picture.save());
    expect(contentsOf(path())).toEqual(before);

    await path.paint(FIRST, [[6, 11, NEON]]);
    expect(pixelsTaken(await path.take(picture.dab(0, 5, 12, GOLD).save(), "--json"))).toEqual([1, 0, 0]);
    expect(await path.colors(FIRST, [6, 11], [5, 12])).toEqual([NEON, GOLD]);
    await path.take(picture.dab(0, 5, 12, COAT).save());
    expect(await path.colors(FIRST, [6, 11], [5, 12])).toEqual([NEON, COAT]);
  });

  test("undoing a stroke brings back the painting that it covered, even after the file is renamed", async () => {
    const path = artist();
    await path.paint(FIRST, [[6, 11, GOLD]]);
    const picture = await path.open(FIRST, "mine.png");
    await path.take(picture.dab(0, 6, 11, NEON).dab(0, 5, 12, NEON).dab(0, 6, 12, NEON).save());
    rmSync(path("mine.png"));
    await path.take(picture.dab(0, 6, 11, GOLD).save(path("renamed.png")), "--frame", FIRST);
    expect(await path.colors(FIRST, [6, 11], [5, 12])).toEqual([GOLD, NEON]);
  });

  test.each([
    ["frame", "strip"],
    ["strip", "frame"],
  ])("a %s and then its %s keep both's strokes", async (...order) => {
    const path = artist();
    const files = {
      frame: (await path.open("walk/side/1")).dab(0, 6, 11, GOLD).save(),
      strip: (await path.open("walk/side")).dab(1, 5, 12, NEON).save(),
    };
    for (const _ of ["once", "again"]) {
      expect((await path.take(...order.map((name) => files[name]))).code).toBe(0);
      expect(await path.colors("walk/side/1", [6, 11], [5, 12])).toEqual([GOLD, NEON]);
    }
  });

  test("two copies of one export do not undo each other", async () => {
    const path = artist();
    const picture = await path.open(FIRST);
    await path.take(picture.dab(0, 6, 11, GOLD).save(path("a.png")), "--frame", FIRST);
    await path.take(picture.dab(0, 6, 11, COAT).dab(0, 5, 12, NEON).save(path("b.png")), "--frame", FIRST);
    expect(await path.colors(FIRST, [6, 11], [5, 12])).toEqual([GOLD, NEON]);
  });

  test("makes a deleted painting again, but not one that another picture erased", async () => {
    const path = artist();
    const file = (await path.open("walk/side")).dab(0, 6, 11, GOLD).save();
    await path.take(file);
    rmSync(path("hero/paintings"), { recursive: true });
    expect([(await path.take(file)).stderr, path.stored()]).toEqual([
      expect.stringMatching(/made again/),
      ["walk--side--0.toml"],
    ]);
    await path.paint(FIRST, [[6, 11, COAT]]);
    await path.take(file);
    expect(path.stored()).toEqual([]);
  });

  test("with --add-colors gives a stroke the colour that it was refused", async () => {
    const path = artist();
    const file = (await path.open(FIRST)).dab(0, 6, 11, "#ecbc4a").save();
    await path.take(file);
    await path.take(file, "--add-colors");
    expect(await path.colorAt(FIRST, 6, 11)).toBe("#ecbc4a");
  });

  test("strokes on several frames all ride", async () => {
    const path = artist();
    await path.take(
      (await path.open("walk/side")).dab(0, 5, 5, GOLD).dab(1, 6, 4, NEON).save(),
      "--ride",
      "head",
    );
    expect(await path.colors("walk/side/2", [5, 3], [6, 3])).toEqual([GOLD, NEON]);
  });
});

test("a pixel that both sides painted is a conflict; --force takes the picture's, with a backup", async () => {
  const path = artist();
  const strip = (await path.open("walk/side")).dab(0, 6, 11, NEON).dab(1, 6, 11, NEON).save();
  await path.paint(FIRST, [[6, 11, GOLD]]);
  const ours = readFileSync(path("hero/paintings/walk--side--0.toml"), "utf8");
  const { code, stderr } = await path.take(strip);
  expect([code, stderr]).toEqual([
    1,
    expect.stringMatching(
      /walk\/side\/0 was skipped: conflict: 1 px \(at 6,11\).*walk--side--0\.toml.*--force/,
    ),
  ]);
  expect([await path.colorAt(FIRST, 6, 11), await path.colorAt("walk/side/1", 6, 11)]).toEqual([GOLD, NEON]);

  const forced = await path.take(strip, "--force");
  expect([forced.code, await path.colorAt(FIRST, 6, 11)]).toEqual([0, NEON]);
  expect(readFileSync(/is kept as (.*)/.exec(forced.stderr)[1], "utf8")).toBe(ours);
});

test("a strip with one frame deleted and another repeated plays so, in the hood that came since", async () => {
  const path = artist();
  const picture = await path.open("walk/side");
  path.addHood();
  const before = played(await path.subject(), "walk/side");
  await path.take(picture.remove(1).duplicate(1).save());
  expect(played(await path.subject(), "walk/side")).toEqual([before[0], before[2], before[2]]);
});

test("exporting replaces an untouched picture, refuses a painted one, and with --force keeps it", async () => {
  const path = artist();
  await path.open(FIRST);
  path.addHood();
  const file = (await path.open(FIRST)).dab(0, 6, 11, GOLD).save();
  const painted = readFileSync(file);
  const again = (...flags) => spriteskin("paint", "export", path("hero"), FIRST, "--out", file, ...flags);
  expect([(await again()).code, readFileSync(file)]).toEqual([1, painted]);
  expect(readFileSync(/is kept as (.*)/.exec((await again("--force")).stderr)[1])).toEqual(painted);
});

describe("a painting's comments", () => {
  const commented = async () => {
    const path = artist();
    await path.paint(FIRST, [[6, 11, GOLD]]);
    const file = path("hero/paintings/walk--side--0.toml");
    const text = `#medal\n${readFileSync(file, "utf8")}# the end\n`
      .replace('"gold.base"', '"gold.base" # not brass')
      .replace("[[patches]]", "# on the chest\n[[patches]] # left")
      .replaceAll("\n", "\r\n");
    writeFileSync(file, text);
    return { path, file, text };
  };

  test("stay with their lines when it is written again", async () => {
    const { path, file } = await commented();
    await path.paint(FIRST, [[5, 11, NEON]]);
    const text = readFileSync(file, "utf8");
    for (const piece of [
      "#medal\r\n",
      '"gold.base" # not brass\r\n',
      "# on the chest\r\n[[patches]] # left\r\n",
      "# the end\r\n",
    ])
      expect(text.split(piece)).toHaveLength(2);
    expect(await path.colors(FIRST, [5, 11], [6, 11])).toEqual([NEON, GOLD]);
  });

  test("are kept in a backup when it goes", async () => {
    const { path, text } = await commented();
    const { stderr } = await path.paint(FIRST, [[6, 11, COAT]]);
    expect(readFileSync(/is kept as (.*)/.exec(stderr)[1], "utf8")).toBe(text);
  });
});

test("a stroke lands on its part if the body changed while the picture was out, and can be undone there", async () => {
  const recipe = 'palette.gold = "#e8b84a"\nwear = [{ item = "t-shirt" }]\n';
  const path = project({ "early/recipe.toml": recipe, "late/recipe.toml": recipe });
  const take = (name) =>
    spriteskin("paint", "import", path(name), path(`${name}.png`), "--frame", "idle/down/0");
  const grow = (name) => writeFileSync(path(name, "recipe.toml"), `${recipe}proportions.height = 4\n`);
  const pictures = {};
  for (const name of ["early", "late"]) {
    await spriteskin("paint", "export", path(name), "idle/down/0", "--out", path(`${name}.png`));
    const { character } = await path.subject(name);
    const { x, y } = character.pivot;
    pictures[name] = await openPicture(path(`${name}.png`), character.width);
    if (name === "late") writeFileSync(path("untouched.png"), readFileSync(path("late.png")));
    pictures[name]
      .dab(0, x, y - 26, GOLD)
      .dab(0, x, y - 13, GOLD)
      .save();
  }
  await take("early");
  grow("early");
  grow("late");
  expect(await take("late")).toMatchObject({ code: 0 });
  const [early, late] = [await path.subject("early"), await path.subject("late")];
  const heights = late.outfit.paintings[0].patches.flatMap(({ cells }) => cells.map(({ y }) => y));
  expect(Math.min(...heights)).toBe(-30);
  expect(played(late, "idle/down")).toEqual(played(early, "idle/down"));

  writeFileSync(path("late.png"), readFileSync(path("untouched.png")));
  await take("late");
  expect(path.stored("late/paintings")).toEqual([]);
});
