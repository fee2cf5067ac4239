import { checkImageSize } from "../base/limits.ts";
import { InputError } from "../base/problem.ts";
import { encodePng } from "../codecs/png.ts";
import { enlarged, indexedToImage } from "../pixels/image.ts";
import type { Character } from "../skin/character.ts";
import { dress } from "../skin/dress.ts";
import { twinOf } from "../template/facing.ts";
import { stepsOf } from "../template/steps.ts";
import type { ExportJob, OutputFile } from "./job.ts";
import { warn } from "./job.ts";
import { layOutAsSource } from "./layout.ts";
import { shownColorSheet } from "./sheet-images.ts";

/**
 * The character in the layout of the sheet that its template came from, to drop in where that sheet was used.
 * The cells of frames that were not chosen are empty.
 */
export default function sourceFiles(job: ExportJob): OutputFile[] {
  const { outfit, whole, character, zlib } = job;
  const { template, recipe } = outfit;
  const hasGrown = whole.width !== template.width || whole.height !== template.height;
  const inCell = narrowedLike(
    hasGrown ? dress(outfit, { name: whole.name, keepCell: true }) : whole,
    character,
  );
  const layout = layOutAsSource(inCell);
  if (!layout) {
    const message = `the \`source\` format needs an imported template, and \`${template.name}\` came from no sheet`;
    throw new InputError({ file: recipe.path, line: recipe.template?.place.line, message });
  }

  const cut = stepsOf(inCell).filter(({ step }) => step.source && step.frame.cropped > 0);
  if (cut.length > 0) {
    const pixels = cut.reduce((sum, { step }) => sum + step.frame.cropped, 0);
    const examples = cut.slice(0, 6).map(({ address }) => address);
    const cell = `${template.width}×${template.height}`;
    const where = `${cut.length} frames (${examples.join(", ")}${cut.length > examples.length ? ", …" : ""})`;
    warn(job, `source.png keeps the ${cell} cell, which cropped ${pixels} pixels in ${where}`);
  }
  const sheet = indexedToImage(shownColorSheet(inCell, layout));
  const { scale = 1 } = template.sourceSize ?? {};
  checkImageSize("source.png", sheet.width * scale, sheet.height * scale);
  return [{ name: "source.png", content: encodePng(enlarged(sheet, scale), zlib) }];
}

/** A chosen facing that is only a mirror image has no cell, and the game draws it from its twin's. */
function narrowedLike(whole: Character, chosen: Character): Character {
  const animations = whole.animations.map((animation) => {
    const strips = chosen.animations.find(({ name }) => name === animation.name)?.strips ?? [];
    const directions = strips.map(({ direction, steps }) =>
      direction === "all" || steps.some(({ source }) => source) ? direction : twinOf(direction),
    );
    return {
      ...animation,
      strips: animation.strips.filter(({ direction }) => directions.includes(direction)),
    };
  });
  return { ...whole, animations };
}
