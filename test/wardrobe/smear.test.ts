import { describe, expect, test } from "vitest";
import { groupBy } from "../../src/base/lists.ts";
import { nodeHost } from "../../src/hosts/node/node-host.ts";
import { distance, keyOf } from "../../src/pixels/geometry.ts";
import { humanoidBuildNames } from "../../src/project/loading/rigs.ts";
import { labelOf } from "../../src/template/body-plan.ts";
import { FACINGS } from "../../src/template/facing.ts";
import { dressedFor, frameAt, pixelsAt, wear } from "../support/wearing.ts";

const swinging = (build, item, more = "") =>
  dressedFor(`template = "${build}"\n${more}\n${wear(item)}`, "slash", "thrust");

const smearAt = (character, address) => pixelsAt(character, address).filter(({ part }) => part === "fx");

/** The pixel of a weapon that is furthest from the hand. */
function tipAt(character, address, item) {
  const hand = frameAt(character, address).base.anchors.hand_r;
  const weapon = pixelsAt(character, address).filter((pixel) => pixel.item === item && pixel.part !== "fx");
  return weapon.toSorted((a, b) => distance(hand, b) - distance(hand, a))[0];
}

const gapBetween = (point, pixels) => Math.min(...pixels.map((pixel) => distance(point, pixel)));

describe.each(humanoidBuildNames(nodeHost))("on %s", (build) => {
  test.each(["sword", "spear"])("a %s's smear ends at its tip, in every facing", async (item) => {
    const character = await swinging(build, item);
    for (const address of FACINGS.map((facing) => `slash/${facing}/2`))
      expect(gapBetween(tipAt(character, address, item), smearAt(character, address)), address).toBeLessThan(
        6,
      );

    const tip = tipAt(character, "slash/side/2", item);
    const smear = smearAt(character, "slash/side/2");
    expect(Math.max(...smear.map(({ y }) => y)), "none is ahead of the blade").toBeLessThanOrEqual(tip.y + 1);
    expect(Math.abs(Math.max(...smear.map(({ x }) => x)) - tip.x), "it reaches as far").toBeLessThanOrEqual(
      3,
    );
  });

  test("a longer weapon has a longer smear, and a thrust flashes past its point", async () => {
    const reaches = [];
    for (const item of ["dagger", "sword", "spear"]) {
      const character = await swinging(build, item);
      reaches.push(Math.max(...smearAt(character, "slash/side/2").map(({ x }) => x)));
      const flash = Math.max(...smearAt(character, "thrust/side/2").map(({ x }) => x));
      expect(flash, item).toBeGreaterThan(tipAt(character, "thrust/side/2", item).x);
    }
    expect(reaches[1]).toBeGreaterThan(reaches[0]);
    expect(reaches[2]).toBeGreaterThan(reaches[1]);
  });
});

test("a lantern leaves the smear as it is, and a sword draws its own", async () => {
  const [lantern, sword] = await Promise.all(
    ["lantern", "sword"].map((item) => swinging("mannequin-tall", item)),
  );
  const isKept = (character, address) => {
    const { label, width } = frameAt(character, address).base;
    const fx = labelOf(character.template.plan, "fx");
    const smear = smearAt(character, address);
    const drawn = label.filter((one) => one === fx).length;
    return smear.length > drawn / 2 && smear.every(({ x, y }) => label[y * width + x] === fx);
  };
  expect(isKept(lantern, "slash/side/2")).toBe(true);
  expect(isKept(sword, "slash/side/2")).toBe(false);
});

test("a weapon's smear has the recipe's colour", async () => {
  const character = await swinging("mannequin", "sword", 'parts.fx = "#ff00ff"');
  expect(new Set(smearAt(character, "slash/side/2").map(({ color }) => color))).toEqual(new Set(["#ff00ff"]));
});

test.each([
  ["an item", wear("cape")],
  ["the recipe", '[[rules]]\ntype = "cloth"\ncolor = "#ff0000"\nfrom = 0\naround = [100, 260]\nflare = 6'],
])("a cape of %s has no hole where the bare hand's smear would be", async (_, cape) => {
  const text = `template = "mannequin-giant"\n${cape}\n${wear("sword")}`;
  const armed = pixelsAt(await dressedFor(text, "slash"), "slash/down/2");
  const drawn = new Set(armed.map(keyOf));
  const isCape = ({ part, item }) => !part && item !== "sword";
  const hem = Math.max(...armed.filter(isCape).map(({ y }) => y));
  const rows = groupBy(armed.filter(isCape), ({ y }) => y);
  const legs = Math.min(...armed.filter(({ part }) => part === "leg_r").map(({ x }) => x));
  const span = Array.from({ length: 12 }, (_, row) => hem - 2 - row).flatMap((y) => {
    const left = Math.min(...rows.get(y).map(({ x }) => x));
    return Array.from({ length: legs - left }, (_, step) => ({ x: left + step, y }));
  });
  expect(span.length).toBeGreaterThan(4);
  expect(span.filter((place) => !drawn.has(keyOf(place)))).toEqual([]);
});
