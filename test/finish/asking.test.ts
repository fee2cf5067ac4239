import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { scratch, spriteskin } from "../support/cli.ts";
import { gitIn } from "../support/git.ts";
import { HERO, project } from "./project.ts";

const BELT = '[[rules]]\ntype = "rows"\npart = "torso"\ncolor = "gold.base"\n';
const asked = async (recipe, ...flags) => (await spriteskin("query", recipe, ...flags, "--json")).json();

describe("query", () => {
  test("filters combine, and give counts, pixels and centroids", async () => {
    const path = project({ "hero/recipe.toml": HERO + BELT });
    const { frames, pixelCount } = await asked(
      path("hero"),
      "--material",
      "gold",
      "--label",
      "torso",
      "--facings",
      "side",
      "--list",
    );
    expect([pixelCount, frames.map(({ address, centroid }) => [address, centroid])]).toEqual([
      12,
      [
        ["walk/side/0", [6.5, 13]],
        ["walk/side/1", [6.5, 12]],
        ["walk/side/2", [6.5, 11]],
      ],
    ]);
    expect(frames[0].pixels[0]).toEqual({
      x: 5,
      y: 13,
      material: "gold.base",
      color: "#e8b84a",
      label: "torso",
      tone: "base",
    });
    expect((await asked(path("hero"), "--tone", "shade", "--count")).pixelCount).toBe(12);
    expect(
      (
        await asked(
          path("hero"),
          "--color",
          "#204080",
          "--head-facings",
          "side_l",
          "--draw",
          path("found.png"),
        )
      ).pixelCount,
    ).toBe(6);
    expect(existsSync(path("found.png"))).toBe(true);
  });

  test("a misspelt filter is an error, not an empty answer", async () => {
    expect((await asked(project()("hero"), "--material", "glod")).errors[0].message).toMatch(
      /did you mean `gold`/,
    );
  });

  test("--explain names the line that set a pixel", async () => {
    const path = project({ "hero/recipe.toml": HERO + BELT });
    const explained = (pixel) => asked(path("hero"), "--explain", "walk/side/0", pixel);
    expect(await explained("5,13")).toMatchObject({ by: "rule", file: path("hero/recipe.toml"), line: 13 });
    expect(await explained("5,5")).toMatchObject({ by: "part", line: 9, label: "head" });
    expect(await explained("0,0")).toMatchObject({ by: "nothing" });
  });
});

describe("planted bugs", () => {
  test("a visor that shows from behind", async () => {
    const sound = readFileSync("assets/wardrobe/face/visor.toml", "utf8");
    const leaking = `${sound}\n[[rules]]\ntype = "surface"\npart = "head"\nalong = 0.6\ncolor = "glow.base"`;
    const path = scratch({ "hero.toml": 'wear = [{ item = "visor" }]', "items/visor.toml": leaking });
    const fromBehind = async (recipe) =>
      (await asked(recipe, "--material", "visor:glow", "--head-facings", "up", "--count")).frameCount;
    expect([await fromBehind("courier"), (await fromBehind(path("hero.toml"))) > 0]).toEqual([0, true]);
  });

  test("a limb drawn wholly in ink", async () => {
    const path = project();
    const file = path("figure/labels/001.txt");
    writeFileSync(file, readFileSync(file, "utf8").replace("#....#    |....PPPPPP", "######    |....PPPPPP"));
    expect(
      (await asked(path("hero"), "--all-ink", "--facings", "side")).frames.map(({ address }) => address),
    ).toEqual(["walk/side/1"]);
  });

  test("a rule that paints nothing", async () => {
    const path = project({ "hero/recipe.toml": HERO + BELT + BELT.replace("torso", "hands") });
    expect((await asked(path("hero"), "--unused")).rules).toMatchObject([{ line: 17 }]);
    expect((await spriteskin("check", path("hero"))).stderr).toMatch(
      /recipe.toml:17:1: this rule paints nothing/,
    );
  });
});

describe("diff", () => {
  test("two recipes differ in the frames that a rule reaches", async () => {
    const path = project({ "belted/recipe.toml": `${HERO + BELT}facings = ["side_l"]` });
    const { frames, total, file } = (
      await spriteskin("diff", path("hero"), path("belted"), "--out", path(), "--json")
    ).json();
    expect([total, existsSync(file), frames]).toEqual([
      6,
      true,
      [0, 1, 2].map((at) => ({ address: `walk/side_l/${at}`, status: "changed", pixels: 4 })),
    ]);
  });

  test("against a revision, a parent's edit and a new painting both show, on a template that git ignores", async () => {
    const path = project({ "red/recipe.toml": 'extends = "hero"', ".gitignore": "figure/" });
    const git = gitIn(path());
    git("init");
    git("add", ".");
    git("commit", "-m", "Start");
    const changed = async () =>
      (await spriteskin("diff", path("red"), "HEAD", "--out", path("out"), "--json")).json().changed;
    expect(await changed()).toBe(0);
    await path.paint("walk/side/0", [[6, 11, "#e8b84a"]]);
    expect(await changed()).toBe(1);
    writeFileSync(path("hero/recipe.toml"), HERO + BELT);
    expect(await changed()).toBe(6);
    expect((await spriteskin("diff", path("red"), "nowhere")).stderr).toMatch(
      /neither a file nor a git revision/,
    );
  });
});
