import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { checkCrowdRules } from "../../src/crowd/check-rules.ts";
import { placedItems } from "../../src/crowd/costume.ts";
import { bundledPeopleNames } from "../../src/project/loading/recipes.ts";
import { scratch, spriteskin } from "../support/cli.ts";
import { bundled, crowdOf, loader, wardrobe, wearsSlot, wornIn } from "../support/crowd.ts";

const THEMES = Object.keys(bundled.themes);
const GUARDS = "roles.guard = 1\n";
const setOf = (members, read) => new Set(members.map(read));
const allIn = (members, slot) => setOf(members, (member) => wornIn(member, slot));
const ownItem = (like, name, themes) => ({ ...wardrobe.find((item) => item.name === like), name, themes });

describe("the bundled roles", () => {
  test("name only what exists", () => {
    const known = [...wardrobe, ...loader.wardrobe.features()];
    expect(() => checkCrowdRules(bundled, bundled, known, bundledPeopleNames(loader.host))).not.toThrow();
  });

  test("have a place for every item with a theme, but for monsters' parts", () => {
    const placed = placedItems([bundled]);
    const left = wardrobe.filter(({ name, themes }) => themes.length > 0 && !placed.has(name));
    expect(left.map(({ name }) => name)).toEqual([
      "barbed-tail",
      "bat-wings",
      "cat-tail",
      "lizard-tail",
      "pelt-harness",
    ]);
  });

  test.each(THEMES)(
    "of %s are in the manual, and dress each person in a costume that suits them",
    (theme) => {
      const row = Object.keys(bundled.when[theme].roles).map((role) => `\`${role}\``);
      expect(readFileSync("docs/crowds.md", "utf8")).toContain(`| \`${theme}\` | ${row.join(", ")} |`);
      for (const member of crowdOf(256, `themes.${theme} = 1`, { hasPeoples: true })) {
        const { suits, wear } = bundled.when[member.role];
        expect(suits).toContain(member.person);
        expect(Object.keys(wear.top)).toContain(wornIn(member, "top"));
        expect([undefined, ...Object.keys(wear.headwear ?? {})]).toContain(wornIn(member, "headwear"));
        if (wearsSlot(member, "facial_hair")) expect(["man", "old-man"]).toContain(member.person);
      }
    },
  );

  test.each(["1", "2", "3"])("do not repeat among the first ten of seed %s", (seed) => {
    expect(setOf(crowdOf(10, "", { seed }), ({ role }) => role).size).toBe(10);
  });
});

describe("asking for roles", () => {
  test("gives them in proportion, each in its own theme, to those that they suit", () => {
    const members = crowdOf(64, "roles = { samurai = 3, nun = 1 }", { hasPeoples: true });
    expect(members.filter(({ role }) => role === "nun")).toHaveLength(16);
    expect(setOf(members, ({ role, theme }) => `${theme} ${role}`)).toEqual(
      new Set(["eastern samurai", "fantasy nun"]),
    );
    for (const { role, person } of members) expect(bundled.when[role].suits).toContain(person);
  });

  test("in a theme's table leaves the other themes theirs", () => {
    const members = crowdOf(64, "when.fantasy.roles.bard = 1");
    expect(members.map(({ role }) => role === "bard")).toEqual(
      members.map(({ theme }) => theme === "fantasy"),
    );
  });

  test("keeps a build that the user asks for, with its own face", () => {
    const members = crowdOf(32, `${GUARDS}templates.mannequin-child = 1`);
    expect(setOf(members, ({ role, person }) => `${person} ${role}`)).toEqual(
      new Set(["girl guard", "boy guard"]),
    );
  });

  test("a role of the user's own wears its shares, and nothing in other slots", () => {
    const members = crowdOf(
      64,
      "roles.watch = 1\ntemplates.mannequin = 1\nwhen.watch.wear = { top.gi = 1, held.lantern = 0.25 }",
    );
    expect([allIn(members, "top"), allIn(members, "headwear")]).toEqual([
      new Set(["gi"]),
      new Set([undefined]),
    ]);
    const lit = members.filter((member) => wornIn(member, "held") === "lantern");
    expect(lit.length / members.length).toBeCloseTo(0.25, 1);
    expect(members.every((member) => wearsSlot(member, "footwear"))).toBe(true);
  });

  test("a misspelt role, person or item of a costume gets a located suggestion", async () => {
    const path = scratch({
      "rules.toml": 'roles.gaurd = 1\n[when.bard]\nsuits = "womn"\nwear.top.tunik = 1',
    });
    const { stderr } = await spriteskin("crowd", "--rules", path("rules.toml"), "--out", path("out"));
    expect(stderr).toMatch(/:1:\d+: .*`guard`\?\n.*:3:\d+: .*`woman`\?\n.*:4:\d+: .*`tunic`\?/);
  });

  test("`--template` chooses persons and roles for that build", async () => {
    const path = scratch();
    await spriteskin(
      "crowd",
      "--template",
      "mannequin-child",
      "--count",
      "3",
      "--recipes-only",
      "--out",
      path(),
    );
    for (const number of [1, 2, 3])
      expect(readFileSync(path(`member-000${number}/recipe.toml`), "utf8")).toMatch(/^# Role: ".*child"/);
  });
});

test("asking for persons leaves out the builds and peoples that are never those persons", () => {
  const members = crowdOf(64, "persons = { old-woman = 1, old-man = 1 }", { hasPeoples: true });
  expect(setOf(members, ({ person }) => person)).toEqual(new Set(["old-woman", "old-man"]));
  expect(members.filter(({ template, people }) => template === "mannequin-child" || people)).toEqual([]);
});

describe("over any role", () => {
  test("`chances` fills a slot that it leaves empty, and empties one that it fills", () => {
    const members = crowdOf(32, `${GUARDS}chances = { back = 1, coat = 0 }`);
    expect(members.every((member) => wearsSlot(member, "back") && !wearsSlot(member, "coat"))).toBe(true);
  });

  test("`weights` bans its items without leaving anyone bare, and brings in others", () => {
    const members = crowdOf(64, `${GUARDS}weights = { chainmail = 0, spear = 0, trident = 50 }`);
    expect([...allIn(members, "top")].filter((name) => [undefined, "chainmail"].includes(name))).toEqual([]);
    expect([allIn(members, "held").has("spear"), allIn(members, "held").has("trident")]).toEqual([
      false,
      true,
    ]);
  });

  test("`colors.main` and `dye` take the place of its colours", () => {
    const outer = (text) => setOf(crowdOf(32, GUARDS + text), ({ colors }) => colors.outer);
    expect(outer('colors.main = "#aa2222"')).toEqual(new Set(["#aa2222"]));
    for (const grey of outer("dye.chroma = [0, 0]")) expect(grey).toMatch(/^#(..)\1\1$/);
  });

  test("the user's own items join in under their themes", () => {
    const items = [...wardrobe, ownItem("cap", "kettle-hat", ["fantasy"]), ownItem("cap", "fez", ["desert"])];
    const hats = allIn(crowdOf(256, GUARDS, { items }), "headwear");
    expect(hats).toEqual(new Set([undefined, "knight-helmet", "kettle-hat"]));
  });
});

test("a theme without roles is dressed from its own items", () => {
  const items = [...wardrobe, ownItem("tunic", "toga", ["roman"]), ownItem("bob", "caesar", ["roman"])];
  const members = crowdOf(32, "themes.roman = 1", { items });
  expect([allIn(members, "top"), allIn(members, "hair")]).toEqual([new Set(["toga"]), new Set(["caesar"])]);
});
