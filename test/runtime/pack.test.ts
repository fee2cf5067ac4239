import { existsSync, readFileSync } from "node:fs";
import { inflateSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { packagePath } from "../../src/hosts/node/package-root.ts";
import { loadPack } from "../../src/runtime/index.ts";
import { decodePack } from "../../src/runtime/pack-file.ts";
import { HERO, project } from "../finish/project.ts";
import { spriteskin } from "../support/cli.ts";
import { packBytes, packed } from "./sheets.ts";

const HEADER_BYTES = "spriteskin pack\n".length + 1;
const vest = (color: string, part = "torso"): string =>
  `slot = "top"\n[colors]\nmain = "${color}"\n[parts]\n${part} = "main"`;

describe("pack", () => {
  test("stores a shared template once, and keeps each character's own items apart", async () => {
    const path = project({
      "hero/items/vest.toml": vest("#111111"),
      "rival/recipe.toml": HERO,
      "rival/items/vest.toml": vest("#222222"),
    });
    const bytes = await packBytes(path("hero"), path("rival"), "--wear", "vest,cap");
    const { templates, items } = await decodePack(bytes, "test");
    expect([templates.length, items.map(({ name }) => name)]).toEqual([1, ["cap", "vest", "vest"]]);

    const pack = await loadPack(bytes);
    expect(pack.names.map((name) => pack.figure(name).wear("vest").colors["vest:main"])).toEqual([
      "#111111",
      "#222222",
    ]);
    expect(() => pack.figure("rivla")).toThrow("unknown character `rivla`; did you mean `rival`?");
  });

  test("takes whole slots, and items from --items", async () => {
    const path = project({ "more/vest.toml": vest("#111111") });
    const { wardrobe } = (await packed(path("hero"), "--items", path("more"), "--wear", "top")).figure();
    expect(wardrobe.map(({ name }) => name)).toEqual(expect.arrayContaining(["vest", "bomber"]));
    expect(new Set(wardrobe.map(({ slot }) => slot))).toEqual(new Set(["top"]));
  });

  test("holds no local path, so it is the same from any folder", async () => {
    const [first, second] = await Promise.all(
      [0, 1].map(async () => {
        const path = project({ "heir/recipe.toml": 'extends = "hero"\n[[wear]]\nitem = "cap"' });
        await path.paint("walk/side/1", [[6, 11, "#e8b84a"]]);
        return packBytes(path("heir"));
      }),
    );
    expect(first.equals(second)).toBe(true);
    expect(inflateSync(first.subarray(HEADER_BYTES)).toString()).not.toContain(packagePath());
  });

  test("leaves out an item that does not fit, unless it was asked for by name", async () => {
    const path = project({ "hero/items/vest.toml": vest("#111111", "wing") });
    const run = (wear: string): ReturnType<typeof spriteskin> =>
      spriteskin("pack", path("hero"), "--wear", wear, "--out", path("hero.skinpack"));
    expect(await run("vest")).toMatchObject({ code: 1, stderr: expect.stringContaining("vest.toml:5:1") });
    expect(existsSync(path("hero.skinpack"))).toBe(false);
    expect(await run("top")).toMatchObject({
      code: 0,
      stderr: expect.stringContaining("`vest` is left out"),
    });
  });

  test.each([
    [["--wear", "swrod"], "did you mean `sword`?"],
    [["--anims", "wlak"], "did you mean `walk`?"],
  ])("refuses %j", async (flags, message) => {
    const path = project();
    const result = await spriteskin("pack", path("hero"), ...flags, "--out", path("hero.skinpack"));
    expect(result).toMatchObject({ code: 1, stderr: expect.stringContaining(message) });
  });

  test("refuses two recipes of one name, and to replace a recipe", async () => {
    const path = project({ "other/hero.toml": HERO });
    const twins = await spriteskin(
      "pack",
      path("hero"),
      path("other/hero.toml"),
      "--out",
      path("a.skinpack"),
    );
    expect(twins.stderr).toContain("two recipes are named `hero`");
    expect((await spriteskin("pack", path("hero"), "--out", path("hero/recipe.toml"))).code).toBe(1);
    expect(readFileSync(path("hero/recipe.toml"), "utf8")).toBe(HERO);
  });
});

test("loading says what is wrong with a file", async () => {
  const bytes = await packBytes(project()("hero"));
  await expect(loadPack(Buffer.from("<!doctype html>"))).rejects.toThrow("this is not a pack");
  await expect(loadPack(bytes.subarray(0, -20))).rejects.toThrow("damaged or cut short");
  await expect(loadPack(bytes.with(HEADER_BYTES - 1, 99))).rejects.toThrow("this pack is version 99");
});
