import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { coherenceOfParts, coherenceParts } from "../../src/mockup/score/coherence.ts";
import { LiveScore } from "../../src/mockup/score/live-score.ts";
import { overlayIndex, trimmed } from "../../src/mockup/score/overlay.ts";
import { ceiling, matchView, similarityAsLaid } from "../../src/mockup/score/similarity.ts";
import { EQUAL_WEIGHTS, totalOf } from "../../src/mockup/score/total.ts";
import { rescaleViews, viewsOf } from "../../src/mockup/views.ts";
import { hexToRgba, rgba } from "../../src/pixels/color.ts";
import { createImage, type Image } from "../../src/pixels/image.ts";
import { enlarge } from "../support/mockups.ts";
import { merged, shuffled, speckled } from "./damage.ts";
import { areaOf, COLORS, figure } from "./figure.ts";
import { plainSimilarity } from "./plain-similarity.ts";

const similarity = (render: Image, view: Image): number => matchView(render, view).similarity;
const coherence = (render: Image, view: Image): number =>
  coherenceOfParts(coherenceParts(matchView(render, view).overlay));

const MOCKUP = trimmed(figure());

const color = fc.constantFrom(0, 0, rgba(200, 40, 40), rgba(180, 60, 50), rgba(30, 30, 60), rgba(90, 60, 60));
const picture = fc
  .tuple(fc.integer({ min: 1, max: 9 }), fc.integer({ min: 1, max: 9 }))
  .chain(([width, height]) =>
    fc
      .array(color, { minLength: width * height, maxLength: width * height })
      .map((colors): Image => ({ width, height, pixels: Uint32Array.from(colors) })),
  )
  .filter(({ pixels }) => pixels.some(Boolean));

function scoresOf(render: Image): { similarity: number; coherence: number; total: number } {
  const measures = {
    similarity: similarity(render, MOCKUP),
    coherence: coherence(render, MOCKUP),
    review: null,
  };
  return { ...measures, total: totalOf(measures, EQUAL_WEIGHTS) };
}

describe("similarity", () => {
  it("equals the formula written out plainly, clipping included", () => {
    fc.assert(
      fc.property(picture, picture, (render, view) => {
        expect(similarity(render, view)).toBeCloseTo(plainSimilarity(render, view), 10);
      }),
      { numRuns: 300, seed: 1 },
    );
  });

  it("is 1 for the mockup itself, as are the others", () => {
    expect(scoresOf(figure())).toMatchObject({ similarity: 1, coherence: 1, total: 1 });
  });

  it("has a ceiling of 1 only when the palette has every colour", () => {
    const colors = Object.values(COLORS).map(hexToRgba);
    expect(ceiling(MOCKUP, colors)).toBe(1);
    expect(
      ceiling(
        MOCKUP,
        colors.filter((one) => one !== hexToRgba(COLORS.a)),
      ),
    ).toBeLessThan(0.95);
  });
});

describe("damage that raises similarity lowers coherence and the total", () => {
  const torso = areaOf("ab");
  const wrongShirt = figure({ a: "#3060c0", b: "#40a060" });
  const nearShirt = figure({ a: "#b83848", b: "#e4e0d0" });
  const upsideDownShirt = figure({ a: COLORS.b, b: COLORS.a });
  const blackInseam = figure({ "|": "#000000" });

  it.each([
    ...[2, 3, 4].flatMap((spacing): [string, Image, Image][] => [
      [`speckle every ${spacing} pixels`, wrongShirt, speckled(wrongShirt, torso, figure(), spacing)],
      [`faint speckle every ${spacing} pixels`, nearShirt, speckled(nearShirt, torso, figure(), spacing)],
    ]),
    ["merged legs", blackInseam, merged(blackInseam, areaOf("t"), hexToRgba(COLORS.t))],
    ["a shuffled torso", upsideDownShirt, shuffled(upsideDownShirt, torso, 1)],
  ])("%s", (_name, whole, damaged) => {
    const [before, after] = [whole, damaged].map(scoresOf);
    expect(after.similarity).toBeGreaterThan(before.similarity);
    expect(after.coherence).toBeLessThan(before.coherence);
    expect(after.total).toBeLessThan(before.total);
  });
});

it("does not ask a render to copy a mockup's specks", () => {
  const noisy = trimmed(speckled(figure(), areaOf("a"), figure({ a: "#20f020" }), 3));
  expect(similarity(figure(), noisy)).toBeLessThan(1);
  expect(coherence(figure(), noisy)).toBeGreaterThan(0.99);
});

it("recounts a patch to the same total as counting everything", () => {
  const dab = fc.record({ x: fc.nat(31), y: fc.nat(31), color });
  const strokes = fc.array(fc.uniqueArray(dab, { selector: ({ x, y }) => y * 32 + x, maxLength: 30 }), {
    maxLength: 4,
  });
  fc.assert(
    fc.property(strokes, (all) => {
      const live = new LiveScore(matchView(figure({ a: "#a83060" }), MOCKUP).overlay, EQUAL_WEIGHTS);
      for (const dabs of all) {
        const patch = live.select(dabs.map(({ x, y }) => overlayIndex(live.overlay, x, y)));
        const colors = dabs.map((one) => one.color);
        const promised = live.total + live.gain(patch, colors);
        live.paint(patch, colors);
        const afresh = (similarityAsLaid(live.overlay) + coherenceOfParts(coherenceParts(live.overlay))) / 2;
        expect(promised).toBeCloseTo(afresh, 9);
        expect(live.total).toBeCloseTo(afresh, 9);
      }
    }),
    { numRuns: 60, seed: 1 },
  );
});

it("weighs only the measures that exist", () => {
  const weights = { similarity: 3, coherence: 1, review: 4 };
  expect(totalOf({ similarity: 1, coherence: 0, review: null }, weights)).toBe(0.75);
  expect(totalOf({ similarity: 1, coherence: 0, review: 0 }, weights)).toBe(0.375);
});

describe("views", () => {
  const figures = (count: number): Image[] => Array.from({ length: count }, () => createImage(5, 9, 1));
  const facings = (count: number, names?: string[]): string =>
    viewsOf(figures(count), names, "m.png")
      .map(({ facing }) => facing)
      .join();

  it("get the usual facings for their number, or those named", () => {
    expect(facings(1)).toBe("down");
    expect(facings(3)).toBe("down,side,up");
    expect(facings(4)).toBe("down,side,up,side_l");
    expect(facings(5)).toBe("down,down_side,side,up_side,up");
    expect(facings(8)).toBe("down,down_side,side,up_side,up,up_side_l,side_l,down_side_l");
    expect(facings(2, ["up", "down"])).toBe("up,down");
  });

  it("in a wrong number get a message that says what was found", () => {
    expect(() => facings(2)).toThrow(/m.png: found 2 figures \(5×9, 5×9\).*--views down,down_side/);
    expect(() => facings(3, ["down"])).toThrow(/found 3 figures.*--views names 1/);
    expect(() => facings(12)).toThrow(/found 12 figures.*at most 8/);
    expect(() => facings(0)).toThrow(/found no figures/);
    expect(() => facings(1, ["dwon"])).toThrow(/did you mean `down`/);
    expect(() => facings(2, ["up", "up"])).toThrow(/named twice/);
  });

  it.each([2, 3, 1.6])("reduced from %f times their size keep their colours and outline", (factor) => {
    const { views, notes } = rescaleViews(
      [{ facing: "down", image: enlarge(MOCKUP, factor) }],
      MOCKUP.height,
    );
    const { width, pixels } = views[0].image;
    const isRim = (index: number): boolean =>
      index % width === 0 ||
      index % width === width - 1 ||
      [-1, 1, -width, width].some((step) => !pixels[index + step]);
    expect(notes[0]).toMatch(/reduced to 26/);
    expect(new Set(pixels)).toEqual(new Set(MOCKUP.pixels));
    expect(new Set(pixels.filter((one, index) => one !== 0 && isRim(index)))).toEqual(
      new Set([hexToRgba(COLORS["#"])]),
    );
    expect(similarity(figure(), views[0].image)).toBeGreaterThan(0.98);
  });
});
