import { describe, expect, test } from "vitest";
import { marksOf } from "../../src/export/marks.ts";
import { Loader } from "../../src/hosts/node/index.ts";
import { pointIn } from "../../src/pixels/geometry.ts";
import { dress } from "../../src/skin/dress.ts";
import { stepsOf } from "../../src/template/steps.ts";
import { scratch, spriteskin } from "../support/cli.ts";

const loader = new Loader();
const shift = (part, dx, dy) =>
  `[[rules]]\ntype = "shift"\npart = "${part}"\ndx = ${dx}\ndy = ${dy}\nover = ["body", "head"]`;
const wearing = (...items) =>
  `palette.skin = "#e8b48c"\nwear = [${items.map((item) => `{ item = "${item}" }`)}]\n`;

async function dressed(text, path = "hero.toml") {
  const outfit = await loader.load({ path, text });
  const character = dress(outfit, { name: "hero" });
  const stepAt = (address) => stepsOf(character).find((one) => one.address === address).step;
  return {
    /** The top left of what has a ramp whose name starts so. */
    cornerOf(name, address) {
      const { frame } = stepAt(address);
      const own = [...frame.material.keys()].filter((index) =>
        character.materials[frame.material[index]].name.startsWith(name),
      );
      return ["x", "y"].map((axis) => Math.min(...own.map((index) => pointIn(frame, index)[axis])));
    },
    marksAt: (address) => marksOf({ ...character, offset: { x: 0, y: 0 } }, [stepAt(address)], 0, outfit),
  };
}

const moved = ([x, y, ...size], dx, dy) => [x + dx, y + dy, ...size];

describe("a shift of the head", async () => {
  const text = wearing("ponytail", "cap", "glasses", "full-beard", "boots");
  const [plain, shifted] = [await dressed(text), await dressed(text + shift("head", 2, -1))];

  test.each([
    ["walk/side/1", 2],
    ["walk/side_l/1", -2],
    ["idle/down/0", 2],
  ])("carries hair, a hat, glasses, a beard, the anchor and the hit box in %s", (address, dx) => {
    for (const item of ["ponytail:", "cap:", "glasses:", "full-beard:"])
      expect(shifted.cornerOf(item, address), item).toEqual(moved(plain.cornerOf(item, address), dx, -1));
    expect(shifted.cornerOf("boots:", address)).toEqual(plain.cornerOf("boots:", address));
    const [before, after] = [plain, shifted].map((one) => one.marksAt(address));
    expect(after.anchors).toEqual({ ...before.anchors, head: moved(before.anchors.head, dx, -1) });
    expect(after.boxes.head).toEqual(moved(before.boxes.head, dx, -1));
  });

  test("carries a head grid", async () => {
    const grid =
      'palette.horn = "#ffeecc"\nparts.figure = "skin"\nhead.legend.h = "horn.base"\nhead.grids.down = "hh"\n';
    const [before, after] = [
      await dressed(wearing() + grid),
      await dressed(wearing() + grid + shift("head", 1, 2)),
    ];
    expect(after.cornerOf("horn", "idle/down/0")).toEqual(
      moved(before.cornerOf("horn", "idle/down/0"), 1, 2),
    );
  });
});

test("a shift of the arm carries what the hand holds, and its anchor", async () => {
  const [before, after] = [
    await dressed(wearing("sword")),
    await dressed(wearing("sword") + shift("arm_r+hand_r", 0, -2)),
  ];
  expect(after.cornerOf("sword:", "idle/down/0")).toEqual(
    moved(before.cornerOf("sword:", "idle/down/0"), 0, -2),
  );
  const { anchors } = before.marksAt("idle/down/0");
  expect(after.marksAt("idle/down/0").anchors).toEqual({
    ...anchors,
    hand_r: moved(anchors.hand_r, 0, -2),
    tip: moved(anchors.tip, 0, -2),
  });
});

test("an item's shift carries its own gear and no other item's, and check says so", async () => {
  const bell =
    'slot = "neck"\ncolors.main = "#e8b84a"\nlegend.b = "main"\n[[rules]]\ntype = "stamp"\non = "head"\ngrids.down = "bb"\n';
  const text = wearing("cap", "bell");
  const [plain, shifted] = [bell, bell + shift("head", 0, -3)].map((item) =>
    scratch({ "items/bell.toml": item, "hero.toml": text }),
  );
  const [before, after] = [
    await dressed(text, plain("hero.toml")),
    await dressed(text, shifted("hero.toml")),
  ];
  expect(after.cornerOf("bell:", "idle/down/0")).toEqual(
    moved(before.cornerOf("bell:", "idle/down/0"), 0, -3),
  );
  expect(after.cornerOf("cap:", "idle/down/0")).toEqual(before.cornerOf("cap:", "idle/down/0"));
  expect((await spriteskin("check", shifted("hero.toml"))).stderr).toMatch(
    /bell.toml:\d+.*move the rule to the recipe/,
  );
});
