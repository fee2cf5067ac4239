import { createHash } from "node:crypto";
import { Command } from "commander";
import { expect, test, vi } from "vitest";
import * as z from "zod";
import { defineCommand } from "../../src/apps/cli/command.ts";
import { COMMANDS } from "../../src/apps/cli/command-list.ts";
import { loadRigTemplate } from "../../src/hosts/node/index.ts";
import { frameImage, stepsOf } from "../../src/index.ts";
import { RULE_SCHEMAS } from "../../src/skin/read.ts";
import { characterOf } from "../support/dressing.ts";
import { STORED, TEXT_FORMATS } from "./formats.ts";

// Some schemas are built from what a rig holds, so they are gathered as the samples are read.
const parsing = vi.spyOn(z.ZodObject.prototype, "safeParse", "get");

const LARGEST = 100_000_000;

const jsonSchemaOf = (schema) => z.toJSONSchema(schema, { io: "input", unrepresentable: "any" });

function* numbersIn(node, path = "") {
  if (typeof node !== "object" || node === null) return;
  if (node.type === "number" || node.type === "integer")
    yield {
      path,
      lowest: node.minimum ?? node.exclusiveMinimum ?? (node.enum && Math.min(...node.enum)),
      highest: node.maximum ?? node.exclusiveMaximum ?? (node.enum && Math.max(...node.enum)),
    };
  for (const [key, inner] of Object.entries(node)) yield* numbersIn(inner, `${path}/${key}`);
}

test("every number in every format has both bounds", async () => {
  for (const [, , open] of TEXT_FORMATS) await open(STORED);
  const schemas = new Set([...parsing.mock.contexts, ...Object.values(RULE_SCHEMAS)]);
  const numbers = [...schemas].flatMap((schema) => [...numbersIn(jsonSchemaOf(schema))]);
  const keys = numbers.map(({ path }) => path.split("/").at(-1));
  expect(keys).toEqual(
    expect.arrayContaining(["emissive_strength", "lean", "roll", "slab_share", "extrude", "total"]),
  );
  const unbounded = numbers.filter(({ path, lowest, highest }) => {
    const largest = path.endsWith("/seed") ? 2 ** 32 : LARGEST;
    return !(lowest >= -largest && highest <= largest);
  });
  expect([...new Set(unbounded.map(({ path }) => path))]).toEqual([]);
});

test("every flag that takes a number refuses an absurd one", async () => {
  const commands = [];
  for (const [name, load] of Object.entries(COMMANDS)) {
    const command = new Command(name);
    defineCommand(command, await load(), () => {});
    commands.push(command, ...command.commands);
  }
  const takes = (option, text) => {
    try {
      return typeof option.parseArg(text, undefined) === "number";
    } catch {
      return false;
    }
  };
  const numeric = commands
    .flatMap((command) => [...command.options, ...command.registeredArguments])
    .filter((option) => takes(option, "1") || /<(?:n|pixels|number)>/.test(option.flags));
  expect(numeric.length).toBeGreaterThan(20);
  const absurd = ["1e10", "10000000000", "-1000000000", "nan", "NaN", "inf", "Infinity", ""];
  const lax = numeric.filter((option) => !option.parseArg || absurd.some((text) => takes(option, text)));
  expect(lax.map(({ flags }) => flags)).toEqual([]);
});

const whole = loadRigTemplate("mannequin-small");
// A stride, since folds need a bent limb.
const animations = whole.animations
  .filter(({ name }) => name === "idle" || name === "run")
  .map((animation) => ({
    ...animation,
    strips: animation.strips.slice(0, 3).map((strip) => ({ ...strip, steps: strip.steps.slice(0, 1) })),
  }));
const template = { ...whole, animations };

const TEXTS = {
  part: "torso+arms",
  touching: "head",
  color: "#aa3344",
  on: "head",
  grid: "aa",
  upright: "a\n@",
  diagonal: ".a\n@.",
  pattern: "camouflage",
};

/** What some types need, beyond that, before they draw anything. */
const NEEDED = {
  strand: { length: 8, offset: [0, 0, 8] },
  fold: { part: "arms+legs" },
  feature: { on: "eyes", layer: "front" },
  held: { on: "hand_r", upright: "a\na\na\na\n@" },
  shift: { dx: 1 },
};

const NO_BREADTH = ["around = -360,-360", "around = 360,360"];

/** The ends at which a rule rightly draws nothing: no rows, no area, a bend that no limb makes, or a place that is off the figure. */
const EMPTY_ENDS = {
  rows: ["n = 0"],
  region: ["n = 0", "skip = 512"],
  stripe: ["offset = -512", "offsets = -512", "offset = 512", "skip = 512", "offsets = 512"],
  band: ["at = -16", "n = 0", "at = 16"],
  grow: ["n = 0"],
  shrink: ["n = 0"],
  thin: ["along = 1,1"],
  surface: ["along = 0", "count = 2", "along = 1"],
  pattern: ["along = 0,0", "along = 1,1"],
  patch: ["along = 1,1"],
  fold: ["bend = 180"],
  puff: ["n = 0", "along = 1,1", ...NO_BREADTH],
  cloth: NO_BREADTH,
};

const BARE = 'palette.skin = "#e8b48c"\nparts.figure = "skin"\n';

function dressedUnlessTooMuch(recipe) {
  try {
    return characterOf(recipe, template);
  } catch (error) {
    expect(error.message, recipe).toMatch(/gear reaches over 512 pixels|spots this close/);
    return undefined;
  }
}

const textOf = (pairs) => pairs.map(([key, value]) => `${key} = ${value}`).join("; ");

const pixelsOf = (character) =>
  stepsOf(character)
    .map(({ step }) => {
      const { width, pixels } = frameImage(character, step.frame);
      return `${width} ${createHash("sha1").update(pixels).digest("hex")}`;
    })
    .join();

/** A key's value with each of its numbers at one end of its range, if it has any. */
function extreme(node, end) {
  const inner = node.prefixItems ?? node.anyOf?.slice(0, 1) ?? (node.items && [node.items]);
  if (!inner) return node[end];
  const values = inner.map((one) => extreme(one, end));
  return values.includes(undefined) ? undefined : node.anyOf ? values[0] : values;
}

test.each(Object.entries(RULE_SCHEMAS))("a `%s` rule draws at both ends of every range", (type, schema) => {
  const { properties, required } = jsonSchemaOf(schema);
  const texts = required.filter((key) => key in TEXTS).map((key) => [key, TEXTS[key]]);
  const grids = `${"legend" in properties ? 'legend.a = "#ffffff"' : ""}\n${"grids" in properties ? `grids."${type === "feature" ? "neutral" : "*"}" = "aa"` : ""}`;
  const ends = ["minimum", "maximum"].map((end) =>
    Object.entries(properties)
      .map(([key, node]) => [key, extreme(node, end)])
      .filter(([, value]) => value !== undefined),
  );
  const bare = pixelsOf(characterOf(BARE, template));
  const empty = EMPTY_ENDS[type] ?? [];
  // At their ends these choose a sliver or a chance, which the other ends together may then miss.
  const leavesRoom = (pair) =>
    !["along", "around", "seed"].includes(pair[0]) && !empty.includes(textOf([pair]));
  const together = ends.map((pairs) => pairs.filter(leavesRoom));
  for (const numbers of [[], ...ends, ...together, ...ends.flat().map((pair) => [pair])]) {
    const keys = new Map([["type", type], ...texts, ...Object.entries(NEEDED[type] ?? {}), ...numbers]);
    // These keys of a `surface` mean something only on a seam of some length.
    if (type === "surface" && ["around_end", "count", "width"].some((key) => keys.has(key)))
      keys.set("along", [0, 1]).set("around", keys.get("around") ?? 0);
    const lines = [...keys].map(([key, value]) => `${key} = ${JSON.stringify(value)}`).join("\n");
    const character = dressedUnlessTooMuch(`${BARE}[[rules]]\n${lines}\n${grids}`);
    if (!character) continue;
    expect(Math.max(character.width, character.height), lines).toBeLessThan(2048);
    const draws = pixelsOf(character) !== bare;
    if (numbers.length === 1) expect(draws, lines).toBe(!empty.includes(textOf(numbers)));
    else if (numbers.every(leavesRoom)) expect(draws, lines).toBe(true);
  }
});
