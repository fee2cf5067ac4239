import { describe, expect, test } from "vitest";
import { groupBy } from "../../src/base/lists.ts";
import { boxAround, keyOf, NEIGHBOR_STEPS, sidesOf } from "../../src/pixels/geometry.ts";
import { scratch } from "../support/cli.ts";
import { dressedFor, frameAt, pixelsAt, wear } from "../support/wearing.ts";

const [RED, GREEN, BLUE] = ["#ff0000", "#00ff00", "#0000ff"];
const LARGE = ["mannequin-tall", "mannequin-tall-slim", "mannequin-giant"];
const RESIZED = ["mannequin-small", ...LARGE];

const grid = (rows) => `"""\n${rows.join("\n")}\n"""`;
const LEGEND = `legend = { o = "${RED}", "@" = "${RED}", g = "${GREEN}", b = "${BLUE}" }\n`;

/** A stamp that hangs in the air beside the figure, where all of it shows. */
const sign = (table, rows) =>
  `[[${table}]]\ntype = "stamp"\non = "hip"\noffset = [40, 0, 0]\n${LEGEND}grids."*" = ${grid(rows)}\n`;

const RAISE = `loop = false\nfacings = ["down"]\n[[frames]]\nms = 100\nhand_r = { to = [12, 3, 2], point = [0, 1, 0] }`;

async function drawn(build, item, { slot = "back", address = "idle/down/0" } = {}) {
  const folder = scratch({ "own.toml": `slot = "${slot}"\n${item}` })();
  const poses = address.startsWith("raise/")
    ? `poses = ${JSON.stringify(scratch({ "raise.toml": RAISE })())}`
    : "";
  const text = `${poses}\nitems = ${JSON.stringify(folder)}\ntemplate = "${build}"\n${wear("own")}`;
  const character = await dressedFor(text, address.split("/")[0]);
  const pixels = pixelsAt(character, address).filter(({ item, part }) => item === "own" && !part);
  const isFill = ({ color }) => [RED, GREEN, BLUE].includes(color);
  const frame = frameAt(character, address).base;
  return { fill: pixels.filter(isFill), outline: pixels.filter((pixel) => !isFill(pixel)), frame };
}

function isOnePiece(pixels) {
  const left = new Set(pixels.slice(1).map(keyOf));
  const reached = [pixels[0]];
  for (const { x, y } of reached) {
    const beside = NEIGHBOR_STEPS.map((step) => ({ x: x + step.x, y: y + step.y }));
    reached.push(...beside.filter((point) => left.delete(keyOf(point))));
  }
  return left.size === 0;
}

const widthsOf = (pixels) => [...groupBy(pixels, ({ y }) => y).values()].map(({ length }) => length);
const colorsOf = (pixels) => new Set(pixels.map(({ color }) => color));

/** A triangle with sides at 45°, a green band, and a stalk one pixel wide that leans. */
const TREE = [
  ...[11, 10, 9].map((indent) => `${".".repeat(indent)}o`),
  ...Array.from({ length: 9 }, (_, row) => ".".repeat(8 - row) + (row === 4 ? "g" : "o").repeat(2 * row + 1)),
];

describe.each(RESIZED)("a user's item on %s", (build) => {
  test("is resized in one piece, in its own colours, with an outline of one pixel", async () => {
    const { fill, outline } = await drawn(build, sign("rules", TREE));
    const { width } = boxAround(fill);
    if (LARGE.includes(build)) expect(width).toBeGreaterThan(19);
    else expect(width).toBeLessThan(13);
    expect(isOnePiece(fill)).toBe(true);
    expect(colorsOf(fill)).toEqual(new Set([RED, GREEN]));

    const inside = new Set(fill.map(keyOf));
    const around = fill.flatMap(({ x, y }) => sidesOf(x, y).map(keyOf)).filter((key) => !inside.has(key));
    expect(new Set(outline.map(keyOf))).toEqual(new Set(around));
  });

  test("keeps a slope of 45° to steps of one pixel", async () => {
    const { fill } = await drawn(build, sign("rules", TREE.slice(3)));
    const edge = [...groupBy(fill, ({ y }) => y).values()].map((row) => row[0].x).slice(1, -1);
    const steps = edge.slice(1).map((x, row) => edge[row] - x);
    expect(steps.length).toBeGreaterThan(1);
    expect(steps.filter((step) => step !== 1).length).toBeLessThanOrEqual(1);
  });
});

describe("a user's blade", () => {
  const upright = [...Array(9).fill("..o.."), "ggggg", "..b..", "..@..", "..b.."];
  const blade = `[[rules]]\ntype = "held"\n${LEGEND}upright = ${grid(upright)}\ndiagonal = ${grid(["@"])}\n`;
  const raised = (build) => drawn(build, blade, { slot: "held", address: "raise/down/0" });
  const edgeOf = ({ fill }) =>
    fill.filter(({ color, y }) => color === RED && y < fill.findLast((pixel) => pixel.color === GREEN).y);

  test.each(["mannequin-tall", "mannequin-tall-slim"])("is longer and no thicker on %s", async (build) => {
    const widths = widthsOf(edgeOf(await raised(build)));
    expect(widths.length).toBeGreaterThanOrEqual(13);
    expect(new Set(widths)).toEqual(new Set([1]));
  });

  test("is twice as thick on the giant, with its guard clear of the fist", async () => {
    const held = await raised("mannequin-giant");
    const widths = widthsOf(edgeOf(held));
    expect(widths.length).toBeGreaterThanOrEqual(18);
    expect(new Set(widths.slice(1, -1))).toEqual(new Set([2]));
    expect(widthsOf(held.fill.filter(({ color }) => color === GREEN))).toEqual([10, 10]);
  });
});

test("a size that an item lacks is made from the nearest that it has", async () => {
  const square = (table, cell) => sign(table, Array(6).fill(cell.repeat(6)));
  const item = square("rules", "o") + square("tall_rules", "g");
  const [small, tall, giant] = await Promise.all(
    ["small", "tall", "giant"].map(async (size) => (await drawn(`mannequin-${size}`, item)).fill),
  );
  expect([small, tall, giant].map((fill) => [...colorsOf(fill)])).toEqual([[RED], [GREEN], [GREEN]]);
  expect(tall).toHaveLength(36);
  expect(giant.length).toBeGreaterThan(36);

  const { fill } = await drawn("mannequin-giant", item + square("giant_rules", "b"));
  expect(fill.map(({ color }) => color)).toEqual(Array(36).fill(BLUE));
});

test.each(LARGE)("a plume on %s is the size that it is on the same head elsewhere", async (build) => {
  const plumeOn = async (template) => {
    const character = await dressedFor(`template = "${template}"\n${wear("knight-helmet")}`, "idle");
    const plume = pixelsAt(character, "idle/side/0").filter(({ material }) => material.includes(":main"));
    const { head } = frameAt(character, "idle/side/0").base;
    const { x, y } = boxAround(plume);
    return [head.x - x, head.y - y];
  };
  const [usual, own] = await Promise.all(["mannequin", build].map(plumeOn));
  expect(Math.min(...usual)).toBeGreaterThan(2);
  expect(own).toEqual(usual);
});

test("a cape leaves the giant's sunken face as it is", async () => {
  const faceUnder = async (item) => {
    const character = await dressedFor(`template = "mannequin-giant"\n${wear(item)}`, "idle");
    return pixelsAt(character, "idle/down/0").filter(({ part, item }) => part === "head" && !item).length;
  };
  expect(await faceUnder("ragged-cloak")).toBe(await faceUnder("fox-tail"));
});

test("hair made small leaves both eyes open and covers the crown", async () => {
  for (const hair of ["bob", "afro", "long-hair", "spiky"]) {
    const character = await dressedFor(`template = "mannequin-small"\n${wear(hair)}`, "idle");
    const { head, anchors } = frameAt(character, "idle/down/0").base;
    const pixels = pixelsAt(character, "idle/down/0");
    const ownerAt = ({ x, y }) =>
      pixels.find((pixel) => pixel.x === Math.floor(x) && pixel.y === Math.floor(y)).item;
    expect([anchors.eye_r, anchors.eye_l].map(ownerAt), hair).toEqual([undefined, undefined]);
    expect(
      pixels.filter(({ y, item }) => y < head.y + 3 && item !== hair),
      hair,
    ).toEqual([]);
  }
});
