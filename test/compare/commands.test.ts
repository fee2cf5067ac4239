import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { encodePng } from "../../src/codecs/png.ts";
import { nodeHost } from "../../src/hosts/node/node-host.ts";
import { nodeZlib } from "../../src/hosts/node/zlib.ts";
import { recordMockup } from "../../src/project/mockup/compare-files.ts";
import type { Facing } from "../../src/template/facing.ts";
import { scratch, spriteskin } from "../support/cli.ts";
import { arrange } from "../support/mockups.ts";
import { BELT, mockupOf, PLAIN } from "./recipes.ts";

type Paths = (...pieces: string[]) => string;

const read = (path: string): string => readFileSync(path, "utf8");

/** A folder with a recipe, and beside it a mockup of the plain figure in a belt. */
async function hero(recipe = PLAIN, facings?: Facing[]): Promise<Paths> {
  const figures = (await mockupOf(PLAIN + BELT, facings)).map(({ image }) => image);
  return scratch({ "recipe.toml": recipe, "mockup.png": encodePng(arrange(figures, "row", 0), nodeZlib) });
}

const compare = (path: Paths, ...args: string[]): ReturnType<typeof spriteskin> =>
  spriteskin("compare", path(), "--out", path("out"), "--json", ...args);

describe("compare", () => {
  it("scores the mockup beside the recipe, with no review until there is one", async () => {
    const path = await hero();
    const result = (await compare(path)).json();
    expect(result.views.map(({ facing }) => facing)).toEqual(["down", "side", "up"]);
    expect(result).toMatchObject({
      ceiling: 1,
      review: null,
      total: (result.similarity + result.coherence) / 2,
    });
    expect(existsSync(path("out", "compare.png"))).toBe(true);
    expect((await compare(path, "--goal", "0.1")).code).toBe(1);
    expect((await compare(path, "--goal", "20")).code).toBe(0);
  });

  it("says how many figures it found, and remembers the views once they are named", async () => {
    const path = await hero(PLAIN + BELT, ["up", "side"]);
    const refused = await compare(path);
    expect([refused.code, refused.json().errors[0].message]).toEqual([
      1,
      expect.stringMatching(/found 2 figures/),
    ]);
    await compare(path, "--views", "up,side");
    expect((await compare(path)).json().total).toBe(1);
    expect((await compare(path, "--only", "down")).stdout).toContain("the mockup has no `down` view");
  });

  it("compares at the height that was recorded, and says so", async () => {
    const path = await hero();
    recordMockup(nodeHost, path("recipe.toml"), { file: "mockup.png", height: 20 });
    expect((await compare(path)).json().notes).toContainEqual(expect.stringContaining("reduced to 20"));
  });

  it("changes the weights only with a reason, which it keeps", async () => {
    const path = await hero();
    expect((await compare(path, "--weights", "coherence=0")).code).toBe(2);
    expect((await compare(path, "--weights", "coherence=0,similarity=0", "--reason", "none")).code).toBe(1);
    await compare(path, "--weights", "coherence=0", "--reason", "colour matters most");
    const result = (await compare(path)).json();
    expect(result.total).toBe(result.similarity);
    expect(read(path("compare.toml"))).toContain('reason = "colour matters most"');
  });
});

describe("tune", () => {
  const sweep = ["--parts", "torso", "--colors", "gold", "--top", "2", "--json"];

  it("writes only with --apply, and keeps the file's line endings and byte-order mark", async () => {
    const saved = (text: string): string => `\uFEFF${text.replaceAll("\n", "\r\n")}`;
    const path = await hero(saved(PLAIN));
    expect((await spriteskin("tune", "sweep", path(), ...sweep)).json()).toMatchObject({
      changed: true,
      applied: false,
    });
    expect(read(path("recipe.toml"))).toBe(saved(PLAIN));
    await spriteskin("tune", "sweep", path(), ...sweep, "--apply");
    expect(read(path("recipe.toml"))).toBe(saved(PLAIN + BELT));
  });
});

describe("review", () => {
  const review = (path: Paths, ...args: string[]): ReturnType<typeof spriteskin> =>
    spriteskin("review", path(), "--out", path("out"), "--json", ...args);
  const answer = (form: string, facing: string, word: string): void => {
    const section = new RegExp(`\\[${facing}\\][^[]*?(?=note =)`);
    writeFileSync(
      form,
      read(form).replace(section, (questions) => questions.replaceAll('""', word)),
    );
  };

  it("counts a view's answers until its pixels change", async () => {
    const path = await hero();
    const { form, review: unanswered } = (await review(path)).json();
    expect(unanswered).toBeNull();
    answer(form, "down", '"Yes"');
    answer(form, "side", '"partly"');
    expect((await review(path, "--answers", form)).json().review).toBe(0.75);
    const scored = (await compare(path)).json();
    expect(scored.views.map((view) => view.review)).toEqual([1, 0.5, null]);
    expect(scored.total).toBeCloseTo((scored.similarity + scored.coherence + 0.75) / 3, 12);

    writeFileSync(path("recipe.toml"), `${PLAIN + BELT}facings = ["down"]\n`);
    expect((await compare(path)).json().views.map((view) => view.review)).toEqual([null, 0.5, null]);
    const again = (await review(path, "--answers", form)).json();
    expect([again.views[0].state, again.warnings[0].message]).toEqual([
      "stale",
      expect.stringContaining("other pixels"),
    ]);
  });

  it("keeps a half-filled form, gives it no score, and locates a bad answer", async () => {
    const path = await hero();
    const { form } = (await review(path)).json();
    writeFileSync(form, read(form).replace('person = ""', 'person = "no"'));
    await review(path);
    expect((await review(path, "--answers", form)).json().views[0]).toMatchObject({
      state: "partly answered",
      score: null,
    });
    writeFileSync(form, read(form).replace('legs = ""', "legs = 2"));
    expect((await review(path, "--answers", form)).json().errors).toMatchObject([
      { line: 10, message: expect.stringContaining("not an answer") },
    ]);
  });
});

describe("step", () => {
  const step = async (path: Paths, ...args: string[]): ReturnType<typeof spriteskin> =>
    spriteskin("step", path(), "--json", ...args);

  it("records scores and what moved", async () => {
    const path = await hero();
    const first = (await step(path, "--note", "start")).json();
    writeFileSync(path("recipe.toml"), `${PLAIN + BELT}facings = ["up"]\n`);
    const { total, moved } = (await step(path, "--note", 'a "belt"')).json();
    expect(moved).toMatchObject({
      since: 1,
      redrawn: ["up"],
      edits: [expect.stringMatching(/^\+ rules/)],
      comparable: true,
    });
    expect(moved.scores.total).toBeCloseTo(total - first.total, 5);
    expect(moved.losses.torso).toBeLessThan(0);
    expect((await step(path, "--list")).json().steps.map(({ note }) => note)).toEqual(["start", 'a "belt"']);

    await compare(path, "--weights", "coherence=2", "--reason", "a test");
    expect((await step(path)).json().moved.comparable).toBe(false);
  });

  it("goes back without losing the present text, even a broken one", async () => {
    const path = scratch({ "recipe.toml": PLAIN });
    expect((await step(path)).json().total).toBeNull();
    writeFileSync(path("recipe.toml"), "not [ toml\r\n");
    expect((await step(path, "--back", "7")).code).toBe(1);
    expect((await step(path, "--back", "1")).json()).toEqual({ restored: 1, kept: 2 });
    expect(read(path("recipe.toml"))).toBe(PLAIN);
    expect((await step(path, "--back", "2")).json()).toEqual({ restored: 2, kept: 1 });
    expect(read(path("recipe.toml"))).toBe("not [ toml\r\n");
  });

  it("overwrites no snapshot when the log is lost", async () => {
    const path = scratch({ "recipe.toml": PLAIN });
    await step(path);
    rmSync(path("steps", "log.toml"));
    expect((await step(path)).json().step).toBe(2);
  });
});
