import { encodeApng } from "../../codecs/apng.ts";
import type { ExportJob, OutputFile } from "../job.ts";
import { cellCutter } from "../sheet/arrange.ts";

/** An animated PNG for each animation in each facing. */
export default function apngFiles({ sheet, pictures, zlib }: ExportJob): OutputFile[] {
  const cut = cellCutter(sheet, pictures.color);
  return sheet.clips.map(({ name, animation, shots }) => {
    const frames = shots.map((shot) => ({ image: cut(shot), ms: shot.step.ms }));
    return { name: `apng/${name}.png`, content: encodeApng(frames, animation.loop, zlib) };
  });
}
