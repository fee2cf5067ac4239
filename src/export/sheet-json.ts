import { roundHalfEven } from "../pixels/geometry.ts";
import type { Character } from "../skin/character.ts";
import { partsCentroid } from "../skin/landmarks.ts";
import type { Facing } from "../template/facing.ts";
import type { SheetCell, StripLayout } from "./layout.ts";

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

export interface SheetFrame {
  readonly x: number;
  readonly y: number;
  readonly ms: number;
  readonly events?: readonly string[];
  /** Where the character's light is, in the cell. */
  readonly light?: readonly [number, number];
}

/** The contents of `sheet.json`. */
export interface SheetJson {
  readonly name: string;
  readonly frame_w: number;
  readonly frame_h: number;
  readonly pivot: readonly [number, number];
  readonly facings: readonly Facing[];
  readonly anims: Record<string, Record<string, readonly SheetFrame[]>>;
  readonly playback: Record<string, { loop: boolean; speed?: number; aliases?: readonly string[] }>;
  readonly normal: { readonly sheet: string };
  readonly emissive?: { readonly sheet: string; readonly light: object | null };
  readonly credit?: string;
}

export function sheetJson(character: Character, { strips }: StripLayout): SheetJson {
  const { name, width, height, pivot, glow, template } = character;
  const animations = [...new Set(strips.map(({ animation }) => animation))];
  const anims = animations.map((animation) => {
    const own = strips.filter((strip) => strip.animation === animation);
    const frames = own.map(({ direction, cells }) => [
      direction,
      cells.map((cell) => sheetFrame(character, cell)),
    ]);
    return [animation.name, Object.fromEntries(frames)];
  });
  const playback = animations.map(({ name: key, loop, speed, aliases }) => [
    key,
    { loop, speed, aliases: aliases.length > 0 ? aliases : undefined },
  ]);

  return {
    name,
    frame_w: width,
    frame_h: height,
    pivot: [pivot.x, pivot.y],
    facings: FACING_ORDER.filter((facing) => strips.some(({ direction }) => direction === facing)),
    anims: Object.fromEntries(anims),
    playback: Object.fromEntries(playback),
    normal: { sheet: SHEET_FILES.normal },
    emissive: glow.isOn ? { sheet: SHEET_FILES.emissive, light: glow.light ?? null } : undefined,
    credit: template.credit,
  };
}

function sheetFrame({ glow, offset }: Character, { step, x, y }: SheetCell): SheetFrame {
  const centre = glow.lightParts ? partsCentroid(step.frame, glow.lightParts) : undefined;
  const toTenths = (value: number, moved: number): number => (roundHalfEven(value * 10) + moved * 10) / 10;
  return {
    x,
    y,
    ms: step.ms,
    events: step.events.length > 0 ? step.events : undefined,
    light: centre && [toTenths(centre.x, offset.x), toTenths(centre.y, offset.y)],
  };
}
