// `check` keeps quiet about bundled art, so these look at it directly. The coats and the village are with their own tests.
import { expect, test } from "vitest";
import { bundledCharacterNames, bundledPeopleNames, findRecipe, Loader } from "../../src/hosts/node/index.ts";
import { filesIn } from "../support/files.ts";
import { flawsIn } from "../support/flaws.ts";

const EXAMPLES = [
  ...filesIn("examples/cast").map((name) => `examples/cast/${name}`),
  "examples/crab/red-crab.toml",
];

/** Where gear is hardest to draw cleanly. */
const HARD_STRIPS = {
  knight: ["attack/side", "thrust/up_side"], // a nose on a tipped head; a puffed cuff beside a smear
  mage: ["walk/side"], // hair that sways under a hat
  ranger: ["shoot/side"], // an arrow in flight
  elf: ["die/down"], // hair behind a smaller head
  lizardfolk: ["attack/down_side"], // a drawn outline on a tipped head
  skeleton: ["idle/down_side"], // a sword beside an arm that is not there
};

const loader = new Loader();

test.each([...bundledCharacterNames(), ...bundledPeopleNames(), ...EXAMPLES])(
  "%s has no flaws of craft",
  async (name) => {
    expect(flawsIn(await loader.load(findRecipe(name)), name, HARD_STRIPS[name])).toEqual([]);
  },
);

test.each([
  ["knight", "dire-wolf", ["run/down", "run/up_side_l"]],
  ["orc", "dire-wolf", ["walk/up"]],
  ["ranger", "white-horse", ["run/down", "shoot/side"]],
])("%s on %s has no flaws of craft", async (name, mount, strips) => {
  const outfit = await loader.load({ path: "rider.toml", text: `extends = "${name}"\nmount = "${mount}"` });
  expect(flawsIn(outfit, name, strips)).toEqual([]);
});
