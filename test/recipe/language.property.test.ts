import fc from "fast-check";
import { expect, test } from "vitest";
import { characterOf, colorsAt, templateOf } from "../support/dressing.ts";
import { renderPlainly } from "./plain-renderer.ts";

const SIZE = 9;
const oneOf = fc.constantFrom;
const between = (min, max) => fc.integer({ min, max });
const table = (required, optional = {}) =>
  fc.record({ ...required, ...optional }, { requiredKeys: Object.keys(required), noNullPrototype: true });

const pixel = fc.oneof(fc.constant(" ."), fc.tuple(oneOf(..."..slb##"), oneOf(..."HNTTTRLrPQp")));
const drawing = fc
  .array(fc.array(pixel, { minLength: SIZE, maxLength: SIZE }), { minLength: SIZE, maxLength: SIZE })
  .map((rows) =>
    rows.map((row) => `${row.map((cell) => cell[0]).join("")}|${row.map((cell) => cell[1]).join("")}`),
  );

const palette = {
  full: { base: "#100000", shade: "#200000", light: "#300000", blush: "#400000", ink: "#500000" },
  duo: { base: "#001000", shade: "#002000" },
  soft: { base: "#000010", light: "#000020" },
};
const facings = ["down", "side", "side_l", "up_side_l"];
const part = oneOf("torso", "arms", "legs+torso", "body", "head", "arm_r", "upper");
const solid = oneOf("full", "duo", "soft", "full.blush", "#abcdef");
const color = fc.oneof(solid, solid, solid, fc.constant("clear"));
const sides = (names) => fc.shuffledSubarray(["up", "down", "left", "right", ...names], { minLength: 1 });
const anchor = oneOf("center", "left", "right", "front", "back");
const offsets = fc.oneof(between(-2, 2), fc.array(between(-2, 2), { maxLength: 3 }));
const n = between(1, 3);
const stripeKeys = {
  anchor,
  offset: between(-2, 2),
  straight: fc.boolean(),
  skip: between(0, 2),
  bottom: between(0, 4),
};

const scope = {
  each: fc.boolean(),
  facings: fc.subarray(facings, { minLength: 3 }),
  anims: oneOf(["idle"], ["idle", "punch"], ["punch"]),
  per_facing: table({}, { side: table({ part }), side_l: table({ anims: oneOf(["punch"], ["idle"]) }) }),
};
const shape = (type, required, optional) =>
  table({ type: oneOf(type), part, ...required }, { ...optional, ...scope });
const paint = (type, required, optional) =>
  shape(
    type,
    { color, ...required },
    { ink: fc.boolean(), only_if_ink: oneOf(false, false, false, true), ...optional },
  );
const rule = fc.oneof(
  paint("all"),
  paint("edge", { touching: oneOf("none", "legs", "head+none", "torso") }, { sides: sides([]) }),
  paint("rows", {}, { from: oneOf("top", "bottom"), n }),
  paint("region", {}, { anchor: oneOf("left", "right", "front", "back"), n, skip: between(0, 2), top: n }),
  paint(
    "stripe",
    {},
    {
      ...stripeKeys,
      top: between(0, 5),
      offsets: fc.oneof(offsets, table({}, { side_l: offsets, "*": offsets })),
    },
  ),
  paint("band", {}, { ...stripeKeys, at: oneOf(0, 0.25, 0.5, 0.8, 1), n, w: between(1, 4) }),
  shape("grow", { color: solid }, { sides: sides(["front", "back"]), n }),
  shape("shrink", {}, { sides: sides(["front", "back"]), n: between(1, 2) }),
  shape("shift", {}, { dx: between(-2, 2), dy: between(-2, 2), over: fc.array(part, { maxLength: 2 }) }),
);

const gridRow = fc.string({ unit: oneOf(..."..abc"), minLength: 1, maxLength: 8 });
const grid = fc.array(gridRow, { minLength: 1, maxLength: 8 }).map((rows) => rows.join("\n"));
const recipe = table(
  {
    palette: fc.constant(palette),
    parts: fc.dictionary(part, oneOf(...Object.keys(palette)), { maxKeys: 4, noNullPrototype: true }),
    rules: fc.array(rule, { minLength: 1, maxLength: 6 }),
    head: table({
      legend: table({ a: color, b: color, c: color }),
      grids: table({ side_l: grid }, { down: grid, side: grid }),
    }),
  },
  {
    outline: table(
      { color: solid },
      { keep: oneOf("*", "a", "bc"), parts: table({}, { body: solid, head: solid }) },
    ),
  },
);

function toToml(value) {
  if (Array.isArray(value)) return `[${value.map(toToml)}]`;
  return typeof value === "object" ? `{ ${pairsOf(value)} }` : JSON.stringify(value);
}
const pairsOf = (values) => Object.entries(values).map(([key, value]) => `"${key}" = ${toToml(value)}`);

test("any recipe on any frame gives the pixels of the plainly written renderer", () => {
  const head = table({ x: between(0, 6), y: between(0, 6) });
  const property = fc.property(recipe, drawing, oneOf(...facings), head, (keys, rows, facing, at) => {
    const template = templateOf(rows, { facing, head: `${facing}@${at.x},${at.y}` });
    const character = characterOf(pairsOf(keys).join("\n"), template, { keepCell: true });
    const { width } = template.animations[0].strips[0].steps[0].frame.head;
    for (const animation of ["idle", "punch"]) {
      const expected = renderPlainly(keys, rows, { facing, animation, head: { ...at, width } });
      expect(colorsAt(character, `${animation}/${facing}/0`)).toEqual(expected);
    }
  });
  fc.assert(property, { seed: 7, numRuns: 1000 });
});
