import { rgbaToHex } from "../pixels/color.ts";
import type { Image } from "../pixels/image.ts";
import { HUMANOID } from "../template/body-plan.ts";
import { formatLabelFile } from "../template/label-file.ts";
import type { Manifest } from "../template/manifest.ts";
import { confidenceSheet } from "./confidence.ts";
import type { Key } from "./keys/key-sheet.ts";
import type { Anatomy } from "./labels/anatomy.ts";
import type { Drawing } from "./labels/drawing.ts";
import { labelDrawings } from "./labels/label-drawings.ts";
import { type GuessedFrame, steadySides } from "./labels/steady.ts";
import type { Survey } from "./survey.ts";

export interface ImportOptions {
  readonly anatomy: Anatomy;
  /** By cell number. */
  readonly keys?: ReadonlyMap<number, Key>;
  readonly credit?: string;
}

/** The contents of a template's folder. */
export interface ImportedTemplate {
  readonly manifest: Manifest;
  readonly picture: Image;
  /** The text of each label file, by its frame's number. */
  readonly labels: ReadonlyMap<number, string>;
  /** In the picture's layout. */
  readonly confidence: Image;
}

/** A drawing, with the other cells that are the same. */
interface DistinctDrawing extends Drawing {
  key?: Uint32Array;
  isPlain: boolean;
  readonly copies: number[];
}

/** Turns an artist's frames into a template, with labels for each. */
export function importTemplate(
  survey: Survey,
  { anatomy, keys = new Map(), credit }: ImportOptions,
): ImportedTemplate {
  const { source, roles, ink, heads, stature } = survey;
  const drawings = distinctDrawings(survey, keys);
  const labellings = labelDrawings(drawings, stature, anatomy);
  const frames = drawings.map(({ cell: { width, height }, facing, tone, match, key }, index) => ({
    ...labellings[index],
    width,
    height,
    facing,
    tone,
    head: match.head,
    isKey: key !== undefined,
  }));
  const frameOfCell = new Map(
    drawings.flatMap(({ showing, copies }, index) =>
      [showing.number, ...copies].map((number) => [number, frames[index]]),
    ),
  );
  steadySides(source.animations, (number) => frameOfCell.get(number) as GuessedFrame);
  const labels = drawings.map(({ showing }, index): [number, string] => [
    showing.number,
    formatLabelFile(frames[index], { ...showing, animation: showing.animation.name }, HUMANOID),
  ]);
  const confidences = [...frameOfCell].map(([number, { confidence }]) => [number, confidence] as const);

  const { cell, offset, spacing } = source.grid;
  const manifest: Manifest = {
    credit,
    cell: [...cell],
    ink: ink === undefined ? undefined : rgbaToHex(ink),
    source: { offset: [...offset], spacing: [...spacing] },
    head: Object.fromEntries([...heads].map(([facing, { width, height }]) => [facing, [width, height]])),
    tones: Object.fromEntries([...roles].map(([color, role]) => [rgbaToHex(color), role])),
    animations: [...source.animations],
    shared: Object.fromEntries(
      drawings.flatMap(({ showing, copies }) => copies.map((copy) => [copy, showing.number])),
    ),
  };
  return {
    manifest,
    picture: source.picture,
    labels: new Map(labels),
    confidence: confidenceSheet(source, new Map(confidences)),
  };
}

/** Labels follow from the pixels, the facing and the head, so frames alike in those are one, unless their keys differ. */
function distinctDrawings({ cells }: Survey, keys: ReadonlyMap<number, Key>): DistinctDrawing[] {
  const byLook = new Map<string, DistinctDrawing[]>();
  return [...cells].flatMap(([number, drawing]) => {
    const { pixels } = drawing.cell;
    const key = keys.get(number);
    const hash = pixels.reduce((sum, color) => (Math.imul(sum, 31) + color) | 0, 0);
    const look = JSON.stringify([drawing.facing, drawing.match.head, hash]);
    const similar = byLook.get(look) ?? [];
    const suitsKey = (other: DistinctDrawing): boolean =>
      !key || (!key.isFile && (!other.key || areEqual(other.key, key.labels)));
    const first = similar.find((other) => areEqual(other.cell.pixels, pixels) && suitsKey(other));
    if (first) {
      first.copies.push(number);
      first.isPlain ||= drawing.isPlain;
      first.key ??= key?.labels;
      return [];
    }
    const distinct = { ...drawing, key: key?.labels, copies: [] };
    byLook.set(look, [...similar, distinct]);
    return [distinct];
  });
}

function areEqual(first: Uint32Array, second: Uint32Array): boolean {
  return first.every((value, index) => value === second[index]);
}
