/// <reference lib="dom" preserve="true" />
import type { SheetFrame, SheetJson } from "../export/sheet-json.ts";
import type { Point } from "../pixels/geometry.ts";
import type { Facing } from "../template/facing.ts";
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
 * Pixels a second across and down the screen, at which the feet do not slide. Zero for what stays in place.
 * @example hero.x += (velocityOf(sheet.json, "walk", facing).x * ms) / 1000;
 */
export function velocityOf(json: SheetJson, animation: string, facing: Facing): Point {
  checkName(json, "animation", animation, Object.keys(json.anims));
  checkName(json, "facing", facing, Object.keys(json.anims[animation]));
  const [x, y] = json.playback[animation].velocity?.[facing] ?? [0, 0];
  return { x, y };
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
