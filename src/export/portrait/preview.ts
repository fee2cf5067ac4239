import { type ContactSheetOptions, contactSheet } from "../../pixels/contact-sheet.ts";
import { boxOf } from "../../pixels/geometry.ts";
import type { Image } from "../../pixels/image.ts";
import type { Outfit } from "../../skin/compile.ts";
import { EXPRESSIONS, talking } from "../../template/expressions.ts";
import { portraitsOf } from "./draw.ts";
import type { FindBust } from "./kit.ts";

/** Each expression beside its talking frame, captioned and enlarged. */
export function portraitSheet(outfit: Outfit, findBust: FindBust, options: ContactSheetOptions): Image {
  const portraitIn = portraitsOf(outfit, findBust);
  const rows = EXPRESSIONS.map((caption) => ({
    caption,
    images: [caption, talking(caption)].map(portraitIn),
  }));
  return contactSheet(rows, { ...options, columns: options.columns ?? 2, crop: boxOf(rows[0].images[0]) });
}
