import { createHash } from "node:crypto";
import { appendFileSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { COMMANDS } from "../../src/apps/cli/command-list.ts";
import { TOOLS } from "../../src/apps/mcp/tools.ts";
import { SKILL_FOLDER } from "../../src/hosts/node/skill.ts";
import { setValue } from "../../src/recipe/edit/edit.ts";
import { scratch, spriteskin } from "../support/cli.ts";
import { project } from "../support/project.ts";

const read = (...pieces: string[]): string => readFileSync(join(...pieces), "utf8");

const SKELETON = read(SKILL_FOLDER, "skeleton.toml");
const LIBRARY = readdirSync(join(SKILL_FOLDER, "rules"));
const GUIDES = readdirSync(SKILL_FOLDER).filter((name) => name.endsWith(".md"));

describe("the skeleton and the rule library", () => {
  const inColor = setValue(SKELETON, ["palette", "trim"], "#e03020");
  const clothed = setValue(
    setValue(inColor, ["palette", "cloth"], "#3050a0"),
    ["parts", "upper+legs"],
    "cloth",
  );
  const path = scratch({ "bare.toml": SKELETON, "hero.toml": clothed });

  /** The mockup is the same figure with gloves and a wide belt. */
  beforeAll(async () => {
    const rules = `rules = [
      { type = "surface", part = "hands", color = "trim" },
      { type = "surface", part = "torso", along = [0.7, 1], color = "trim" },
    ]\n`;
    writeFileSync(path("target.toml"), rules + clothed);
    await spriteskin("paint", "export", path("target.toml"), "idle/down/0", "--out", path("mockup.png"));
  });

  test("the skeleton is clean", async () => {
    const { errors, warnings } = (await spriteskin("check", path("bare.toml"), "--json")).json();
    expect([...errors, ...warnings]).toEqual([]);
  });

  test.each(LIBRARY)("`tune try` scores every rule of %s", async (name) => {
    const file = join(SKILL_FOLDER, "rules", name);
    const result = await spriteskin("tune", "try", path("hero.toml"), file, "--json");
    const { errors, findings } = result.json();
    expect(errors).toBeUndefined();
    const alone = findings.filter(({ tried }) => tried === "alone");
    expect(alone).toHaveLength(read(file).split("[[rules]]").length - 1);
    expect(read(SKILL_FOLDER, "SKILL.md")).toContain(`\`${name}\``);
  });

  test("`tune try` ranks the mockup's gloves first", async () => {
    const file = join(SKILL_FOLDER, "rules", "sleeves.toml");
    const { findings } = (await spriteskin("tune", "try", path("hero.toml"), file, "--json")).json();
    const [best] = findings.toSorted((a, b) => b.gain - a.gain);
    expect(best.rule).toBe('{ type = "surface", part = "hands", color = "trim" }');
  });
});

describe("the guides", () => {
  test("name only commands and options that exist", async () => {
    const text = GUIDES.map((name) => read(SKILL_FOLDER, name)).join("\n");
    const lines = [...text.matchAll(/(?:^|`|npx )spriteskin ([a-z][^`#\n]*)|`((?:tune|compare) [^`]*)/gm)];
    expect(lines.length).toBeGreaterThan(30);
    for (const [, whole, short] of lines) {
      const words = (whole ?? short).trim().split(/\s+/);
      expect(Object.keys(COMMANDS)).toContain(words[0]);
      const command = words.slice(0, 2).filter((word) => !word.startsWith("--"));
      const { stdout } = await spriteskin(...command, "--help");
      for (const option of words.filter((word) => word.startsWith("--")))
        expect(stdout).toContain(`${option} `);
    }
  });

  test("name only commands that the MCP server has too", () => {
    const text = GUIDES.filter((name) => name !== "replay.md").map((name) => read(SKILL_FOLDER, name));
    const renamed = { preview: "render", heads: "render", labels: "label", swap: "label", build: "export" };
    const named = [...text.join("\n").matchAll(/(?:^|`)spriteskin ([a-z]+)/gm)].map(([, name]) => name);
    expect(named).toContain("crowd");
    expect(named.filter((name) => !((renamed[name] ?? name) in TOOLS))).toEqual([]);
  });

  test("give a set of props and an item that pass `check`", async () => {
    const files = [...read(SKILL_FOLDER, "props.md").matchAll(/^`(props\/.+)`\n```\w*\n([^`]+)/gm)];
    const [, item] = read(SKILL_FOLDER, "items.md").split(/```\w*\n/);
    const path = project({
      ...Object.fromEntries(files.map(([, name, text]) => [name, text])),
      "fez.toml": item,
    });
    const paths = [path("props"), path("fez.toml")];
    const { errors } = (await spriteskin("check", ...paths, "--template", path("figure"), "--json")).json();
    expect(errors).toEqual([]);
  });
});

describe("skill install", () => {
  test("copies every file that the guides point to, and then has nothing to do", async () => {
    const path = scratch();
    expect((await spriteskin("skill", "install", path())).code).toBe(0);
    const text = GUIDES.map((name) => read(path("spriteskin", name))).join("\n");
    const targets = [...text.matchAll(/\]\((.+?)\)|`(manual\/[^`]+)`/g)].map(
      ([, link, page]) => link ?? page,
    );
    expect(targets).toContain("manual/rules.md");
    expect(targets.filter((target) => !existsSync(path("spriteskin", target)))).toEqual([]);
    expect((await spriteskin("skill", "install", path(), "--json")).json().written).toEqual([]);
  });

  test("brings the whole crab, where the manual's link to it leads", async () => {
    const path = scratch();
    await spriteskin("skill", "install", path());
    const guides = path("spriteskin", "manual", "guides");
    const [, link] = /\[examples\/crab\]\((.+?)\)/.exec(read(guides, "creature.md")) ?? [];
    const coat = join(guides, link, "red-crab.toml");
    expect((await spriteskin("build", coat, "--out", path("sprites"))).stdout).toMatch(
      /red-crab: \d+ frames/,
    );
  });

  test("updates an older copy, but writes nothing while any file is edited", async () => {
    const older = `${createHash("sha256").update("older").digest("hex")} SKILL.md\n`;
    const files = { "spriteskin/SKILL.md": "older", "spriteskin/.installed": older };
    const [untouched, edited] = [scratch(files), scratch(files)];
    appendFileSync(edited("spriteskin/SKILL.md"), ", and mine");

    expect((await spriteskin("skill", "install", untouched())).code).toBe(0);
    expect(read(untouched("spriteskin/SKILL.md"))).toBe(read(SKILL_FOLDER, "SKILL.md"));

    const refused = await spriteskin("skill", "install", edited());
    expect([refused.code, refused.stderr]).toEqual([1, expect.stringMatching(/SKILL\.md: .*edited/)]);
    expect(read(edited("spriteskin/SKILL.md"))).toBe("older, and mine");
    expect(readdirSync(edited("spriteskin")).sort()).toEqual([".installed", "SKILL.md"]);
  });
});
