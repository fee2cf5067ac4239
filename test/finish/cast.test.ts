import fc from "fast-check";
import { beforeAll, expect, test } from "vitest";
import { rowsToPicture } from "../../src/finish/export.ts";
import { pictureToIncoming } from "../../src/finish/incoming-picture.ts";
import { rowsAt } from "../../src/finish/slots.ts";
import { takeIn } from "../../src/finish/take-in.ts";
import {
  bundledCharacterNames,
  Loader,
  loadSubject,
  readImage,
  writePng,
} from "../../src/hosts/node/index.ts";
import { nodeHost } from "../../src/hosts/node/node-host.ts";
import { stepsOf } from "../../src/index.ts";
import { alphaOf, blueOf, greenOf, hexToRgba, redOf, rgba } from "../../src/pixels/color.ts";
import { createImage } from "../../src/pixels/image.ts";
import { bundledRecipePath } from "../../src/project/loading/recipes.ts";
import { diffCharacters } from "../../src/query/diff.ts";
import { scratch, spriteskin } from "../support/cli.ts";

const cast = [];
beforeAll(async () => {
  const loader = new Loader();
  for (const name of bundledCharacterNames())
    cast.push(await loadSubject(bundledRecipePath(nodeHost, name), loader));
});

function enlargedWithNoise(image, scale, seed) {
  const large = createImage(Math.round(image.width * scale), Math.round(image.height * scale));
  let state = seed;
  const jitter = (value) => {
    state = (Math.imul(state, 1_103_515_245) + 12_345) >>> 0;
    return Math.max(0, Math.min(255, value + ((state >>> 16) % 17) - 8));
  };
  for (let index = 0; index < large.pixels.length; index++) {
    const x = Math.floor((((index % large.width) + 0.5) * image.width) / large.width);
    const y = Math.floor(((Math.floor(index / large.width) + 0.5) * image.height) / large.height);
    const color = image.pixels[y * image.width + x];
    large.pixels[index] = rgba(
      jitter(redOf(color)),
      jitter(greenOf(color)),
      jitter(blueOf(color)),
      alphaOf(color),
    );
  }
  return large;
}

const homeOf = () => ({ path: "painting.toml", exists: false });
const taken = (subject, picture, address) =>
  takeIn(subject, pictureToIncoming(subject, picture, "", address, false), { homeOf });

test.each([
  ["as exported", 200, (picture) => picture],
  ["at 7.3× with noise", 40, (picture, seed) => enlargedWithNoise(picture, 7.3, seed)],
])("any frame of the cast, %s, comes back unchanged", (_, numRuns, spoil) => {
  const property = fc.property(fc.nat(), fc.nat(), (who, which) => {
    const subject = cast[who % cast.length];
    const steps = stepsOf(subject.character);
    const { address } = steps[which % steps.length];
    const picture = spoil(rowsToPicture(subject, rowsAt(subject, address, ""), 1), which);
    expect(taken(subject, picture, address)).toEqual([
      { address, status: "unchanged", changes: [], reasons: [] },
    ]);
  });
  fc.assert(property, { seed: 3, numRuns });
});

test("one edit survives 7.3× and noise, alone", () => {
  const [courier] = cast;
  const picture = rowsToPicture(courier, rowsAt(courier, "idle/down/0", ""), 1);
  const { x, y } = courier.character.pivot;
  picture.pixels[(y - 14) * picture.width + x - 2] = hexToRgba("#e0379a");
  expect(taken(courier, enlargedWithNoise(picture, 7.3, 1), "idle/down/0")[0].changes).toMatchObject([
    { role: { color: hexToRgba("#e0379a") } },
  ]);
});

test("a pixel painted on the courier shows on its colourway, in that one's colours, and no other frame changes", async () => {
  const path = scratch({ "lime.toml": 'extends = "courier"\npalette.hair = "#a8f040"' });
  const unpainted = await loadSubject(path("lime.toml"), new Loader());
  const shared = ["--paintings", path("paintings")];
  await spriteskin("paint", "export", "courier", "walk/down/2", "--out", path("walk--down--2.png"));
  const picture = await readImage(path("walk--down--2.png"));
  const { x, y } = cast[0].character.pivot;
  picture.pixels[(y - 14) * picture.width + x - 2] = cast[0].outfit.recipe.palette
    .get("hair")
    .slots.get("base");
  writePng(path("walk--down--2.png"), picture);
  await spriteskin("paint", "import", "courier", path("walk--down--2.png"), ...shared);

  const painted = await loadSubject(path("lime.toml"), new Loader({ paintings: path("paintings") }));
  expect(diffCharacters(unpainted.character, painted.character).frames).toEqual([
    { address: "walk/down/2", status: "changed", pixels: 1 },
  ]);
  const answer = (
    await spriteskin(
      "query",
      path("lime.toml"),
      "--explain",
      "walk/down/2",
      `${x - 2},${y - 14}`,
      ...shared,
      "--json",
    )
  ).json();
  expect(answer).toMatchObject({
    by: "painting",
    material: "hair.base",
    color: "#a8f040",
    file: path("paintings/walk--down--2--courier.toml"),
  });
});
