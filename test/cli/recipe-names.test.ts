import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { COMMANDS } from "../../src/apps/cli/command-list.ts";
import { TOOLS } from "../../src/apps/mcp/tools.ts";
import type { Task } from "../../src/project/tasks/task.ts";
import { type Connection, connect } from "../agents/client.ts";
import { scratch, spriteskin } from "../support/cli.ts";

const takesRecipe = ({ options }: Task): boolean =>
  "beside" in options ||
  Object.values(options).some(
    ({ word = "", about }) => word.startsWith("recipe") || about.includes("recipe.toml,"),
  );

describe("a project's character is taken by name, before a bundled one", () => {
  // Whatever reads this knight says so, and the bundled knight has no error.
  const path = scratch({
    "spriteskin.toml": "",
    "characters/guards/knight.toml": 'wear = [{ item = "only-ours" }]',
    "rules.toml": 'rules = [{ type = "rows", part = "torso", color = "#fff", from = 0 }]',
  });
  const OURS = /knight\.toml:1:\d+: unknown item `only-ours`/;
  const out = ["--out", path("out")];
  const LINES: Record<string, string[]> = {
    build: ["knight"],
    pack: ["knight", ...out],
    preview: ["knight", ...out],
    heads: ["knight", ...out],
    play: ["knight", ...out],
    "paint export": ["knight", "--out", path("a.png")],
    "paint import": ["knight", path("rules.toml")],
    query: ["knight", "--unused"],
    diff: ["mage", "knight", ...out],
    "props show": ["rooftop", "sofa", "--beside", "knight", ...out],
    check: ["knight"],
    compare: ["knight"],
    "tune palette": ["knight"],
    "tune head": ["knight"],
    "tune try": ["knight", path("rules.toml")],
    "tune row": ["knight", "down", "0", "...."],
    "tune sweep": ["knight"],
    "tune ablate": ["knight"],
    review: ["knight", ...out],
    step: ["knight"],
  };
  const recipe = "knight";
  const CALLS: [string, Record<string, unknown>][] = [
    ["check", { paths: [recipe] }],
    ["render", { recipe }],
    ["render", { recipe, heads: true }],
    ["query", { recipe, unused: true }],
    ["review", { recipe }],
    ["step", { recipe }],
    ["export", { recipes: [recipe] }],
    ["compare", { recipe }],
    ["tune", { action: "palette", recipe }],
    ["paint", { action: "export", recipe }],
    ["paint", { action: "import", recipe, file: "rules.toml" }],
    ["props", { action: "show", folder: "rooftop", only: ["sofa"], beside: recipe }],
  ];
  let mcp: Connection;
  beforeAll(async () => {
    mcp = await connect(path());
  });
  afterAll(() => mcp.client.close());

  test.each(Object.entries(LINES))("by %s", async (command, args) => {
    expect((await spriteskin(...command.split(" "), ...args, "--project", path())).stderr).toMatch(OURS);
  });

  test.each(CALLS)("by the tool %s, given %j", async (tool, input) => {
    expect((await mcp.call(tool, input)).text).toMatch(OURS);
  });

  test("and those are all that take a recipe", async () => {
    const commands: string[] = [];
    for (const [name, load] of Object.entries(COMMANDS)) {
      const command = await load();
      for (const [word, task] of Object.entries("tasks" in command ? command.tasks : { "": command }))
        if (takesRecipe(task)) commands.push(`${name} ${word}`.trim());
    }
    const tools = Object.keys(TOOLS).filter((name) => takesRecipe(TOOLS[name].task));
    expect(["check", ...commands].sort()).toEqual(Object.keys(LINES).sort());
    expect(["check", ...tools].sort()).toEqual([...new Set(CALLS.map(([tool]) => tool))].sort());
  });
});

describe("`extends`", () => {
  const FILES = {
    "spriteskin.toml": 'palette = "two.hex"',
    "two.hex": "000000\nffffff\nff0000\n0000ff\n",
    "characters/bases/blue-slime.toml": 'extends = "blue-slime"\nname = "Ours"',
    "characters/bases/blob/recipe.toml": 'template = "slime"\nparts.figure = "#ff0000"',
    "characters/pets/pet.toml": 'extends = "blue-slime"',
    "characters/pets/kid.toml": 'extends = "blob"',
  };

  test("finds a character in another folder of the project, from any working folder", async () => {
    const path = scratch(FILES);
    const built = await spriteskin("build", path("characters/pets/pet.toml"), "--out", path("out"));
    expect(built.code).toBe(0);
    expect((await spriteskin("check", "kid", "--project", path())).code).toBe(0);
    writeFileSync(path("characters/bases/blue-slime.toml"), "nmae = 1");
    expect((await spriteskin("check", path("characters/pets/pet.toml"))).stderr).toMatch(
      /bases.blue-slime\.toml:1/,
    );
  });

  test("takes the parent as it was, in a diff with a revision", async () => {
    const path = scratch(FILES);
    const git = (...args: string[]): Buffer =>
      execFileSync("git", ["-c", "user.name=a", "-c", "user.email=a@b.test", ...args], { cwd: path() });
    git("init", "-q");
    git("add", ".");
    git("commit", "-qm", "start");
    writeFileSync(path("characters/bases/blob/recipe.toml"), 'template = "slime"\nparts.figure = "#0000ff"');
    const diff = await spriteskin("diff", "kid", "--project", path(), "--out", path("out"), "--json");
    expect(diff.json().changed).toBeGreaterThan(0);
  });
});
