import { join } from "node:path";
import { sum } from "../../src/base/statistics.ts";
import { standingViews } from "../../src/mockup/candidate/standing.ts";
import { mainColors } from "../../src/mockup/fitting/colors.ts";
import { drawnPositions, overlayOf } from "../../src/mockup/score/overlay.ts";
import { ceiling, matchView, similarityOf, tallyCosts } from "../../src/mockup/score/similarity.ts";
import { snapPicture } from "../../src/mockup/snap/snap.ts";
import { type MockupView, viewsOf } from "../../src/mockup/views.ts";
import { cropImage, type Image } from "../../src/pixels/image.ts";
import type { Outfit } from "../../src/skin/compile.ts";
import { dress } from "../../src/skin/dress.ts";
import { frameImage } from "../../src/skin/picture.ts";
import type { Facing } from "../../src/template/facing.ts";
import { stepsOf } from "../../src/template/steps.ts";
import { decode, degrade, trimmed } from "../support/mockups.ts";

const LPC_CELL = 64;
const LPC_SCORED_ROWS = 20;
const LPC_WALK_ROWS = [8, 9, 10, 11];

/** An outfit's eight standing views, as they come back from a blurred, off-grid JPEG. */
export async function degradedViews(outfit: Outfit, pitch: number, seed: number): Promise<MockupView[]> {
  const figures = standingViews(outfit).map(({ image }) => image);
  const picture = await decode(await degrade(figures, { pitch, seed, layout: "grid" }));
  return viewsOf(snapPicture(picture, "mockup").figures, undefined, "mockup");
}

/** An outfit's standing views, pixel for pixel. */
export function cleanViews(outfit: Outfit, facings: readonly Facing[]): MockupView[] {
  return standingViews(outfit, facings).map(({ facing, image }) => ({ facing, image: trimmed(image) }));
}

export function meanSimilarity(outfit: Outfit, views: readonly MockupView[]): number {
  const renders = standingViews(
    outfit,
    views.map(({ facing }) => facing),
  );
  return sum(views.map(({ image }, view) => matchView(renders[view].image, image).similarity)) / views.length;
}

/** What the views score against themselves in their own best 32 colours. */
export function bestPaletteScore(views: readonly MockupView[]): number {
  const colors = mainColors(
    views.flatMap(({ image }) => [...image.pixels]),
    32,
  );
  return sum(views.map(({ image }) => ceiling(image, colors))) / views.length;
}

/** Similarity without shifts to the artists' own sheet, for each frame that a standing mockup does not show. */
export function unseenFrameScores(outfit: Outfit, sheet: Image): number[] {
  const character = dress(outfit, { name: "", keepCell: true });
  const cells = new Map<string, number>();
  for (const { step } of stepsOf(character)) {
    const { source } = step;
    if (!source || source.y >= LPC_SCORED_ROWS * LPC_CELL) continue;
    if (source.x === 0 && LPC_WALK_ROWS.includes(source.y / LPC_CELL)) continue;
    const drawn = cropImage(sheet, { ...source, width: LPC_CELL, height: LPC_CELL });
    const overlay = overlayOf(cropImage(frameImage(character, step.frame), { ...drawn, x: 0, y: 0 }), drawn);
    cells.set(`${source.x} ${source.y}`, similarityOf(tallyCosts(overlay, drawnPositions(overlay))));
  }
  return [...cells.values()];
}

/** The command line that makes the Liberated Pixel Cup template, with the answer key as its labels. */
export function lpcImport(corpus: string, out: string): string[] {
  const [body, keys] = ["body.png", "answer-key.png"].map((name) => join(corpus, "lpc", name));
  return ["import", body, "--layout", "lpc", "--keys", keys, "--out", out];
}
