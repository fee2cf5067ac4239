import { encodePng } from "../../codecs/png.ts";
import type { Image, IndexedImage } from "../../pixels/image.ts";
import type { ExportJob, OutputFile } from "../job.ts";
import { cellCutter } from "../sheet/arrange.ts";

/** A PNG for each frame, numbered as in `sheet.json`, and padded with zeros so that a clip's names sort. */
export default function frameFiles({ sheet, pictures, character, zlib }: ExportJob): OutputFile[] {
  const filesOf = (folder: string, picture: Image | IndexedImage): OutputFile[] => {
    const cut = cellCutter(sheet, picture);
    return sheet.clips.flatMap(({ name, shots }) => {
      const digits = String(shots.length - 1).length;
      return shots.map((shot, position) => ({
        name: `${folder}/${name}_${String(position).padStart(digits, "0")}.png`,
        content: encodePng(cut(shot), zlib),
      }));
    });
  };
  return [
    ...filesOf("frames", pictures.color),
    ...filesOf("frames_normal", pictures.normal),
    ...(character.glow.isOn ? filesOf("frames_emissive", pictures.emissive) : []),
  ];
}
