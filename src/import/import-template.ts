import { areEqual } from "../base/bytes.ts";
import { rgbaToHex } from "../pixels/color.ts";
import type { Image } from "../pixels/image.ts";
import { isHumanoid } from "../template/body-plan.ts";
import { formatLabelFile } from "../template/label-file.ts";
import type { Manifest } from "../template/manifest.ts";
import { writtenPlan } from "../template/plan-file.ts";
import type { SourceAnalysis } from "./analysis/analyse-source.ts";
import { findCreatureHeads } from "./creature/heads.ts";
import { labelCreature } from "./creature/label-creature.ts";
import { type GuessedFrame, steadySides } from "./deciding/steady.ts";
import type { Key } from "./keys/key-sheet.ts";
import type { SourceDrawing } from "./labels/drawing.ts";
import { labelBodies } from "./labels/label-bodies.ts";
import { labelHumanoid } from "./labels/label-humanoid.ts";
import { partTableOf } from "./labels/part-table.ts";
import type { Network } from "./network/network.ts";
import { confidenceSheet } from "./review/confidence.ts";

export interface ImportOptions {
  /** One that has learnt the body plan. Without it, labels come from the keys alone. */
  readonly network?: Network;
  /** By cell number. */
  readonly keys?: ReadonlyMap<number, Key>;
  readonly credit?: string;
  /** Called when learning is over, and the labels start to spread between frames. */
  onSpread?(): void;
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
interface DistinctDrawing extends SourceDrawing {
  key?: Uint32Array;
  isPlain: boolean;
  readonly copies: number[];
}

/** Turns an artist's frames into a template, with labels for each. */
export function importTemplate(
  analysis: SourceAnalysis,
  { network, keys = new Map(), credit, onSpread }: ImportOptions,
): ImportedTemplate {
  const { source, roles, ink, stature, plan } = analysis;
  const parts = partTableOf(plan);
  const drawings = distinctDrawings(analysis, keys);
  const labellings = labelBodies(drawings, parts, (bodies) =>
    network && isHumanoid(plan)
      ? labelHumanoid(bodies, stature, network, onSpread)
      : labelCreature(bodies, stature, parts, network, onSpread),
  );
  const labelled = drawings.map(({ cell: { width, height }, facing, tone, key }, index) => ({
    ...labellings[index],
    width,
    height,
    facing,
    tone,
    isKey: key !== undefined,
  }));
  const { sizes, heads } = isHumanoid(plan)
    ? { sizes: analysis.heads, heads: drawings.map(({ match }) => match.head) }
    : findCreatureHeads(labelled, plan);
  const frames = labelled.map((frame, index) => ({ ...frame, head: heads[index] }));
  const frameOfCell = new Map(
    drawings.flatMap(({ showing, copies }, index) =>
      [showing.number, ...copies].map((number) => [number, frames[index]]),
    ),
  );
  steadySides(source.animations, (number) => frameOfCell.get(number) as GuessedFrame, parts);
  const labels = drawings.map(({ showing }, index): [number, string] => [
    showing.number,
    formatLabelFile(frames[index], { ...showing, animation: showing.animation.name }, plan),
  ]);
  const confidences = [...frameOfCell].map(([number, { confidence }]) => [number, confidence] as const);

  const { cell, offset, spacing } = source.grid;
  const manifest: Manifest = {
    credit,
    plan: writtenPlan(plan),
    cell: [...cell],
    ink: ink === undefined ? undefined : rgbaToHex(ink),
    source: {
      offset: [...offset],
      spacing: [...spacing],
      scale: source.scale > 1 ? source.scale : undefined,
    },
    head: Object.fromEntries([...sizes].map(([facing, { width, height }]) => [facing, [width, height]])),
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
    confidence: confidenceSheet(source, confidences),
  };
}

/** Labels follow from the pixels, the facing and the head, so frames alike in those are one, unless their keys differ. */
function distinctDrawings({ cells }: SourceAnalysis, keys: ReadonlyMap<number, Key>): DistinctDrawing[] {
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
