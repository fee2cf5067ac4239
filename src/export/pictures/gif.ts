import { encodeGif, GIF_TICK_MS, SHORTEST_GIF_MS } from "../../codecs/gif.ts";
import { alphaOf, type Rgba, withAlpha } from "../../pixels/color.ts";
import { type Image, imageToIndexed } from "../../pixels/image.ts";
import { type ExportJob, type OutputFile, warn } from "../job.ts";
import { cellCutter } from "../sheet/arrange.ts";
import { shotsOf } from "../sheet/sheet.ts";

/** A GIF for each animation in each facing. */
export default function gifFiles(job: ExportJob): OutputFile[] {
  const { sheet, pictures } = job;
  const cut = cellCutter(sheet, pictures.color);
  const losses = new Set<string>();
  if (shotsOf(sheet).some(({ step: { ms } }) => ms % GIF_TICK_MS !== 0 || ms < SHORTEST_GIF_MS))
    losses.add(`durations were rounded to steps of ${GIF_TICK_MS} ms, and to at least ${SHORTEST_GIF_MS}`);

  const fitted = (image: Image): Image => {
    if (image.pixels.some(isTranslucent)) losses.add("translucent pixels were made solid or clear");
    const solid = { ...image, pixels: image.pixels.map(solidOrClear) };
    if (!imageToIndexed(solid)) losses.add("frames were reduced to 256 colours");
    return solid;
  };
  const files = sheet.clips.map(({ name, animation, shots }) => {
    const frames = shots.map((shot) => ({ image: fitted(cut(shot)), ms: shot.step.ms }));
    return { name: `gif/${name}.gif`, content: encodeGif(frames, animation.loop) };
  });
  if (losses.size > 0) warn(job, `gif: ${[...losses].join("; ")}; \`apng\` is exact`);
  return files;
}

function isTranslucent(color: Rgba): boolean {
  return color !== 0 && alphaOf(color) < 255;
}

function solidOrClear(color: Rgba): Rgba {
  return alphaOf(color) < 128 ? 0 : withAlpha(color, 255);
}
