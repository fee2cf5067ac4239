import { describe, expect, test } from "vitest";
import { sum } from "../../src/base/statistics.ts";
import { fitPicture, Loader, readImage } from "../../src/hosts/node/index.ts";
import { lpcImport, unseenFrameScores } from "../fit/scores.ts";
import { scratch, spriteskin } from "../support/cli.ts";
import { corpusPath, hasCorpus } from "../support/corpus.ts";

describe.skipIf(!hasCorpus)("fitting other people's mockups", () => {
  test("the two LPC mockups score 0.93 on the 168 frames that they do not show", async () => {
    const path = scratch();
    await spriteskin(...lpcImport(corpusPath(), path("lpc")));
    const scores: number[] = [];
    for (const name of ["villager", "soldier"]) {
      const { file } = await fitPicture(corpusPath("lpc", `${name}-mockup.jpg`), {
        out: path(name),
        template: path("lpc"),
      });
      scores.push(
        ...unseenFrameScores(
          await new Loader().load(file),
          await readImage(corpusPath("lpc", `${name}.png`)),
        ),
      );
    }
    expect(scores).toHaveLength(2 * 168);
    expect(sum(scores) / scores.length).toBeGreaterThan(0.93);
  });

  test("a cap of the background's colour leaves a head that is whole, and has a face", async () => {
    const { recipe } = await fitPicture(corpusPath("faults", "pale-cap.png"), { out: scratch()("hero") });
    const head = /on = "head".*?grids\.down = """\n(.*?)"""/s.exec(recipe)?.[1] ?? "";
    const rows = head.trim().split("\n");
    expect(rows.filter((row) => /\w\.+\w/.test(row))).toEqual([]);
    // Skin, an eye, skin, an eye of the same colour, and skin.
    expect(rows.slice(rows.length / 2).some((row) => /(\w)\1(?!\1)(\w)\1{2,}\2\1\1/.test(row))).toBe(true);
  });

  test.each([
    [
      "knight-front",
      ["down_side"],
      [/round-shield/, /pauldrons/, /cape|cloak/, /\[head\.grids\]|on = "head"/],
    ],
    ["boy", ["down_side_l"], [/^hair = /m, /^top = /m]],
    [
      "witch-turnaround",
      ["down", "side_l", "up", "up"],
      [/wizard-hat/, /long-skirt|robe|dress|habit|# A skirt/],
    ],
  ])("%s is read as %j", async (name, facings, features) => {
    const fit = await fitPicture(corpusPath("mockups", `${name}.png`), { out: scratch()("hero") });
    expect(fit.facings).toEqual(facings);
    for (const feature of features) expect(fit.recipe).toMatch(feature);
  });
});
