import { TOWARD_THE_VIEWER } from "../../pixels/normal.ts";

/**
 * A pixel on a canvas is two 32-bit words, since dressing is mostly the copying of pixels. Both are 0 where it is empty.
 *
 * Its look is its material and its painter: the line of the recipe that set it, and through that the item that owns it.
 *
 * Its form is, from the lowest bit: its tone, its label, its `GearKind`, two flags, and its origin. That is the
 * frame's pixel that it came from, through which its depth and its place on the body are read, so that they move with
 * it. A pixel with no origin has its normal there.
 */

/** The origin of a pixel that is not from the template's frame. */
export const NO_ORIGIN = -1;

/** The painter of pixels that nothing has painted yet. */
export const TEMPLATE_PAINTER = 0;

/** The bits of a form that are its tone and its label. */
export const TONE_AND_LABEL = 0xff;
/** The canvas has noted what the pixel was before. */
export const TOUCHED = 1 << 10;
export const HAS_ORIGIN = 1 << 11;

export function lookOf(material: number, painter: number): number {
  return material | (painter << 16);
}

export function materialIn(look: number): number {
  return look & 0xffff;
}

export function painterIn(look: number): number {
  return look >>> 16;
}

export function bodyForm(tone: number, label: number, origin: number): number {
  return tone | (label << 3) | HAS_ORIGIN | (origin << 12);
}

/** The normal is stored as its difference from the usual one, so that a form of 0 faces the viewer. */
export function gearForm(tone: number, label: number, normal: number, kind = 0): number {
  return tone | (label << 3) | (kind << 8) | ((normal ^ TOWARD_THE_VIEWER) << 12);
}

export function withTone(form: number, tone: number): number {
  return (form & ~7) | tone;
}

export function toneIn(form: number): number {
  return form & 7;
}

export function labelIn(form: number): number {
  return (form >> 3) & 31;
}

export function gearKindIn(form: number): number {
  return (form >> 8) & 3;
}

export function originIn(form: number): number {
  return form & HAS_ORIGIN ? form >>> 12 : NO_ORIGIN;
}

/** For a pixel with no origin. */
export function normalIn(form: number): number {
  return (form >>> 12) ^ TOWARD_THE_VIEWER;
}
