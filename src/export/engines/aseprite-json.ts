import { type ExportJob, jsonFile, type OutputFile } from "../job.ts";
import { addressOf, shotsOf } from "../sheet/sheet.ts";
import { slicesOf, tagsOf } from "./aseprite-timeline.ts";
import { atlasFrame, atlasMeta } from "./atlas-frame.ts";

/** What Aseprite writes beside a sheet. Frames are named by their numbers, as Phaser's reader needs. */
export default function asepriteJsonFiles({ name, sheet }: ExportJob): OutputFile[] {
  const frames = shotsOf(sheet).map((shot, index) => [index, atlasFrame(sheet, shot)]);
  const frameTags = tagsOf(sheet, (clip) => `${name}/${addressOf(clip)}`).map(({ repeat, ...tag }) => ({
    ...tag,
    repeat: repeat === 0 ? undefined : String(repeat),
  }));
  const slices = slicesOf(sheet).map(({ name: sliceName, keys, pivot }) => ({
    name: sliceName,
    color: "#0000ffff",
    keys: keys.map(({ frame, bounds: { x, y, width, height } }) => ({
      frame,
      bounds: { x, y, w: width, h: height },
      pivot,
    })),
  }));
  const meta = { ...atlasMeta(sheet), version: "1", frameTags, layers: [], slices };
  return [jsonFile("aseprite.json", { frames: Object.fromEntries(frames), meta })];
}
