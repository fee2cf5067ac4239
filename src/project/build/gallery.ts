import { join } from "node:path";
import { SHEET_FILES, type SheetJson } from "../../export/sheet-json.ts";
import { FACINGS } from "../../template/facing.ts";
import type { Host } from "../host/host.ts";

export const GALLERY_FILE = "gallery.html";

const CAST = /<script type="application\/json" id="cast">([^<]*)<\/script>/;

/**
 * A page that plays the sheets in a folder. It holds their timings, since a page that is opened as a file cannot fetch.
 * @param earlier a page whose other characters stay, in their places, as long as their sheets are there.
 */
export function galleryPage(
  host: Host,
  folder: string,
  names: readonly string[],
  earlier?: Uint8Array,
): string {
  const built = names.map((name) => {
    const bytes = host.readBytes(join(folder, name, SHEET_FILES.json));
    const {
      frame_w,
      frame_h,
      scale = 1,
      anims,
      playback,
    }: SheetJson = JSON.parse(new TextDecoder().decode(bytes));
    return {
      name,
      sheet: `./${encodeURIComponent(name)}/${SHEET_FILES.color}`,
      cell: [frame_w, frame_h],
      scale,
      anims: Object.entries(anims).map(([animation, strips]) => ({
        name: animation,
        loop: playback[animation].loop,
        aliases: playback[animation].aliases ?? [],
        strips: Object.fromEntries(
          [...FACINGS, "all"].flatMap((facing) =>
            strips[facing]
              ? [[facing, strips[facing].map(({ ms, x, y, trim = [] }) => [ms, x, y, ...trim])]]
              : [],
          ),
        ),
      })),
    };
  });
  const kept = charactersIn(earlier).filter(({ name }) => host.isFile(join(folder, name, SHEET_FILES.color)));
  const characters = [...new Map([...kept, ...built].map((one) => [one.name, one])).values()];
  // No name can then end the script that it lies in.
  const data = JSON.stringify({ facings: FACINGS, characters }).replaceAll("<", "\\u003c");
  return host.readText(host.packagePath("assets", GALLERY_FILE)).text.replace('"CAST"', () => data);
}

function charactersIn(page: Uint8Array | undefined): { readonly name: string }[] {
  const [, data] = CAST.exec(new TextDecoder().decode(page)) ?? [];
  return data ? JSON.parse(data).characters : [];
}
