import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import type { SheetFrame, SheetJson } from "../../src/export/sheet-json.ts";
import { readImage } from "../../src/hosts/node/index.ts";
import { createImage, cropImage, drawImage, type Image } from "../../src/pixels/image.ts";
import { spriteskin } from "../support/cli.ts";

export const AWKWARD_NAME = 'a"<b>&/../é';
/** As much of it as a folder can be called. */
export const AWKWARD_FOLDER = process.platform === "win32" ? "a'(b)&.é" : 'a"<b>&.é';
export const AWKWARD_RECIPE = {
  [`${AWKWARD_FOLDER}/recipe.toml`]: `name = '${AWKWARD_NAME}'\nextends = "knight"`,
};

/** One animation that loops, and one that plays once, with uneven timing and a hit. */
export const FEW_CLIPS = ["--anims", "walk,slash", "--facings", "down,side"];

export interface BuiltClip {
  readonly animation: string;
  readonly facing: string;
  readonly loop: boolean;
  readonly frames: readonly (SheetFrame & { readonly image: Image })[];
}

export interface BuiltSheet {
  readonly json: SheetJson;
  readonly clips: readonly BuiltClip[];
}

/** Runs `build`, which must succeed, and returns its warnings. */
export async function build(...args: string[]): Promise<string> {
  const { code, stderr } = await spriteskin("build", ...args);
  expect(code, stderr).toBe(0);
  return stderr;
}

/** A character's folder, read by way of `sheet.json` alone, with each frame as a whole cell. */
export async function readSheet(folder: string, picture = "sheet.png"): Promise<BuiltSheet> {
  const json: SheetJson = JSON.parse(readFileSync(join(folder, "sheet.json"), "utf8"));
  const sheet = await readImage(join(folder, picture));
  const cellOf = ({ x, y, trim }: SheetFrame): Image => {
    const [left, top, width, height] = trim ?? [0, 0, json.frame_w, json.frame_h];
    const cell = createImage(json.frame_w, json.frame_h);
    drawImage(cell, cropImage(sheet, { x, y, width, height }), { x: left, y: top });
    return cell;
  };
  const clips = Object.entries(json.anims).flatMap(([animation, facings]) =>
    Object.entries(facings).map(([facing, frames]) => ({
      animation,
      facing,
      loop: json.playback[animation].loop,
      frames: frames.map((frame) => ({ ...frame, image: cellOf(frame) })),
    })),
  );
  return { json, clips };
}

/** How many pixels differ. Far quicker than `toEqual`, and its failures are readable. */
export function differences(actual: Image, expected: Image): number {
  expect([actual.width, actual.height]).toEqual([expected.width, expected.height]);
  return actual.pixels.filter((color, index) => color !== expected.pixels[index]).length;
}
