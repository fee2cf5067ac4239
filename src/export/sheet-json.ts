import { roundHalfEven } from "../pixels/geometry.ts";
import type { Character } from "../skin/character.ts";
import { partsCentroid } from "../skin/landmarks.ts";
import type { CameraName, ScreenStep } from "../template/camera.ts";
import type { Facing } from "../template/facing.ts";
import { altitudeOf } from "../template/floor.ts";
import type { StripLayout } from "./layout.ts";
import type { Marks } from "./marks.ts";
import { type ArrangedSheet, type Clip, plainSheet, type Shot } from "./sheet/sheet.ts";
import { travelOfStep, velocitiesByName } from "./velocity.ts";

export const SHEET_FILES = {
  color: "sheet.png",
  json: "sheet.json",
  emissive: "sheet_emissive.png",
  normal: "sheet_normal.png",
} as const;

const FACING_ORDER: readonly Facing[] = [
  "down",
  "down_side",
  "side",
  "up_side",
  "up",
  "down_side_l",
  "side_l",
  "up_side_l",
];

export interface SheetFrame extends Marks {
  readonly x: number;
  readonly y: number;
  /** In a packed sheet: the part of the cell that lies at `x` and `y`, as left, top, width and height. */
  readonly trim?: readonly [number, number, number, number];
  readonly ms: number;
  readonly events?: readonly string[];
  /** Pixels across and down the screen that the game should move the figure by while this frame shows. */
  readonly travel?: ScreenStep;
  /** In flight: pixels by which the figure is drawn above the ground at the pivot. */
  readonly altitude?: number;
  /** Where the character's light is, in the cell. */
  readonly light?: readonly [number, number];
}

export interface Playback {
  readonly loop: boolean;
  /** Pixels a second over the ground, which is the speed on screen in profile. */
  readonly speed?: number;
  /**
   * For each facing: pixels a second across and down the screen, at which the feet do not slide.
   * For a loop with `travel`, its mean.
   */
  readonly velocity?: Readonly<Partial<Record<Facing, ScreenStep>>>;
  /** In flight: the greatest `altitude` of its frames. */
  readonly altitude?: number;
  readonly aliases?: readonly string[];
}

/** The contents of `sheet.json`. */
export interface SheetJson {
  readonly name: string;
  readonly frame_w: number;
  readonly frame_h: number;
  readonly pivot: readonly [number, number];
  /** How many times the pixels were enlarged, if they were. Every length here is in the sheet's pixels. */
  readonly scale?: number;
  /** Sheets from before there was a choice have none, and are top-down. */
  readonly camera?: CameraName;
  readonly facings: readonly Facing[];
  readonly anims: Record<string, Record<string, readonly SheetFrame[]>>;
  readonly playback: Record<string, Playback>;
  readonly normal: { readonly sheet: string };
  readonly emissive?: { readonly sheet: string; readonly light: object | null };
  readonly credit?: string;
}

export function sheetJson(character: Character, layout: StripLayout): SheetJson {
  return describeSheet(plainSheet(character, layout));
}

export function describeSheet(sheet: ArrangedSheet): SheetJson {
  const { character, cell, pivot, clips, scale } = sheet;
  const { name, glow, template } = character;
  const animations = [...new Set(clips.map(({ animation }) => animation))];
  const anims = animations.map((animation) => {
    const own = clips.filter((clip) => clip.animation === animation);
    const frames = own.map(({ direction, shots }) => [
      direction,
      shots.map((shot) => sheetFrame(sheet, shot)),
    ]);
    return [animation.name, Object.fromEntries(frames)];
  });
  const playback = animations.map((animation) => [animation.name, playbackOf(sheet, animation)]);
  const light = glow.light && { ...glow.light, radius: glow.light.radius && glow.light.radius * scale };

  return {
    name,
    frame_w: cell.width,
    frame_h: cell.height,
    pivot: [pivot.x, pivot.y],
    scale: scale > 1 ? scale : undefined,
    camera: template.camera.name,
    facings: FACING_ORDER.filter((facing) => clips.some(({ direction }) => direction === facing)),
    anims: Object.fromEntries(anims),
    playback: Object.fromEntries(playback),
    normal: { sheet: SHEET_FILES.normal },
    emissive: glow.isOn ? { sheet: SHEET_FILES.emissive, light: light ?? null } : undefined,
    credit: template.credit,
  };
}

function playbackOf(sheet: ArrangedSheet, animation: Clip["animation"]): Playback {
  const { loop, speed, aliases } = animation;
  const own = sheet.clips.filter((clip) => clip.animation === animation);
  const velocity = velocitiesByName(sheet, ({ direction }) => direction, own);
  const altitudes = own.flatMap(({ shots }) => shots.flatMap(({ step }) => altitudeIn(sheet, step) ?? []));
  return {
    loop,
    speed: speed && speed * sheet.scale,
    velocity: Object.keys(velocity).length > 0 ? velocity : undefined,
    altitude: altitudes.length > 0 ? Math.max(...altitudes) : undefined,
    aliases: aliases.length > 0 ? aliases : undefined,
  };
}

function altitudeIn({ character, scale }: ArrangedSheet, { frame }: Shot["step"]): number | undefined {
  const altitude = altitudeOf(frame.base, character.template.pivot);
  return altitude && altitude * scale;
}

function sheetFrame(sheet: ArrangedSheet, { step, region, trim, marks }: Shot): SheetFrame {
  const { character, scale, isPacked } = sheet;
  const { glow, offset } = character;
  const centre = glow.lightParts ? partsCentroid(step.frame, glow.lightParts) : undefined;
  const toTenths = (value: number, moved: number): number =>
    ((roundHalfEven(value * 10) + moved * 10) * scale) / 10;
  return {
    x: region.x,
    y: region.y,
    trim: isPacked ? [trim.x, trim.y, region.width, region.height] : undefined,
    ms: step.ms,
    events: step.events.length > 0 ? step.events : undefined,
    travel: travelOfStep(sheet, step),
    altitude: altitudeIn(sheet, step),
    light: centre && [toTenths(centre.x, offset.x), toTenths(centre.y, offset.y)],
    ...marks,
  };
}
