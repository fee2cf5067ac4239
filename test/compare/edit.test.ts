import { describe, expect, it } from "vitest";
import { parseToml } from "../../src/base/toml.ts";
import {
  appendTable,
  deleteValue,
  insertTable,
  keepAsComment,
  removeTable,
  renameKey,
  setValue,
} from "../../src/recipe/edit/edit.ts";

const RECIPE = `# A scout.
name = "Scout" # shown in menus

[palette]
skin = "#c98a5e" # tanned
cloth = { base = "#3366aa", shade = "#224477" } # dyed

# The belt.
[[rules]]
type = "band"
part = "torso" # low down

# The cuffs.
[[rules]]
type = "rows"
n = 2 # deep

# Hair.
[head.grids]
down = """
.aa.
""" # a fringe
`;

const read = (text: string): Record<string, unknown> => parseToml({ path: "recipe.toml", text }).value;

describe("setValue", () => {
  it("changes one value and nothing else", () => {
    expect(setValue(RECIPE, ["palette", "cloth", "shade"], "#000000")).toBe(
      RECIPE.replace("#224477", "#000000"),
    );
    expect(setValue(RECIPE, ["rules", 1, "n"], 3)).toBe(RECIPE.replace("n = 2", "n = 3"));
  });

  it("keeps a grid as a block, whatever its characters", () => {
    expect(setValue(RECIPE, ["head", "grids", "down"], "a$&a\nbb\n")).toBe(
      RECIPE.replace(".aa.", () => "a$&a\nbb"),
    );
    for (const grid of ['a\\\n"""\n', "\\'''\n\"\n"])
      expect(read(setValue(RECIPE, ["head", "grids", "up"], grid))).toMatchObject({
        head: { grids: { up: grid } },
      });
  });

  it("gives a missing table a section of its own", () => {
    expect(setValue(RECIPE, ["head", "legend", "#"], "skin")).toBe(
      `${RECIPE}\n[head.legend]\n"#" = "skin"\n`,
    );
    expect(read(setValue(RECIPE, ["head", "size"], [14, 12]))).toMatchObject({ head: { size: [14, 12] } });
    expect(setValue("", ["name"], "x").trim()).toBe('name = "x"');
  });

  it("adds to inline tables, dotted keys and the top of the file", () => {
    expect(setValue(RECIPE, ["palette", "cloth", "ink"], "#111")).toContain(
      '"#224477", ink = "#111" } # dyed',
    );
    expect(read(setValue(RECIPE, ["template"], "mine")).template).toBe("mine");
    expect(read(setValue("head = { size = [1, 2] }\n", ["head", "legend", "a"], "x"))).toEqual({
      head: { size: [1, 2], legend: { a: "x" } },
    });
    expect(read(setValue('palette.a = "#fff"\n', ["palette", "b"], "#000"))).toEqual({
      palette: { a: "#fff", b: "#000" },
    });
  });

  it("keeps CRLF and a byte-order mark", () => {
    const saved = (text: string): string => `\uFEFF${text.replaceAll("\n", "\r\n")}`;
    const edit = (text: string): string => setValue(text, ["head", "grids", "down"], "a\nb\n");
    expect(edit(saved(RECIPE))).toBe(saved(edit(RECIPE)));
  });
});

describe("lists of tables", () => {
  const block = '[[rules]]\ntype = "all"\nfacings = ["up"]\n';
  const rule = { type: "all", facings: ["up"], color: undefined };

  it("leave each comment with its own table", () => {
    expect(appendTable(RECIPE, "rules", rule)).toBe(RECIPE.replace("# Hair.", `${block}\n# Hair.`));
    expect(insertTable(RECIPE, "rules", 0, rule)).toBe(
      RECIPE.replace("# The belt.", `${block}\n# The belt.`),
    );
    expect(removeTable(RECIPE, "rules", 0)).toBe(RECIPE.replace(/\[\[rules[^#]*/, ""));
  });

  it("can be started, emptied and written inline", () => {
    const started = appendTable('name = "x"', "rules", rule);
    expect(started).toBe(`name = "x"\n\n${block}`);
    expect(read(removeTable(started, "rules", 0)).rules ?? []).toEqual([]);
    expect(read(appendTable('rules = [{ type = "rows" }]\n', "rules", rule)).rules).toEqual([
      { type: "rows" },
      { type: "all", facings: ["up"] },
    ]);
  });
});

it("deletes a key but not its comment, and ignores one that is not there", () => {
  expect(deleteValue(RECIPE, ["palette", "skin"])).toBe(RECIPE.replace('skin = "#c98a5e" ', ""));
  expect(deleteValue(RECIPE, ["outline", "color"])).toBe(RECIPE);
});

describe("comments stay where they make sense", () => {
  const LIST = `wear = [
  # On top.
  { item = "cap" }, # lucky
  { item = "coat" } # warm
]
`;

  it("in a list of several lines", () => {
    expect(deleteValue(LIST, ["wear", 0])).toBe(LIST.replace('{ item = "cap" }, ', ""));
    expect(deleteValue(LIST, ["wear", 1])).toBe(LIST.replace('{ item = "coat" } ', "").replace("},", "}"));
    expect(appendTable(LIST, "wear", { item: "bow" })).toBe(
      LIST.replace(" # warm", ', # warm\n  { item = "bow" }'),
    );
    expect(setValue(LIST, ["wear"], [{ item: "bow" }, { item: "cap" }, { item: "coat" }])).toBe(
      LIST.replace("  # On top.", '  { item = "bow" },\n$&'),
    );
    expect(deleteValue(LIST, ["wear"])).toBe("# On top.\n# lucky\n# warm\n");
  });

  it("when a table is set, key by key or to a single value", () => {
    const text = "[palette.cloth] # dyed\nshade = '#224477' # cool\nbase = '#36a' # woad\n";
    expect(setValue(text, ["palette", "cloth"], { base: "#a33", shade: "#224477" })).toBe(
      text.replace("'#36a'", '"#a33"'),
    );
    expect(setValue(text, ["palette", "cloth"], "#a33")).toBe(
      '# dyed\n# cool\n# woad\n\n[palette]\ncloth = "#a33"\n',
    );
  });

  it("when parts are set in an order that counts", () => {
    const text = '[parts]\n# Hurt.\ntail = "bandage" # white\near_l = "fur"\n';
    expect(setValue(text, ["parts"], { figure: "fur", tail: "bandage" })).toBe(
      '[parts]\nfigure = "fur"\n# Hurt.\ntail = "bandage" # white\n',
    );
    const turned = setValue(text, ["parts"], { ear_l: "fur", tail: "bandage" });
    expect(Object.keys(read(turned).parts)).toEqual(["ear_l", "tail"]);
  });

  it("under a table that another is added after, and at the top of the file", () => {
    const text = '#:schema recipe.json\n[[wear]]\nitem = "cap"\n# side = "left"\n';
    expect(appendTable(text, "wear", { item: "bow" })).toBe(`${text}\n[[wear]]\nitem = "bow"\n`);
    expect(setValue(text, ["name"], "Ann")).toBe(text.replace("[[", 'name = "Ann"\n\n[['));
  });

  it("and a grid's rows are not taken for them", () => {
    const text = 'grid = """\n#.#\n#"""\n[[rules]]\nn = 1\n';
    expect(insertTable(text, "rules", 0, { n: 0 })).toBe(text.replace("[[", "[[rules]]\nn = 0\n\n[["));
  });
});

it("renames a list, and copies a value into a comment", () => {
  expect(renameKey(RECIPE, "rules", "extra_rules")).toBe(RECIPE.replaceAll("[[rules", "[[extra_rules"));
  expect(keepAsComment(RECIPE, ["palette", "skin"])).toBe(
    RECIPE.replace("skin =", '# skin = "#c98a5e"\nskin ='),
  );
});

it("refuses to set a key within a value that is no table", () => {
  expect(() => setValue(RECIPE, ["palette", "skin", "shade"], "#000")).toThrow(
    "`palette.skin` has no place for `shade`",
  );
});
