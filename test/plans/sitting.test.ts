import { expect, test } from "vitest";
import { bundledCoatNames, Loader, readImage, writePng } from "../../src/hosts/node/index.ts";
import { nodeHost } from "../../src/hosts/node/node-host.ts";
import { dress, emptyReport, stepsOf } from "../../src/index.ts";
import { hexToRgba } from "../../src/pixels/color.ts";
import { indexIn } from "../../src/pixels/geometry.ts";
import { bundledRecipePath } from "../../src/project/loading/recipes.ts";
import { rampOfRole } from "../../src/skin/painting/roles.ts";
import { scratch, spriteskin } from "../support/cli.ts";
import { bakedFiles, cutDown } from "./cut-down.ts";

const FUR = "#b0a090";

test("one painted sitting pose shows in every cat coat, in that coat's colours and markings", async () => {
  const sitting = cutDown("cat", { sit: 1 }, ["side"]);
  const path = scratch({
    ...bakedFiles(sitting),
    "plain.toml": `template = "animal"\npalette.fur = "${FUR}"\nparts.figure = "fur"`,
  });
  const file = path("sit--side--0.png");
  await spriteskin("paint", "export", path("plain.toml"), "sit/side/0", "--out", file);

  // A forepaw held out: a bar of fur from the chest, four pixels past it.
  const picture = await readImage(file);
  const { width, pixels } = picture;
  const y = sitting.pivot.y - 4;
  const edge = pixels.subarray(y * width, (y + 1) * width).findLastIndex(Boolean);
  pixels.fill(hexToRgba(FUR), y * width + edge, y * width + edge + 5);
  writePng(file, picture);
  const flags = ["--for", "cat", "--whole", "--paintings", path("shared")];
  expect((await spriteskin("paint", "import", path("plain.toml"), file, ...flags)).stderr).toBe("");

  const loader = new Loader({ paintings: path("shared") });
  const pawColors = new Set();
  let cats = 0;
  for (const name of bundledCoatNames()) {
    if (!/^template = "cat"|^extends/m.test(loader.read(bundledRecipePath(nodeHost, name)).text)) continue;
    const report = emptyReport();
    const outfit = await loader.load(bundledRecipePath(nodeHost, name), report);
    if (outfit.template.name !== "cat") continue;
    cats++;
    expect(report.warnings, name).toEqual([]);
    const character = dress({ ...outfit, template: sitting }, { name });
    const { frame } = stepsOf(character)[0].step;
    const materialAt = (one, x, row) => character.materials[one.material[indexIn(one, x, row)] ?? 0];

    expect(materialAt(frame.unpainted, edge + 3, y).color, name).toBe(0);
    const paw = materialAt(frame, edge + 3, y);
    const coatRamps = (one) =>
      new Set(
        [...one.material]
          .map((material) => character.materials[material].name)
          .filter((role) => /\.(base|shade|light|highlight)$/.test(role))
          .map(rampOfRole),
      );
    expect(coatRamps(frame.unpainted), name).toContain(rampOfRole(paw.name));
    pawColors.add(paw.color);

    // The whole frame was replaced, and yet each stripe and bib is where it was.
    const fill = [...sitting.animations[0].strips[0].steps[0].frame.tone.entries()].filter(
      ([, tone]) => tone === 1,
    );
    const rampsOf = (one) =>
      fill.map(([index]) =>
        rampOfRole(materialAt(one, index % sitting.width, Math.floor(index / sitting.width)).name),
      );
    expect(rampsOf(frame), name).toEqual(rampsOf(frame.unpainted));
  }
  expect(cats).toBeGreaterThan(12);
  expect(pawColors.size).toBeGreaterThan(6);
});
