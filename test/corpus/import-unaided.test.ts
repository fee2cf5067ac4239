import { describe, expect, test } from "vitest";
import { nodeHost } from "../../src/hosts/node/node-host.ts";
import { stripsOf } from "../../src/import/source/strips.ts";
import { readSource } from "../../src/project/import/source.ts";
import { FACINGS } from "../../src/template/facing.ts";
import { scratch } from "../support/cli.ts";
import { corpusPath, hasCorpus } from "../support/corpus.ts";

async function read(file: string, layout?: string) {
  const { source } = await readSource(nodeHost, { source: corpusPath(file), out: scratch()("out"), layout });
  const strips = source.animations.flatMap((animation) =>
    stripsOf(animation).map(([direction, strip]) => [`${animation.name}/${direction}`, strip.frames]),
  );
  return { ...source, cell: source.grid.cell, strips: Object.fromEntries(strips) };
}

const rowsOf = (name: string, facings: readonly string[], step: number, first: readonly number[]) =>
  Object.fromEntries(
    facings.map((facing, row) => [`${name}/${facing}`, first.map((number) => number + row * step)]),
  );

describe.skipIf(!hasCorpus)("artists' sheets with no layout", () => {
  test.each([
    [
      "templates/puny-base.png",
      [32, 32],
      { ...rowsOf("idle", FACINGS, 24, [0, 1]), ...rowsOf("walk", FACINGS, 24, [2, 3]) },
    ],
    ["templates/armm-npc.png", [16, 32], rowsOf("walk", ["down", "side", "up", "side_l"], 4, [0, 1, 2, 3])],
    [
      "lpc/body.png",
      [64, 64],
      rowsOf("slash", ["up", "side_l", "down", "side"], 13, [156, 157, 158, 159, 160, 161]),
    ],
    [
      "templates/eris/16x32 All Animations-Sheet.png",
      [32, 32],
      rowsOf("walk", FACINGS.slice(0, 5), 4, [70, 71, 72, 73]),
    ],
  ])("%s", async (file, cell, strips) => {
    expect(await read(file)).toMatchObject({ cell, strips, doubts: [] });
  });

  test.each(["rpgmaker", undefined])("RPG Maker sheets, with the layout %s", async (layout) => {
    expect((await read("faults/rpgmaker-2000.png", layout)).strips).toMatchObject(
      rowsOf("walk", ["up", "side", "down", "side_l"], 12, [0, 1, 2, 1]),
    );
    expect(await read("faults/enlarged-2x.png", layout)).toMatchObject({ cell: [24, 32], scale: 2 });
  });

  test.each(["walk.gif", "atlas.json", "frames"])("%s is a walk of four frames", async (file) => {
    const { strips, animations } = await read(`faults/${file}`);
    expect([strips, animations[0].facings.down?.ms]).toEqual([
      { "walk/down": [0, 1, 2, 3] },
      file === "walk.gif" ? 150 : 100,
    ]);
  });

  test("awkward Aseprite files", async () => {
    expect(Object.keys((await read("faults/jump-up-tag.aseprite")).strips)).toEqual([
      "idle/side",
      "run/side",
      "jump_up/side",
      "jump_down/side",
    ]);
    expect(await read("faults/repeat-count.aseprite")).toMatchObject({
      animations: [{ loop: true }],
      strips: { "walk/side": [8, 9, 10, 11] },
      decisions: [expect.stringContaining("conflicts")],
    });
    expect((await read("faults/wide-pixels.aseprite")).decisions).toEqual([expect.stringContaining("2:1")]);
  });
});
