import fc from "fast-check";
import { expect, test } from "vitest";
import { HeadTracker } from "../../src/import/head/head-tracker.ts";
import { type BytePlane, cropPlane } from "../../src/import/planes.ts";
import { Tone } from "../../src/template/tone.ts";

function planes(width: number, height: number): fc.Arbitrary<BytePlane> {
  const tones = fc.constantFrom(Tone.none, Tone.base, Tone.shade, Tone.ink);
  const cells = fc.array(tones, { minLength: width * height, maxLength: width * height });
  return cells.map((values) => ({ width, height, values: Uint8Array.from(values) }));
}

/** The score as specified, with no shortcuts. */
function scoreOf(shape: BytePlane, window: BytePlane): number {
  const pairs = [...shape.values].map((tone, index) => [tone, window.values[index]]);
  const share = (among: number[][], agree: (wanted: number, found: number) => boolean): number =>
    among.filter(([wanted, found]) => agree(wanted, found)).length / among.length;
  const drawn = pairs.filter(([wanted]) => wanted !== Tone.none);
  return (
    0.4 * share(pairs, (wanted, found) => (wanted === Tone.none) === (found === Tone.none)) +
    0.3 * share(pairs, (wanted, found) => (wanted === Tone.ink) === (found === Tone.ink)) +
    0.3 * share(drawn, (wanted, found) => wanted === found)
  );
}

test("the head lands on the first best place in row-major order", () => {
  const shapes = planes(3, 2).filter(({ values }) => values.some((tone) => tone !== Tone.none));
  fc.assert(
    fc.property(shapes, planes(8, 7), (shape, figure) => {
      const places = Array.from({ length: 36 }, (_, index) => ({ x: index % 6, y: Math.floor(index / 6) }));
      const scores = places.map((place) =>
        scoreOf(shape, cropPlane(figure, { ...place, width: 3, height: 2 })),
      );
      const best = scores.findIndex((score) => score > Math.max(...scores) - 1e-9);

      const tracker = new HeadTracker(new Map([["down", { ...shape, facing: "down", skullRows: 2 }]]));
      const { head, score } = tracker.track(figure, { name: "walk", aliases: [] }, "down");
      expect(head).toMatchObject(places[best]);
      expect(score).toBeCloseTo(scores[best]);
    }),
    { seed: 1 },
  );
});
