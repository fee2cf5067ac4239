import { LIMITS } from "../base/limits.ts";
import { collecting, InputError, type Report } from "../base/problem.ts";
import type { TextFile } from "../base/text-file.ts";
import { withAlpha } from "../pixels/color.ts";
import { roundHalfEven } from "../pixels/geometry.ts";
import type { Image } from "../pixels/image.ts";
import { type PropEntry, readPropManifest } from "./manifest.ts";
import { type PropPalette, readPropPalette } from "./palette.ts";
import { type PixelCells, parsePixelFile, pixelFileName } from "./pixel-file.ts";

/** The contents of a props folder, as the host has read them. */
export interface PropFiles {
  readonly manifest: TextFile;
  readonly palette: TextFile;
  /** The files of `pixel/`, by name. */
  readonly pixels: ReadonlyMap<string, TextFile>;
}

export interface PropFrame {
  readonly color: Image;
  /** The glowing pixels, with their strength as alpha. */
  readonly emissive: Image;
}

/** A prop, one of its paint variants, or a tile. */
export interface Prop {
  readonly name: string;
  readonly entry: PropEntry;
  readonly frames: readonly PropFrame[];
}

/** Reads and checks a whole set. A prop with errors is reported and left out. */
export function readPropSet(files: PropFiles, report: Report): Prop[] {
  const palette = readPropPalette(files.palette);
  const errorsBefore = report.errors.length;
  const entries = readPropManifest(files.manifest, palette, report);
  const isManifestSound = report.errors.length === errorsBefore;
  const area = entries.reduce(
    (sum, { width, height, frameCount, variants }) => sum + width * height * frameCount * (1 + variants.size),
    0,
  );
  if (area > LIMITS.imagePixels) {
    const message = `the props, with their frames and variants, are past the limit of ${LIMITS.imagePixels / 1_000_000} megapixels`;
    throw new InputError({ file: files.manifest.path, line: 1, message });
  }
  const unused = new Map(files.pixels);

  const props = entries.flatMap((entry): Prop[] => {
    const drawings = Array.from({ length: entry.frameCount }, (_, frame) => {
      const name = pixelFileName(entry.name, frame);
      const file = files.pixels.get(name);
      unused.delete(name);
      if (!file) report.errors.push({ ...entry.place, message: `pixel/${name} is missing` });
      return file && collecting(report.errors, () => parsePixelFile(file, entry, palette));
    }).filter((cells) => cells !== undefined);
    if (drawings.length < entry.frameCount) return [];

    const paints: [string, PropPalette][] = [...entry.variants].map(([variant, colors]) => [
      `${entry.name}_${variant}`,
      new Map([...palette, ...colors]),
    ]);
    return [[entry.name, palette] as const, ...paints].map(([name, colors]) => ({
      name,
      entry,
      frames: drawings.map((cells) => paint(cells, entry, colors)),
    }));
  });
  for (const { path } of isManifestSound ? unused.values() : []) {
    report.warnings.push({ file: path, line: 1, message: "props.toml lists no prop or frame of this name" });
  }
  return props;
}

function paint(cells: PixelCells, { width, height, glowing }: PropEntry, palette: PropPalette): PropFrame {
  const color = Uint32Array.from(cells, (cell) => palette.get(cell) ?? 0);
  const emissive = color.map((own, index) =>
    own === 0 ? 0 : withAlpha(own, roundHalfEven(255 * (glowing.get(cells[index]) ?? 0))),
  );
  return { color: { width, height, pixels: color }, emissive: { width, height, pixels: emissive } };
}
