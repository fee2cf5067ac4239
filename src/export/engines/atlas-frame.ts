import type { Point } from "../../pixels/geometry.ts";
import type { ScreenStep } from "../../template/camera.ts";
import type { Marks } from "../marks.ts";
import type { ArrangedSheet, Shot } from "../sheet/sheet.ts";
import { SHEET_FILES } from "../sheet-json.ts";
import { travelOfStep } from "../velocity.ts";

interface AtlasSize {
  readonly w: number;
  readonly h: number;
}

/** A frame as TexturePacker and Aseprite write it, and as Phaser and PixiJS read it, with our marks added. */
export interface AtlasFrame extends Marks {
  readonly frame: Point & AtlasSize;
  readonly rotated: false;
  readonly trimmed: boolean;
  readonly spriteSourceSize: Point & AtlasSize;
  readonly sourceSize: AtlasSize;
  readonly duration: number;
  /** The foot pivot, from 0 to 1 across the untrimmed cell. */
  readonly anchor: Point;
  readonly events: readonly string[];
  readonly travel?: ScreenStep;
}

export interface AtlasMeta {
  readonly app: string;
  readonly image: string;
  readonly format: string;
  readonly size: AtlasSize;
  readonly scale: string;
  readonly normalMap: string;
  readonly emissiveMap?: string;
  readonly credit?: string;
}

export function atlasFrame(sheet: ArrangedSheet, { step, region, trim, marks }: Shot): AtlasFrame {
  const { cell, pivot, isPacked } = sheet;
  const size = { w: region.width, h: region.height };
  return {
    frame: { x: region.x, y: region.y, ...size },
    rotated: false,
    trimmed: isPacked,
    spriteSourceSize: { ...trim, ...size },
    sourceSize: { w: cell.width, h: cell.height },
    duration: step.ms,
    anchor: { x: pivot.x / cell.width, y: pivot.y / cell.height },
    events: step.events,
    travel: travelOfStep(sheet, step),
    ...marks,
  };
}

export function atlasMeta({ width, height, character }: ArrangedSheet): AtlasMeta {
  return {
    app: "spriteskin",
    image: SHEET_FILES.color,
    format: "RGBA8888",
    size: { w: width, h: height },
    // PixiJS reads this as a resolution, and would shrink an enlarged sheet back.
    scale: "1",
    normalMap: SHEET_FILES.normal,
    emissiveMap: character.glow.isOn ? SHEET_FILES.emissive : undefined,
    credit: character.template.credit,
  };
}
