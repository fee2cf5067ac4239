import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { hexToRgba } from "../../src/pixels/color.ts";
import { rgbaToOklab } from "../../src/pixels/oklab.ts";
import { scratch, spriteskin } from "../support/cli.ts";
import { crowdOf, wearsSlot } from "../support/crowd.ts";
import { contentsOf } from "../support/files.ts";

const sixtyFour = (seed, text = "") => crowdOf(64, text, { seed });

describe("who is in a crowd", () => {
  test.each(["1", "2", "village"])(
    "with the seed %s, all 64 are dressed, differently, in a wide range of skins",
    (seed) => {
      const members = sixtyFour(seed);
      expect(members.every((member) => wearsSlot(member, "top") && wearsSlot(member, "footwear"))).toBe(true);
      expect(new Set(members.map(({ wear }) => wear.map(({ item }) => item.name).join())).size).toBe(64);
      const skins = members.map(({ colors }) => rgbaToOklab(hexToRgba(colors.skin)).l);
      expect(Math.max(...skins) - Math.min(...skins)).toBeGreaterThan(0.45);
    },
  );

  test("brown hair and a brown habit are not put on skin of nearly that brown", () => {
    const skins = (rules) => new Set(sixtyFour("1", rules).map(({ colors }) => colors.skin));
    const habit =
      'colors.skin = ["#b57850", "#fbdcc4"]\nfixed.top = "monk-habit"\nchances = { coat = 0, neck = 0, mask = 0 }';
    expect(skins(habit)).toEqual(new Set(["#fbdcc4"]));
    const members = sixtyFour("1", 'colors = { skin = "#b57850", hair = ["#8a4a2a", "#2e2836"] }');
    expect(new Set(members.map(({ colors }) => colors.hair))).toEqual(new Set(["#2e2836"]));
  });

  test("grey hair comes with an old face, and no other hair does", () => {
    const members = sixtyFour("1").filter((member) => wearsSlot(member, "hair"));
    const grey = members.map(({ colors }) => ["#b4b4c2", "#e6e2dc"].includes(colors.hair));
    expect(new Set(grey).size).toBe(2);
    expect(members.map(({ face }) => face.marks?.[0] === "wrinkles")).toEqual(grey);
  });

  test("themes, weights, fixed items and fixed colours are obeyed", () => {
    const rules = `themes = { fantasy = 1 }\nfixed.headwear = "crown"\nweights = { sword = 0, dress = 0, bodice = 0, ball-gown = 0 }\ncolors.main = "#aa2222"\nchances.facial_hair = 1`;
    for (const member of sixtyFour("1", rules)) {
      const names = member.wear.map(({ item }) => item.name);
      expect([member.theme, member.colors.top, names.includes("crown"), names.includes("sword")]).toEqual([
        "fantasy",
        "#aa2222",
        true,
        false,
      ]);
      expect(wearsSlot(member, "facial_hair")).toBe(member.template !== "mannequin-child");
    }
  });

  test("a `when` table that names a slot holds for whoever wears anything there", () => {
    const members = sixtyFour("1", 'when.headwear.colors.eyes = "#123456"');
    const hatted = members.map((member) => wearsSlot(member, "headwear"));
    expect(new Set(hatted).size).toBe(2);
    expect(members.map(({ colors }) => colors.eyes === "#123456")).toEqual(hatted);
  });
});

describe("crowd", () => {
  test("shards together equal the whole run, and a member's recipe builds its sheet", async () => {
    const path = scratch();
    const crowd = (out, ...more) =>
      spriteskin("crowd", "--count", "3", "--seed", "9", "--out", path(out), ...more);
    await crowd("whole");
    await crowd("first", "--shard", "1/2");
    await crowd("second", "--shard", "2/2");
    const whole = contentsOf(path("whole"));
    expect(readdirSync(path("second"))).toEqual([".spriteskin-record", "member-0002", "overview.png"]);
    expect({ ...contentsOf(path("first")), ...contentsOf(path("second")) }).toEqual(whole);

    await spriteskin("build", path("whole/member-0002"), "--out", path("again"));
    expect(contentsOf(path("again"))["member-0002/sheet.png"]).toBe(whole["member-0002/sheet.png"]);
  });

  test("an edited recipe is not replaced", async () => {
    const path = scratch({ "member-0001/recipe.toml": "# mine" });
    const { code, stderr } = await spriteskin("crowd", "--count", "1", "--out", path());
    expect([code, stderr]).toEqual([1, expect.stringContaining("--force")]);
    expect(readFileSync(path("member-0001/recipe.toml"), "utf8")).toBe("# mine");
  });

  test("a misspelt theme or item gets a located suggestion", async () => {
    const path = scratch({ "rules.toml": 'themes.fantsy = 1\nfixed.top = "bombr"' });
    const { stderr } = await spriteskin("crowd", "--rules", path("rules.toml"), "--out", path("out"));
    expect(stderr).toMatch(
      /rules.toml:1:1: .*did you mean `fantasy`\?\n.*rules.toml:2:13: .*did you mean `bomber`\?/,
    );
  });
});
