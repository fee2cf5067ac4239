import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { writePng } from "../../src/hosts/node/index.ts";
import { nodeHost } from "../../src/hosts/node/node-host.ts";
import { standingViews } from "../../src/mockup/candidate/standing.ts";
import { trimmed } from "../../src/mockup/score/overlay.ts";
import { openComparison } from "../../src/project/mockup/compare.ts";
import { scratch, spriteskin } from "../support/cli.ts";
import { arrange, enlarge, MAGENTA } from "../support/mockups.ts";
import { type Looks, tallPerson } from "./person.ts";

function mockupOf(views: Looks[], files: Record<string, string> = {}): (...pieces: string[]) => string {
  const path = scratch(files);
  writePng(path("mockup.png"), enlarge(arrange(views.map(tallPerson), "row", MAGENTA), 4));
  return path;
}

test("the recipe builds and compares with no further options, even with a facing drawn twice", async () => {
  const path = mockupOf([{}, { view: "back" }, { view: "back" }]);
  const fitted = await spriteskin(
    "fit",
    path("mockup.png"),
    "--out",
    path("hero"),
    "--views",
    "down,up,up",
    "--json",
  );
  expect(fitted.json()).toMatchObject({ file: path("hero", "recipe.toml"), facings: ["down", "up", "up"] });
  expect(fitted.json().notes).toContainEqual(expect.stringMatching(/^figures 2 and 3 .* as `up_side_l`$/));
  expect((await spriteskin("build", path("hero"), "--out", path("out"))).code).toBe(0);
  const compared = await spriteskin("compare", path("hero"), "--out", path("compared.png"), "--json");
  expect(compared.json().similarity).toBeGreaterThan(0.4);
});

test("a likeness is compared at the height of the recipe's figure, whatever that wears", async () => {
  const path = mockupOf([{}]);
  await spriteskin("fit", path("mockup.png"), "--out", path("hero"), "--template", "mannequin");
  const heights = async () => {
    const { outfit, target } = await openComparison(nodeHost, path("hero"), { mockup: path("mockup.png") });
    return [target.views[0].image.height, trimmed(standingViews(outfit, ["down"])[0].image).height];
  };
  const [mockup, fitted] = await heights();
  expect(mockup).toBe(fitted);
  writeFileSync(path("hero/recipe.toml"), 'wear = [{ item = "wizard-hat" }]\n');
  const hatted = await heights();
  expect([hatted[0], hatted[1] > fitted]).toEqual([hatted[1], true]);
  // With nothing recorded, a mockup of quite another size is brought to that height too.
  rmSync(path("hero/compare.toml"));
  expect(await heights()).toEqual(hatted);
});

test("an existing recipe is replaced only with --force", async () => {
  const path = mockupOf([{}], { "hero/recipe.toml": "# mine\n" });
  const command = ["fit", path("mockup.png"), "--out", path("hero"), "--template", "mannequin-heavy"];
  const refused = await spriteskin(...command);
  expect(refused).toMatchObject({ code: 1, stderr: expect.stringContaining("--force") });
  expect(readFileSync(path("hero", "recipe.toml"), "utf8")).toBe("# mine\n");
  await spriteskin(...command, "--force");
  expect(readFileSync(path("hero", "recipe.toml"), "utf8")).toContain('template = "mannequin-heavy"');
});

test("a wrong number of views or an unknown template says what was found", async () => {
  const path = mockupOf([{}, { view: "back" }]);
  const command = ["fit", path("mockup.png"), "--out", path("hero")];
  expect((await spriteskin(...command)).stderr).toContain("found 2 figures");
  expect((await spriteskin(...command, "--template", "manequin")).stderr).toContain("`mannequin`");
});
