import { extname } from "node:path";
import { tagAt } from "../../base/bytes.ts";
import { InputError } from "../../base/problem.ts";
import { isAseprite, parseAseprite } from "../../codecs/aseprite/parse.ts";
import { readPaletteText, readRiffPalette } from "../../codecs/palette-file.ts";
import { type Rgba, withAlpha } from "../../pixels/color.ts";
import type { Host } from "../host/host.ts";

const EXTENSIONS = [".gpl", ".hex", ".txt", ".pal", ".png", ".aseprite", ".ase"];
const COLOR_COUNT = { least: 2, most: 256 };
const MOST_COUNTED = 10_000;

/** A palette file's colours, each once and opaque. Transparent entries are left out. */
export async function readPaletteFile(host: Host, file: string): Promise<Rgba[]> {
  const found = new Set<Rgba>();
  for (const color of await entriesOf(host, file)) {
    if (color !== 0 && found.add(withAlpha(color, 255)).size > MOST_COUNTED) break;
  }
  const colors = [...found];
  const { least, most } = COLOR_COUNT;
  if (colors.length >= least && colors.length <= most) return colors;
  const hint = colors.length > most ? "; a picture must hold only flat swatches" : "";
  const count = colors.length > MOST_COUNTED ? `over ${MOST_COUNTED}` : colors.length;
  const message = `a palette has ${least} to ${most} colours, and this has ${count}${hint}`;
  throw new InputError({ file, message });
}

async function entriesOf(host: Host, file: string): Promise<Iterable<Rgba>> {
  const extension = extname(file).toLowerCase();
  if (!EXTENSIONS.includes(extension))
    throw new InputError({ file, message: `a palette's name ends in one of ${EXTENSIONS.join(", ")}` });
  if (extension === ".png") return (await host.readImage(file)).pixels;

  const bytes = host.readBytes(file);
  if (tagAt(bytes, 0) === "RIFF") return readRiffPalette(file, bytes);
  if (tagAt(bytes, 0) === "ASEF")
    throw new InputError({
      file,
      message: "these are Adobe swatches, not an Aseprite file; export them as .gpl",
    });
  if (isAseprite(bytes) || extension.startsWith(".ase"))
    return parseAseprite(file, bytes, host.zlib).frames[0].palette;
  if (extension === ".pal" && bytes.length % 3 === 0 && bytes.includes(0))
    throw new InputError({ file, message: "this .pal is neither JASC text nor RIFF; export it as .gpl" });
  return readPaletteText(host.readText(file));
}
