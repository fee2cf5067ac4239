// The layout that a template's folder keeps, for a person to check and correct.
import { basename, join } from "node:path";
import { collectingFrom } from "../../base/problem.ts";
import type { TextFile } from "../../base/text-file.ts";
import { encodePng } from "../../codecs/png.ts";
import { layoutPicture } from "../../import/layout/layout-picture.ts";
import { formatLayout } from "../../import/layout/layout-text.ts";
import { fingerprintPixels, fingerprintText } from "../../import/reimport/fingerprint.ts";
import type { ImportRecord } from "../../import/reimport/record.ts";
import type { Layout } from "../../import/source/sheet-source.ts";
import type { ImportSource } from "../../import/source/source.ts";
import type { Host } from "../host/host.ts";
import type { Changes } from "../writing/together.ts";

type RecordedLayout = ImportRecord["layout"];

export const LAYOUT_FILE = "layout.toml";

export function isLayoutFile(name: string): boolean {
  return /^layout(?:-\d+)?\.(?:toml|png)$/.test(name);
}

export function layoutPictureOf(name: string): string {
  return name.replace(/\.toml$/, ".png");
}

/** The folder's layout, if a person wrote or corrected it. What was only worked out is worked out again. */
export function savedLayout(host: Host, folder: string, recorded: RecordedLayout): TextFile | undefined {
  const path = join(folder, basename(recorded?.name ?? LAYOUT_FILE));
  if (!host.isFile(path)) return undefined;
  const file = host.readText(path);
  return recorded?.isWorkedOut && recorded.text === fingerprintText(file.text, host.zlib) ? undefined : file;
}

/** What stores the layout that an import used, under a name that replaces nothing of a person's. */
export async function layoutFiles(
  host: Host,
  { out, force }: { out: string; force?: boolean },
  { source, layout }: { source: ImportSource; layout?: Layout },
  earlier: RecordedLayout,
): Promise<{ changes: Changes; recorded: RecordedLayout }> {
  const changes: Changes = new Map();
  if (!source.asGiven) return { changes, recorded: earlier };
  const printOf = async (name: string): Promise<string | undefined> => {
    const path = join(out, name);
    if (!host.isFile(path)) return undefined;
    if (name.endsWith(".toml"))
      return fingerprintText(new TextDecoder().decode(host.readBytes(path)), host.zlib);
    const picture = await collectingFrom([], host.readImage(path));
    return picture ? fingerprintPixels(picture.pixels, host.zlib) : "no picture";
  };
  // The last import's files go, unless they have been edited or are written again below.
  for (const [name, print] of earlier
    ? [
        [earlier.name, earlier.text],
        [layoutPictureOf(earlier.name), earlier.picture],
      ]
    : []) {
    if (name && isLayoutFile(name) && print && print === (await printOf(name))) changes.set(name, undefined);
  }
  if (source.followsTags) return { changes, recorded: undefined };

  const isFree = async (name: string, print: string | undefined): Promise<boolean> =>
    force || changes.has(name) || [undefined, print].includes(await printOf(name));
  const isWorkedOut = typeof layout !== "object";
  const text = isWorkedOut ? formatLayout(source.asGiven.layout) : layout.text;
  const print = fingerprintText(text, host.zlib);
  let name = LAYOUT_FILE;
  for (let number = 2; !(await isFree(name, print)); number++) name = `layout-${number}.toml`;
  const isThere = print === (await printOf(name));
  // What a person wrote in the folder stays theirs, though it has been used.
  const isTheirs = isThere && !isWorkedOut && !changes.has(name);
  if (isThere) changes.delete(name);
  else changes.set(name, text);

  const picture = layoutPicture(source);
  const picturePrint = picture && fingerprintPixels(picture.pixels, host.zlib);
  const isDrawn = picture && (await isFree(layoutPictureOf(name), picturePrint));
  if (isDrawn) changes.set(layoutPictureOf(name), encodePng(picture, host.zlib));
  return {
    changes,
    recorded: {
      name,
      text: isTheirs ? undefined : print,
      picture: isDrawn ? picturePrint : undefined,
      isWorkedOut,
    },
  };
}
