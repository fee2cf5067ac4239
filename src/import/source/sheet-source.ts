import { InputError } from "../../base/problem.ts";
import type { TextFile } from "../../base/text-file.ts";
import type { Image } from "../../pixels/image.ts";
import { sourceOfLayoutFile } from "../layout/layout-file.ts";
import { sourceOfLpc } from "../layout/lpc.ts";
import { sourceOfRpgMaker } from "../layout/rpgmaker.ts";
import { sampleLayout } from "../layout/sample-layout.ts";
import { withoutBackdrop } from "./backdrop.ts";
import { type ImportSource, isDrawn } from "./source.ts";

export const PRESETS = { lpc: sourceOfLpc, rpgmaker: sourceOfRpgMaker } as const;

export type PresetName = keyof typeof PRESETS;
export type Layout = PresetName | TextFile;

/** A picture sorted into animations by a preset or a layout file. With neither, the error shows what to write. */
export function sourceOfSheet(file: string, given: Image, layout: Layout | undefined): ImportSource {
  const decisions: string[] = [];
  const picture = withoutBackdrop(file, given, decisions);
  if (!isDrawn(picture)) throw new InputError({ file, message: "nothing is drawn in this picture" });
  if (layout === undefined) {
    const message =
      "a sheet does not say where its frames are; pass --layout lpc or --layout rpgmaker, or save this as " +
      `layout.toml, correct it, and pass --layout layout.toml:\n${sampleLayout(picture)}`;
    throw new InputError({ file, message });
  }
  const source =
    typeof layout === "string" ? PRESETS[layout](file, picture) : sourceOfLayoutFile(file, picture, layout);
  return { ...source, decisions: [...decisions, ...source.decisions] };
}
