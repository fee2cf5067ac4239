import { encodePng } from "../../codecs/png.ts";
import { enlarged } from "../../pixels/image.ts";
import { EXPRESSIONS, talking } from "../../template/expressions.ts";
import type { ExportJob, OutputFile } from "../job.ts";
import { portraitsOf } from "./draw.ts";

/** A portrait in each expression, silent and talking, and the neutral one again by itself. */
export default function portraitFiles({ outfit, findBust, sheet, zlib }: ExportJob): OutputFile[] {
  const portraitIn = portraitsOf(outfit, findBust);
  const fileOf = (name: string, expression: string): OutputFile => ({
    name: `${name}.png`,
    content: encodePng(enlarged(portraitIn(expression), sheet.scale), zlib),
  });
  return [
    fileOf("portrait", EXPRESSIONS[0]),
    ...EXPRESSIONS.flatMap((one) => [one, talking(one)]).map((one) => fileOf(`portraits/${one}`, one)),
  ];
}
