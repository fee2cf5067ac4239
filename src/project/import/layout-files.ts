// The layout that a template's folder keeps, for a person to check and correct.
import { join } from "node:path";
import { encodePng } from "../../codecs/png.ts";
import { layoutPicture } from "../../import/layout/layout-picture.ts";
import { formatLayout } from "../../import/layout/layout-text.ts";
import { fingerprintPixels, fingerprintText } from "../../import/reimport/fingerprint.ts";
import type { ImportRecord } from "../../import/reimport/record.ts";
import type { Layout } from "../../import/source/sheet-source.ts";
import type { ImportSource } from "../../import/source/source.ts";
import type { Host } from "../host/host.ts";
import type { Changes } from "../writing/together.ts";

export const LAYOUT_FILE = "layout.toml";
export const LAYOUT_PICTURE = "layout.png";

/** The folder's layout, if a person wrote or corrected it. What was only worked out is worked out again. */
export function savedLayout(
  host: Host,
  folder: string,
  record: ImportRecord | undefined,
): Layout | undefined {
  const path = join(folder, LAYOUT_FILE);
  if (!host.isFile(path)) return undefined;
  const file = host.readText(path);
  return record?.layout?.isWorkedOut && record.layout.text === fingerprintText(file.text, host.zlib)
    ? undefined
    : file;
}

/** What stores the layout that an import used, and what its record should say of that. */
export function layoutFiles(
  host: Host,
  folder: string,
  { source, layout }: { source: ImportSource; layout?: Layout },
  earlier: ImportRecord | undefined,
): { changes: Changes; recorded: ImportRecord["layout"] } {
  const changes: Changes = new Map();
  if (!source.asGiven || source.followsTags) return { changes, recorded: earlier?.layout };
  const picture = layoutPicture(source);
  changes.set(LAYOUT_PICTURE, picture && encodePng(picture, host.zlib));
  const isWorkedOut = typeof layout !== "object";
  const text = isWorkedOut ? formatLayout(source.asGiven.layout) : layout.text;
  const isInPlace = !isWorkedOut && host.isSamePath(layout.path, join(folder, LAYOUT_FILE));
  if (!isInPlace) changes.set(LAYOUT_FILE, text);
  return {
    changes,
    recorded: {
      // What a person wrote in the folder is theirs, and so is kept as a backup when another layout replaces it.
      text: isInPlace ? undefined : fingerprintText(text, host.zlib),
      picture: picture && fingerprintPixels(picture.pixels, host.zlib),
      isWorkedOut,
    },
  };
}
