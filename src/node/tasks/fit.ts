import { type FitOptions, fitPicture } from "../fit/fit.ts";
import type { Outcome } from "./outcome.ts";

/** Writes a recipe for the character in a mockup. */
export async function fitTask(mockup: string, options: FitOptions): Promise<Outcome> {
  const { recipe: _text, ...fit } = await fitPicture(mockup, options);
  const wearing = fit.items.length > 0 ? `, wearing ${fit.items.join(", ")}` : "";
  return {
    json: fit,
    warnings: fit.warnings,
    lines: [
      ...fit.notes.map((note) => `note: ${note}`),
      `Wrote ${fit.file}: ${fit.template}${wearing}.`,
      `See it with: spriteskin preview ${JSON.stringify(options.out)}`,
    ],
  };
}
