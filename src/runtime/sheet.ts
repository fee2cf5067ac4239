/// <reference lib="dom" preserve="true" />
import { sum } from "../base/statistics.ts";
import { nearestTo } from "../export/nearest-facing.ts";
import type { SheetFrame, SheetJson } from "../export/sheet-json.ts";
import { clamp, type Point } from "../pixels/geometry.ts";
import type { Direction, Facing } from "../template/facing.ts";
import { download } from "./download.ts";
import { checkName } from "./kit.ts";

/** What the engines' adapters take: dressed in the game, or built beforehand and loaded. */
export interface Sheet {
  /** As `sheet.json` has it. */
  readonly json: SheetJson;
  readonly width: number;
  readonly height: number;
  /** Gives a canvas the sheet's size and picture. */
  drawOn(canvas: HTMLCanvasElement): void;
}

/** A built sheet, as importing `recipe.toml?sheet` gives it. */
export interface SheetFiles {
  readonly json: SheetJson;
  readonly url: string;
  readonly normalUrl: string;
  /** Only when something glows. */
  readonly emissiveUrl?: string;
}

/** One animation in one facing. */
export interface NamedStrip {
  /** As in `walk/side`. */
  readonly name: string;
  readonly loop: boolean;
  /** Each is named by its address, as in `walk/side/2`. */
  readonly frames: readonly (SheetFrame & { readonly name: string })[];
}

export async function loadSheet({ json, url }: Pick<SheetFiles, "json" | "url">): Promise<Sheet> {
  const picture = await (await download(url)).blob();
  const image = await createImageBitmap(picture, { colorSpaceConversion: "none" });
  const { width, height } = image;
  return { json, width, height, drawOn: (canvas) => blankContext(canvas, image).drawImage(image, 0, 0) };
}

/**
 * Pixels a second across and down the screen, at which the feet do not slide. Zero for what stays in place,
 * and for what travels only once, which takes `travelOf`.
 * @example hero.x += (velocityOf(sheet.json, "walk", facing).x * ms) / 1000;
 */
export function velocityOf(json: SheetJson, animation: string, facing: Direction): Point {
  checkName(json, "animation", animation, Object.keys(json.anims));
  checkName(json, "facing", facing, Object.keys(json.anims[animation]));
  const [x, y] = json.playback[animation].velocity?.[facing as Facing] ?? [0, 0];
  return { x, y };
}

/**
 * How far a figure moves between two moments of an animation, each in ms from its start. The steps of a roll then add
 * up to its whole length at any frame rate.
 * @example hero.x += travelOf(sheet.json, "roll", facing, time, time + ms).x;
 */
export function travelOf(
  json: SheetJson,
  animation: string,
  facing: Direction,
  from: number,
  to: number,
): Point {
  const velocity = velocityOf(json, animation, facing);
  const frames = json.anims[animation][facing];
  const length = sum(frames.map(({ ms }) => ms));
  const coveredBy = (time: number, axis: 0 | 1): number => {
    const laps = json.playback[animation].loop ? Math.floor(time / length) : 0;
    let left = time - laps * length;
    if (!frames.some(({ travel }) => travel))
      return ((axis ? velocity.y : velocity.x) * (laps * length + Math.min(left, length))) / 1000;
    let covered = 0;
    for (const { ms, travel } of frames) {
      covered += (travel?.[axis] ?? 0) * (laps + clamp(left / ms, 0, 1));
      left -= ms;
    }
    return covered;
  };
  return { x: coveredBy(to, 0) - coveredBy(from, 0), y: coveredBy(to, 1) - coveredBy(from, 1) };
}

/** The facing itself if an animation has it, or else the nearest that it has: `climb` is seen only from behind. */
export function nearestFacing(json: SheetJson, animation: string, facing: Facing): Direction {
  checkName(json, "animation", animation, Object.keys(json.anims));
  const strips = Object.keys(json.anims[animation]).map((name) => ({ direction: name as Direction }));
  return nearestTo(facing, strips).direction;
}

export function stripsOf({ anims, playback }: SheetJson): NamedStrip[] {
  return Object.entries(anims).flatMap(([animation, byFacing]) =>
    Object.entries(byFacing).map(([facing, frames]) => {
      const name = `${animation}/${facing}`;
      const named = frames.map((frame, position) => ({ ...frame, name: `${name}/${position}` }));
      return { name, loop: playback[animation].loop, frames: named };
    }),
  );
}

/** Sets a canvas's size, which also clears it. */
export function blankContext(
  canvas: HTMLCanvasElement,
  { width, height }: Pick<Sheet, "width" | "height">,
): CanvasRenderingContext2D {
  canvas.width = width;
  canvas.height = height;
  const context = canvas.getContext("2d");
  if (!context) throw new Error("a sheet cannot be drawn on a canvas that is used for WebGL");
  return context;
}
