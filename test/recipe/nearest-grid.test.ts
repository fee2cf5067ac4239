import { expect, test } from "vitest";
import { Loader } from "../../src/hosts/node/index.ts";
import { hexToRgba } from "../../src/pixels/color.ts";
import { dress } from "../../src/skin/dress.ts";
import { frameImage } from "../../src/skin/picture.ts";
import { scratch, spriteskin } from "../support/cli.ts";

const HAIR = "#8a3828";
const CAP = `"""\n${".\n".repeat(3)}${`...${"h".repeat(14)}\n`.repeat(5)}"""`;

function recipeWith(grids) {
  const lines = Object.entries(grids).map(([facing, grid]) => `${facing} = ${grid}\n`);
  const text = `wear = [{ item = "t-shirt" }]\n[head.legend]\nh = "${HAIR}"\n[head.grids]\n${lines.join("")}`;
  return scratch({ "hero.toml": text })("hero.toml");
}

async function headsOf(recipe) {
  const { heads } = (await spriteskin("heads", recipe, "--out", scratch()(), "--json")).json();
  return Object.fromEntries(heads.map((head) => [head.facing, head]));
}

test.each(["side", "side_l"])(
  "hair drawn for down, %s and up is on the head in every frame",
  async (side) => {
    const character = dress(await new Loader().load(recipeWith({ down: CAP, [side]: CAP, up: CAP })), {
      name: "",
    });
    const bald = character.animations.flatMap(({ name, strips }) =>
      strips
        .filter(({ steps }) =>
          steps.some(({ frame }) => !frameImage(character, frame).pixels.includes(hexToRgba(HAIR))),
        )
        .map(({ direction }) => `${name}/${direction}`),
    );
    expect(character.animations.map(({ name }) => name)).toContain("die");
    expect(bald).toEqual([]);
  },
);

test("a diagonal takes the front's or the back's grid before the profile's", async () => {
  const heads = await headsOf(recipeWith({ down: '"h"', side: '".h"', up: '"..h"' }));
  for (const [facing, lender] of Object.entries({
    down_side: "down",
    down_side_l: "down",
    up_side: "up",
    up_side_l: "up",
  }))
    expect(heads[facing]).toMatchObject({ source: "nearest", grid: heads[lender].grid });
});

test("a grid goes one step round and no further, and a blank one keeps it off", async () => {
  const recipe = recipeWith({ down: CAP, down_side_l: '"."', down_side: '"."' });
  const drawn = Object.values(await headsOf(recipe)).filter(({ grid }) => grid.join().includes("h"));
  expect(drawn.map(({ facing }) => facing)).toEqual(["down"]);
  expect((await spriteskin("check", recipe, "--json")).json().errors).toEqual([]);
  expect((await headsOf(recipeWith({ down: CAP }))).side.source).toBe("none");
});

test("a sheet of one diagonal carries the grid that it borrows", async () => {
  const out = scratch();
  const flags = ["--anims", "idle", "--facings", "up_side"];
  await spriteskin("build", recipeWith({ down: '"h"', up: CAP }), "--out", out(), ...flags);
  expect([...(await new Loader().load(out("hero/sheet.png"))).recipe.grids.keys()]).toEqual(["up"]);
});
