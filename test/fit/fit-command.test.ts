import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { writePng } from "../../src/hosts/node/index.ts";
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
  expect((await spriteskin("build", path("hero"), "--out", path("out"))).code).toBe(0);
  const compared = await spriteskin("compare", path("hero"), "--out", path("compared.png"), "--json");
  expect(compared.json().similarity).toBeGreaterThan(0.4);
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
