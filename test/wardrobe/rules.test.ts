import { describe, expect, test } from "vitest";
import { FACINGS, stepsOf } from "../../src/index.ts";
import { dressed, frameAt, pixelsAt, pixelsIn } from "../support/wearing.ts";

const RED = "#ff0000";
const BLUE = "#0000ff";
const withRule = (keys) =>
  dressed(`palette.skin = "#e8b48c"\nparts."head+body+fx" = "skin"\n[[rules]]\n${keys}`);
const colored = (character, address, color = RED) =>
  pixelsAt(character, address).filter((pixel) => pixel.color === color);
const spread = (pixels, axis) =>
  Math.max(...pixels.map((pixel) => pixel[axis])) - Math.min(...pixels.map((pixel) => pixel[axis])) + 1;
const mean = (pixels, axis) => pixels.reduce((sum, pixel) => sum + pixel[axis], 0) / pixels.length;

describe("surface rules", () => {
  test("a zip is one pixel wide down the front through the whole walk, and is unseen from behind", async () => {
    const zipped = await withRule(`type = "surface"\npart = "torso"\naround = 0\ncolor = "${RED}"`);
    for (const { address } of stepsOf(zipped).filter((placed) => placed.address.startsWith("walk/down/"))) {
      const zip = colored(zipped, address);
      expect(zip.length).toBeGreaterThanOrEqual(5);
      expect(zip.length).toBe(spread(zip, "y"));
    }
    expect(colored(zipped, "idle/up/0")).toEqual([]);
  });

  test("a patch on the figure's right stays on its right", async () => {
    const patched = await withRule(`type = "surface"\npart = "torso"\naround = [10, 170]\ncolor = "${RED}"`);
    const { x: middle } = patched.template.pivot;
    expect(colored(patched, "idle/down/0").every(({ x }) => x < middle)).toBe(true);
    expect(colored(patched, "idle/up/0").every(({ x }) => x >= middle)).toBe(true);
    expect(colored(patched, "idle/side/0").length).toBeGreaterThan(8);
    expect(colored(patched, "idle/side_l/0")).toEqual([]);
  });

  test("a decal reads the same way in mirrored facings, and turns out of view", async () => {
    const lettered = await withRule(
      `type = "decal"\npart = "torso"\ngrid = "ab"\nlegend = { a = "${RED}", b = "${BLUE}" }`,
    );
    for (const facing of ["down", "down_side", "down_side_l"]) {
      const [[a], [b]] = [RED, BLUE].map((color) => colored(lettered, `idle/${facing}/0`, color));
      expect([b.x - a.x, b.y - a.y]).toEqual([1, 0]);
    }
    for (const facing of ["up", "up_side", "up_side_l"])
      expect(colored(lettered, `idle/${facing}/0`)).toEqual([]);
  });

  test.each(["stripes", "pinstripes", "checks", "plaid", "squares", "dots", "mail", "camouflage"])(
    "%s ride with the body as it bobs",
    async (name) => {
      const patterned = await withRule(
        `type = "pattern"\npattern = "${name}"\npart = "torso"\ncolor = "${RED}"`,
      );
      const fromHip = ({ step: { frame } }) =>
        pixelsIn(patterned, frame)
          .filter(({ color }) => color === RED)
          .map(({ x, y }) => `${x},${Math.round(y - frame.base.anchors.neck.y)}`);
      const [first, ...others] = stepsOf(patterned)
        .filter(({ address }) => address.startsWith("carry/down/"))
        .map(fromHip);
      expect(first.length).toBeGreaterThan(3);
      for (const other of others)
        expect(other.filter((place) => first.includes(place)).length / other.length).toBeGreaterThan(0.6);
    },
  );

  test("puff widens a part by a pixel a side, and keeps the soles on the ground", async () => {
    const [plain, puffed] = await Promise.all(
      [0, 1].map((n) => withRule(`type = "puff"\npart = "body"\nn = ${n}`)),
    );
    const [before, after] = [plain, puffed].map((character) => pixelsAt(character, "idle/down/0"));
    expect([spread(after, "x") - spread(before, "x"), spread(after, "y") - spread(before, "y")]).toEqual([
      2, 0,
    ]);
  });

  test.each([1, 2])("thin leaves a shin %i px wide, and as long as it was", async (width) => {
    const paint = `type = "surface"\npart = "leg_r"\nalong = [0.6, 1]\ncolor = "${RED}"`;
    const plain = await withRule(paint);
    const pared = await withRule(`type = "thin"\npart = "legs"\nwidth = ${width}\n[[rules]]\n${paint}`);
    const [before, after] = [plain, pared].map((character) => colored(character, "idle/down/0"));
    expect(spread(before, "x")).toBeGreaterThan(2);
    expect([spread(after, "x"), spread(after, "y")]).toEqual([width, spread(before, "y")]);
  });

  test("thin makes no hole where an arm lay across the trunk", async () => {
    const [plain, pared] = await Promise.all(
      ['type = "all"\ncolor = "skin"', 'type = "thin"'].map((keys) => withRule(`${keys}\npart = "arms"`)),
    );
    const [before, after] = [plain, pared].map((character) => pixelsAt(character, "idle/side/0"));
    expect(after).not.toEqual(before);
    const has = (pixels, x, y) => pixels.some((pixel) => pixel.x === x && pixel.y === y);
    const inside = before.filter(({ x, y }) => has(before, x - 1, y) && has(before, x + 1, y));
    expect(inside.filter(({ x, y }) => !has(after, x, y))).toEqual([]);
  });
});

describe("gear", () => {
  const block = (width, height) => `"""\n${`${"r".repeat(width)}\n`.repeat(height)}"""`;
  const legend = `legend = { r = "${RED}", "@" = "${RED}" }`;

  test("a pack hides the back, and is hidden by the chest", async () => {
    const packed = await withRule(
      `type = "stamp"\non = "torso"\naround = 180\n${legend}\ngrids."*" = ${block(3, 3)}`,
    );
    expect([colored(packed, "idle/up/0").length, colored(packed, "idle/down/0").length]).toEqual([9, 0]);
  });

  test("a hand in front of the face covers a mask, with no cut-out", async () => {
    const masked = await withRule(
      `type = "stamp"\non = "head"\npadding = [0, 0]\n${legend}\ngrids."*" = ${block(14, 13)}`,
    );
    const handsOverTheFace = stepsOf(masked).flatMap(({ step: { frame } }) => {
      const { x, y, width, height } = frame.base.head;
      const onFace = pixelsIn(masked, frame).filter(
        (pixel) => pixel.x >= x && pixel.x < x + width && pixel.y >= y && pixel.y < y + height,
      );
      expect(onFace.filter(({ part }) => part === "head")).toEqual([]);
      return onFace.filter(({ part }) => part?.startsWith("hand"));
    });
    expect(handsOverTheFace).not.toEqual([]);
  });

  test("a long pike grows the cell, and is never cut", async () => {
    const shaft = "r\n".repeat(90);
    const armed = await withRule(
      `type = "held"\n${legend}\nupright = """\n${shaft}@"""\ndiagonal = "@"\nupright_within = 180`,
    );
    expect(spread(colored(armed, "idle/down/0"), "y")).toBeGreaterThanOrEqual(88);
    expect(armed.height).toBeGreaterThan(110);
  });

  test("a held thing stays by the same hand in every frame", async () => {
    const holding = await withRule(
      `type = "held"\n${legend}\nupright = "r\\nr\\n@"\ndiagonal = "..r\\n.r.\\n@.."`,
    );
    const reaches = stepsOf(holding).flatMap(({ step: { frame } }) => {
      const hand = frame.base.anchors.hand_r;
      return pixelsIn(holding, frame).flatMap(({ x, y, color }) =>
        color === RED ? Math.hypot(x + 0.5 - hand.x, y + 0.5 - hand.y) : [],
      );
    });
    expect(reaches.length).toBeGreaterThan(300);
    expect(Math.max(...reaches)).toBeLessThan(4);
  });
});

describe("secondary motion", () => {
  const tail = (swing) =>
    withRule(
      `type = "strand"\non = "torso"\nalong = 0\naround = 180\noffset = [0, 0, -2]\nlength = 12\ncolor = "${RED}"\nswing = ${swing}`,
    );
  const trailOf = (character, address) =>
    mean(colored(character, address), "x") - frameAt(character, address).base.anchors.neck.x;

  // An arm may hide some of it, but not its tip.
  const tipOf = (character, address) => {
    const { neck } = frameAt(character, address).base.anchors;
    return Math.max(...colored(character, address).map(({ x }) => Math.abs(x - neck.x)));
  };

  test("a loose thing trails behind a run, either way, and a stiff one does not", async () => {
    const [loose, stiff] = await Promise.all([tail(1), tail(0)]);
    expect(trailOf(loose, "run/side/1")).toBeLessThan(trailOf(stiff, "run/side/1") - 2);
    expect(trailOf(loose, "run/side_l/1")).toBeGreaterThan(trailOf(stiff, "run/side_l/1") + 2);
  });

  test("it has settled by the end of an action", async () => {
    const [loose, stiff] = await Promise.all([tail(1), tail(0)]);
    const last = stepsOf(loose).findLast(({ address }) => address.startsWith("jump/side/")).address;
    expect(colored(loose, last)).toEqual(colored(stiff, last));
  });

  test("a loop's seam moves it no more than the loop's other steps do", async () => {
    const loose = await tail(1);
    const loops = FACINGS.filter((name) => name.includes("side") && !name.startsWith("down")).map(
      (facing) => {
        const trails = stepsOf(loose)
          .filter(({ address }) => address.startsWith(`run/${facing}/`))
          .map(({ address }) => tipOf(loose, address));
        return trails.map((trail, position) => Math.abs(trail - trails[(position + 1) % trails.length]));
      },
    );
    for (const moves of loops) expect(Math.max(...moves)).toBeGreaterThan(0);
    const [seams, others] = [
      loops.map((moves) => moves.at(-1)),
      loops.flatMap((moves) => moves.slice(0, -1)),
    ];
    expect(Math.max(...seams)).toBeLessThanOrEqual(Math.max(...others));
  });
});
