import { join } from "pathe";
import { InputError } from "../../../base/problem.ts";
import { remembered } from "../../../base/remembered.ts";
import { parseRecord, RECORD_FILE } from "../../../import/reimport/record.ts";
import { doubtImage } from "../../../import/review/pages.ts";
import {
  addressOf,
  cellOf,
  gridOfManifest,
  type Showing,
  showingsOf,
} from "../../../import/source/source.ts";
import { type Rgba, rgba, rgbaToHex, withAlpha } from "../../../pixels/color.ts";
import { boxOf } from "../../../pixels/geometry.ts";
import { createImage, type Image } from "../../../pixels/image.ts";
import { KEYS_FILE } from "../../../project/import/keys.ts";
import { type LabelFolder, openLabelFolder, suggestFrames } from "../../../project/import/label-folder.ts";
import { loadTemplateFolder } from "../../../project/loading/template-folder.ts";
import { type BodyPlan, partOf } from "../../../template/body-plan.ts";
import type { Frame } from "../../../template/model.ts";
import { bareImage, labelImage } from "../../../template/picture.ts";
import { UNDECIDED_COLOR } from "../../../template/plans.ts";
import { standingAnimation, stepsOf } from "../../../template/steps.ts";
import { Tone } from "../../../template/tone.ts";
import { type Ink, type InkLayer, NO_INK, type Swatch, type SwatchRow } from "../pixel-editor/layer.ts";
import { host } from "./host.ts";

/** One drawing of a template. Inks are label colours, as hex. */
export interface LabelledCell {
  readonly number: number;
  readonly address: string;
  readonly isKey: boolean;
  readonly drawing: Image;
  /** The drawing's outlines and shadows, as a veil to lie over paint. */
  readonly lines: Image;
  readonly labels: Image;
  readonly doubt: Image;
  /** The labels as they stand. */
  readonly guess: InkLayer;
  readonly paint: InkLayer;
  /** It was painted in the artist's own file, so the folder has no copy of the paint. */
  readonly isPaintElsewhere: boolean;
}

export interface Labels {
  readonly folder: string;
  readonly palette: readonly SwatchRow[];
  readonly cells: ReadonlyMap<number, LabelledCell>;
  /** Only the strips that were drawn. */
  readonly animations: readonly {
    readonly name: string;
    readonly strips: readonly { direction: string; steps: readonly { number: number; ms: number }[] }[];
  }[];
  /** The cells most worth painting, best first. */
  readonly suggested: readonly number[];
}

const SUGGESTED = 6;
const VEILS: Record<number, Rgba> = { [Tone.ink]: rgba(0, 0, 0, 110), [Tone.shade]: rgba(0, 0, 0, 28) };
/** Stands for a pixel that is kept as drawn, which has no colour to paint with but can be painted over. */
const KEPT: Ink = "kept";

/** An imported template's drawings, labels and keys. */
export async function openLabels(path: string): Promise<Labels> {
  const folder = await openLabelFolder(host, path);
  const { manifest, plan, picture } = folder;
  if (!picture)
    throw new InputError({ file: path, message: "this template has no source.png to paint keys over" });
  const frames = new Map(
    stepsOf(await loadTemplateFolder(host, path)).map(({ address, step }) => [address, step.frame]),
  );
  const { stored, painted } = await keysOf(folder);
  const showings = showingsOf(manifest.animations);

  const cells = new Map<number, LabelledCell>();
  for (const showing of showings) {
    const { number } = showing;
    if (cells.has(number)) continue;
    const address = addressOf(showing);
    const frame = frames.get(address) as Frame;
    const { isKey, confidence } = folder.stateOf(number);
    const box = boxOf(frame);
    const guess = Array.from(frame.label, (label) =>
      label ? inkOf(partOf(plan, label)?.color ?? 0) || KEPT : NO_INK,
    );
    const own = Array.from(
      cellOf({ file: path, picture: stored, grid: gridOfManifest(manifest) }, number).pixels,
      inkOf,
    );
    const isPaintElsewhere = isKey && painted.has(number) && !own.some(Boolean);
    cells.set(number, {
      number,
      address,
      isKey,
      drawing: bareImage(frame),
      lines: { ...box, pixels: Uint32Array.from(frame.tone, (tone) => VEILS[tone] ?? 0) },
      labels: labelImage(frame, plan, true),
      doubt: doubtImage(frame, confidence),
      guess: { ...box, inks: guess },
      paint: { ...box, inks: isPaintElsewhere ? guess.map((ink) => (ink === KEPT ? NO_INK : ink)) : own },
      isPaintElsewhere,
    });
  }

  // The standing frames settle where the waist, wrists and ankles are, so they come first.
  const standing = showingsOf([standingAnimation(manifest.animations)]).filter(
    ({ position }) => position === 0,
  );
  const doubtful = suggestFrames(folder, SUGGESTED).map(
    ({ address }) => showings.find((showing) => addressOf(showing) === address) as Showing,
  );
  const worthPainting = [...standing, ...doubtful]
    .map(({ number }) => number)
    .filter((number) => !cells.get(number)?.isKey);
  return {
    folder: path,
    palette: paletteOf(plan),
    cells,
    animations: manifest.animations.map((animation) => ({
      name: animation.name,
      strips: Object.keys(animation.facings).map((direction) => ({
        direction,
        steps: showingsOf([animation]).flatMap(({ number, ms, ...rest }) =>
          rest.direction === direction ? { number, ms } : [],
        ),
      })),
    })),
    suggested: [...new Set(worthPainting)].slice(0, SUGGESTED),
  };
}

/** The folder's picture of keys, and the cells that had paint from anywhere at the last import. */
async function keysOf({ path }: LabelFolder): Promise<{ stored: Image; painted: Set<number> }> {
  const [keys, record] = [KEYS_FILE, RECORD_FILE].map((name) => join(path, name));
  return {
    stored: host.isFile(keys) ? await host.readImage(keys) : createImage(0, 0),
    painted: new Set(
      Object.keys((host.isFile(record) && parseRecord(host.readText(record))?.keys) || {}).map(Number),
    ),
  };
}

function inkOf(color: Rgba): Ink {
  const opaque = withAlpha(color, 255);
  return color === 0 || opaque === UNDECIDED_COLOR ? NO_INK : rgbaToHex(opaque);
}

/** A row for each part. A pair's row is: either side, right, left. */
function paletteOf({ parts }: BodyPlan): SwatchRow[] {
  const rows = new Map<string, Swatch[]>();
  for (const { name, color, eitherColor, twin } of parts) {
    const stem = twin ? name.replace(/_[rl]$/, "") : name;
    const either = eitherColor
      ? [{ ink: inkOf(eitherColor), color: eitherColor, name: `either ${stem}` }]
      : [];
    const side = twin && (name.endsWith("_r") ? "right" : "left");
    remembered(rows, stem, () => either).push({
      ink: inkOf(color),
      color,
      name: side ? `${side} ${stem}` : name,
    });
  }
  return [...rows].map(([name, swatches]) => ({ name, swatches }));
}
