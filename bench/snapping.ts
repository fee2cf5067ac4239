import { join } from "node:path";
import { bundledCharacterNames, readImage } from "../src/hosts/node/index.ts";
import { snapPicture } from "../src/mockup/snap/snap.ts";
import type { Image } from "../src/pixels/image.ts";
import { castViews } from "../test/snap/figures.ts";
import { decode, degrade, GREY, lpcStandingFrames, MAGENTA, recovery } from "../test/support/mockups.ts";
import { type Figure, medianMs } from "./measure.ts";

const PITCHES = [5, 5.6, 6.4, 7.3, 8, 9.5, 11.2, 13.4, 16];
const SMALL_PITCHES = [2.5, 3, 4];
const LAYOUTS = ["row", "column", "grid"] as const;

/** How much of a figure comes back from a degraded picture of it. */
export async function snapping(corpus: string | undefined): Promise<Figure[]> {
  const figures: Figure[] = [];
  if (corpus) {
    const people: Image[][] = [];
    for (const name of ["villager", "soldier"]) {
      const views = lpcStandingFrames(await readImage(join(corpus, "lpc", `${name}.png`)));
      const mockup = await readImage(join(corpus, "lpc", `${name}-mockup.jpg`));
      const recovered = recovery(views, snapPicture(mockup, name).figures);
      const ms = medianMs(() => snapPicture(mockup, name), 3);
      figures.push([`${name}-mockup.jpg`, `${recovered.toFixed(3)} in ${ms.toFixed(0)} ms`]);
      people.push(views);
    }
    for (const pitch of [...SMALL_PITCHES, ...PITCHES]) {
      figures.push([
        `fresh LPC mockups, pitch ${pitch}`,
        await freshRecovery([...people, ...people], [pitch]),
      ]);
    }
  }
  const cast = await Promise.all(bundledCharacterNames().map((name) => castViews(name)));
  figures.push(["the bundled cast, pitches 5 to 16", await freshRecovery(cast, PITCHES)]);
  return figures;
}

/** Each subject at each pitch: the first half of the subjects on grey and the rest on magenta. */
async function freshRecovery(subjects: Image[][], pitches: number[]): Promise<string> {
  const scores: number[] = [];
  for (const pitch of pitches) {
    for (const [index, views] of subjects.entries()) {
      const seed = Math.round(pitch * 100) + index;
      const background = index < subjects.length / 2 ? GREY : MAGENTA;
      const bytes = await degrade(views, { pitch, seed, background, layout: LAYOUTS[seed % LAYOUTS.length] });
      scores.push(recovery(views, snapPicture(await decode(bytes), "mockup").figures));
    }
  }
  const mean = scores.reduce((sum, score) => sum + score) / scores.length;
  return `${mean.toFixed(3)}, worst of ${scores.length} ${Math.min(...scores).toFixed(3)}`;
}
