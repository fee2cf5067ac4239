import { InputError } from "../../base/problem.ts";
import { sum } from "../../base/statistics.ts";
import type { TextFile } from "../../base/text-file.ts";
import { rgbaToHex } from "../../pixels/color.ts";
import type { Image } from "../../pixels/image.ts";
import { cellCount } from "../../template/source-sheet.ts";
import { shrunkSheet } from "../cutting/enlargement.ts";
import { doubtOfResampling } from "../cutting/resampling.ts";
import { drawnSheet, type Sheet } from "../cutting/sheet.ts";
import { contradictionsOf } from "../facings/doubts.ts";
import { type GuessHints, guessLayout, judgeOf } from "../layout/guess-layout.ts";
import { animationsOfStrips, type Findings, type SheetLayout } from "../layout/layout.ts";
import { readLayoutFile } from "../layout/layout-file.ts";
import { layoutOfLpc } from "../layout/lpc.ts";
import { layoutOfRpgMaker } from "../layout/rpgmaker.ts";
import { checkFrameLimits, type ImportSource } from "./source.ts";

export const PRESETS = { lpc: layoutOfLpc, rpgmaker: layoutOfRpgMaker } as const;

export type PresetName = keyof typeof PRESETS;
export type Layout = PresetName | TextFile;

export interface SheetOptions extends GuessHints {
  /** How many times the art is taken to be enlarged, unless a layout file says. */
  readonly scale?: number;
}

/** A picture sorted into animations by a preset, by a layout file, or with neither, by its pictures. */
export function sourceOfSheet(
  file: string,
  picture: Image,
  given: Layout | undefined,
  options: SheetOptions = {},
): ImportSource {
  const { scale, character } = options;
  if (character !== undefined && given !== undefined && given !== "rpgmaker")
    throw new InputError({
      file,
      message: "--character chooses among an RPG Maker sheet's eight, so it goes with no other layout",
    });
  const findings: Findings = { decisions: [], doubts: [] };
  const written =
    typeof given === "object" ? readLayoutFile(given, { file, picture, scale }, findings) : undefined;
  const sheet = written?.sheet ?? drawnSheet(file, picture, scale);
  const layout =
    written?.layout ??
    (typeof given === "string"
      ? PRESETS[given](sheet, findings, character)
      : guessLayout(sheet, options, findings));
  const doubts = given ? contradictionsOf(...judgeOf(sheet, layout)) : findings.doubts;
  return sourceOfLayout(sheet, layout, { ...findings, doubts });
}

/** @param background the colours that were cleared, if that was done before the sheet was put together. */
export function sourceOfLayout(
  sheet: Sheet,
  layout: SheetLayout,
  { decisions, doubts }: Findings,
  background = sheet.background,
): ImportSource {
  const { file, scale } = sheet;
  const frameCount = sum(layout.strips.map(({ cells }) => cells.length));
  const [width, height] = layout.grid.cell.map((side) => Math.floor(side / scale));
  checkFrameLimits(file, [width, height], frameCount);
  const resampling = scale === 1 && doubtOfResampling(sheet.picture);
  const cleared =
    background.length > 1
      ? `colours ${background.map(rgbaToHex).join(" and ")} were`
      : `colour ${background.map(rgbaToHex)} was`;
  return {
    file,
    ...shrunkSheet(sheet.picture, layout.grid, scale),
    plan: layout.plan,
    animations: animationsOfStrips(layout.strips, cellCount(sheet.picture, layout.grid).columns),
    scale,
    asGiven: {
      picture: sheet.picture,
      layout: { ...layout, scale, background: sheet.background },
    },
    decisions: [
      ...(background.length > 0 ? [`the background ${cleared} made transparent`] : []),
      ...(scale > 1
        ? [
            `the art is enlarged ${scale} times, so it is read at its true size, in cells of ${width}×${height}`,
          ]
        : []),
      ...decisions,
    ],
    doubts: resampling ? [resampling, ...doubts] : doubts,
  };
}
