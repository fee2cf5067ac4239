import { InputError } from "../../../base/problem.ts";
import type { TextFile } from "../../../base/text-file.ts";
import { portraitsOf } from "../../../export/portrait/draw.ts";
import type { Image } from "../../../pixels/image.ts";
import { bustFinder } from "../../../project/loading/busts.ts";
import { type Expression, talking } from "../../../template/expressions.ts";
import { host } from "./host.ts";
import { withLoader } from "./loading.ts";

export interface Portrait {
  readonly silent: Image;
  readonly talking: Image;
}

/** Nothing for a recipe with errors, which the preview reports. */
export async function portrait(request: {
  file: TextFile;
  expression: Expression;
}): Promise<Portrait | undefined> {
  const { file, expression } = request;
  try {
    const draw = portraitsOf(await withLoader((loader) => loader.load(file)), bustFinder(host));
    return { silent: draw(expression), talking: draw(talking(expression)) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return undefined;
  }
}
