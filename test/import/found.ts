import { nodeHost } from "../../src/hosts/node/node-host.ts";
import { cellOf, type ImportSource } from "../../src/import/source/source.ts";
import { stripsOf } from "../../src/import/source/strips.ts";
import { sharedBounds } from "../../src/pixels/contact-sheet.ts";
import { cropImage, type Image } from "../../src/pixels/image.ts";
import { readSource, type SourceRequest } from "../../src/project/import/source.ts";
import { scratch } from "../support/cli.ts";

/** What an import finds in some files, before it labels them. */
export async function found(
  files,
  sources: readonly string[] = Object.keys(files),
  more: Partial<SourceRequest> = {},
): Promise<ImportSource> {
  const path = scratch(files);
  return (
    await readSource(nodeHost, { source: sources.map((name) => path(name)), out: path("out"), ...more })
  ).source;
}

/** By address, as in `walk/side`. */
export function framesByStrip(source: ImportSource): Record<string, Image[]> {
  return Object.fromEntries(
    source.animations.flatMap((animation) =>
      stripsOf(animation).map(([direction, { frames }]) => [
        `${animation.name}/${direction}`,
        frames.map((number) => cellOf(source, number)),
      ]),
    ),
  );
}

export function lengthsByStrip(source: ImportSource): Record<string, number> {
  return Object.fromEntries(
    Object.entries(framesByStrip(source)).map(([address, { length }]) => [address, length]),
  );
}

/** Without the empty room round all of them, which cannot be told from a sheet's margins. */
export function trimmed(frames: readonly Image[] = []): string[] {
  const bounds = sharedBounds(frames);
  return frames.map(
    (frame) => `${bounds.width} ${Buffer.from(cropImage(frame, bounds).pixels.buffer).toString("base64")}`,
  );
}
