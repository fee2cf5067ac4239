import { expect, test } from "vitest";
import { RULE_SCHEMAS } from "../../src/skin/read.ts";
import { differenceFrom, storedNames } from "./compare.ts";
import { SCENES } from "./scenes.ts";

const names = SCENES.map(([name]) => name);
const folderOf = (name) => name.slice(0, name.lastIndexOf("/"));

test.each([...new Set(names.map(folderOf))])(
  "%s look as they did; if the change is meant, `npm run golden`",
  async (folder) => {
    const differences = [];
    for (const [name, draw] of SCENES.filter(([own]) => folderOf(own) === folder))
      differences.push(await differenceFrom(name, await draw()));
    expect(differences.filter(Boolean)).toEqual([]);
  },
);

test("every rule type has a picture, and no picture is left over", () => {
  expect(names).toEqual(expect.arrayContaining(Object.keys(RULE_SCHEMAS).map((type) => `rules/${type}`)));
  expect(storedNames().sort()).toEqual(names.toSorted());
});

test("one changed pixel is found", async () => {
  const [name, draw] = SCENES.find(([own]) => own === "rules/all");
  const picture = await draw();
  picture.pixels[0] = 0xff0000ff;
  expect(await differenceFrom(name, picture)).toContain("differs in 1 px");
});
