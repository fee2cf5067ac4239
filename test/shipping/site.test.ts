import { expect, test, vi } from "vitest";
import { PlaySite } from "../../src/apps/playground/server/site.ts";
import { exposed, game, secretsIn } from "./game.ts";

// The page itself is the same for everyone, and is only there once the package has been compiled.
vi.mock("../../src/hosts/node/page.ts", () => ({ bundledPage: () => [] }));

const SCENE = `
start = [24, 24]
props = [{ prop = "sofa", at = [40, 28] }]
crowd.count = 1
animals = [{ recipe = "secret_pets/tom.toml", at = [8, 24], rests = { idle = [1, 2], sit = [1, 2] } }]
floor.map = "fff\\nfff"
floor.legend = { f = { tiles = "floor_plain_1" }, s = { tiles = "floor_moss" } }
`;

async function siteOf(exported: string, out?: string) {
  const path = game(exported, { "scene.toml": SCENE, "secret_pets/tom.toml": 'extends = "tabby"' });
  const site = new PlaySite([path("hero.toml")], { project: path(), scene: path("scene.toml"), out });
  for (const part of site.parts) await part();
  expect(site.errors).toEqual([]);
  const json = async (name) => JSON.parse(await site.find(name));
  return { site, json, anims: async (folder) => Object.keys((await json(`${folder}/sheet.json`)).anims) };
}

test("a published playground has only the project's animations, and the props of its scene", async () => {
  const { site, json, anims } = await siteOf('anims = ["idle", "walk", "sleep"]', "site");
  for (const folder of ["characters/hero", "characters/knight", "extras/0", "animals/0"])
    expect(await anims(folder), folder).toEqual(["idle", "walk"]);
  const { tiles, sprites } = await json("props/atlas.json");
  expect([...Object.keys(tiles), ...Object.keys(sprites)]).toEqual(["floor_plain_1", "sofa"]);

  const files = (await site.allFiles()).map(({ name, content }) => [name, Buffer.from(content)]);
  const text = files.map(([, bytes]) => exposed(bytes)).join();
  expect(text.match(/secret\w*|floor_moss|"sit"|\/spriteskin /g)).toBeNull();
  // These are on the hero's back.
  const [, sheet] = files.find(([name]) => name === "characters/hero/sheet.png");
  expect(secretsIn(sheet)).toEqual(["#5ec703", "#5ec708", "#5ec709"]);
});

test("someone who has none of the project's animations stands still there", async () => {
  const { json } = await siteOf('anims = ["secret_ending"]', "site");
  const { anims } = await json("animals/0/sheet.json");
  expect([Object.keys(anims), anims.idle.down.length]).toEqual([["idle"], 1]);
});

test("the author's own playground shows every animation that its page can", async () => {
  const { anims } = await siteOf('anims = ["idle"]');
  expect(await anims("characters/hero")).toContain("secret_ending");
  expect((await anims("animals/0")).sort()).toEqual(["hurt", "idle", "run", "sit", "walk"]);
});
