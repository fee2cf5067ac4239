import { Command } from "commander";
import { expect, test, vi } from "vitest";
import * as z from "zod";
import { defineCommand } from "../../src/apps/cli/command.ts";
import { COMMANDS } from "../../src/apps/cli/command-list.ts";
import { loadRigTemplate } from "../../src/hosts/node/index.ts";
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
const [idle] = whole.animations;
const strips = idle.strips.slice(0, 3).map((strip) => ({ ...strip, steps: strip.steps.slice(0, 1) }));
const template = { ...whole, animations: [{ ...idle, strips }] };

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
  for (const numbers of [...ends, ...ends.flat().map((pair) => [pair])]) {
    const keys = new Map([
      ["type", type],
      ...texts,
      ...(type === "strand" ? [["length", 8]] : []),
      ...(type === "fold" ? [["part", "arms"]] : []),
      ...(type === "feature" ? [["on", "eyes"]] : []),
      ...numbers,
    ]);
    // These keys of a `surface` mean something only on a seam of some length.
    if (type === "surface" && ["around_end", "count", "width"].some((key) => keys.has(key)))
      keys.set("along", [0, 1]).set("around", keys.get("around") ?? 0);
    const lines = [...keys].map(([key, value]) => `${key} = ${JSON.stringify(value)}`).join("\n");
    const recipe = `palette.skin = "#e8b48c"\nparts.figure = "skin"\n[[rules]]\n${lines}\n${grids}`;
    try {
      const { width, height } = characterOf(recipe, template);
      expect(Math.max(width, height), lines).toBeLessThan(2048);
    } catch (error) {
      expect(error.message, lines).toMatch(/gear reaches over 512 pixels|spots this close/);
    }
  }
});
