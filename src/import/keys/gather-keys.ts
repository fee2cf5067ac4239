import { collecting } from "../../base/problem.ts";
import type { Image } from "../../pixels/image.ts";
import type { BodyPlan } from "../../template/body-plan.ts";
import { checkCoverage, labelFileName, parseLabelFile } from "../../template/label-file.ts";
import type { SourceAnalysis } from "../analysis/analyse-source.ts";
import type { SourceDrawing } from "../labels/drawing.ts";
import type { EditedFile } from "../reimport/merge-labels.ts";
import { type Key, type KeyPaint, paintToLabelSets } from "./key-sheet.ts";

/** `top` laid over `bottom`, pixel by pixel. */
export function layerPaint(bottom: KeyPaint, top: KeyPaint): KeyPaint {
  const layered = new Map<number, Image>(bottom);
  for (const [number, cell] of top) {
    const beneath = bottom.get(number)?.pixels;
    layered.set(number, {
      ...cell,
      pixels: cell.pixels.map((color, index) => color || (beneath?.[index] ?? 0)),
    });
  }
  return layered;
}

/**
 * The keys of a sheet, by cell number. An edited label file comes before paint, as long as it fits its drawing.
 * @param notes receives the paint that goes unused.
 */
export function gatherKeys(
  { cells, plan }: SourceAnalysis,
  paint: KeyPaint,
  edited: readonly EditedFile[],
  notes: string[],
): Map<number, Key> {
  const keys = new Map<number, Key>();
  for (const [number, painted] of paint) {
    const pixels = cells.get(number)?.cell.pixels;
    const labels = paintToLabelSets(painted, plan);
    const onDrawing = labels.map((set, index) => (pixels?.[index] ? set : 0));
    if (onDrawing.some(Boolean)) keys.set(number, { labels: onDrawing, isFile: false });
    else if (labels.some(Boolean))
      notes.push(`the keys in cell ${number} lie on no imported drawing, and are not used`);
  }

  for (const file of edited) {
    const drawing = file.home === undefined ? undefined : cells.get(file.home);
    const labels = drawing && labelSetsOf(file, drawing, plan);
    if (!labels) continue;
    const { number } = drawing.showing;
    if (keys.get(number)?.labels.some((set, index) => set !== 0 && (set & labels[index]) === 0)) {
      notes.push(
        `labels/${labelFileName(number)} was edited, and overrules the keys painted on its frame; delete it to use them`,
      );
    }
    keys.set(number, { labels, isFile: true });
  }
  return keys;
}

/** Undefined for a file with faults, which loading the template reports. */
function labelSetsOf(
  file: EditedFile,
  { cell, tone }: SourceDrawing,
  plan: BodyPlan,
): Uint32Array | undefined {
  return collecting([], () => {
    const parsed = parseLabelFile(file, cell, plan);
    checkCoverage(parsed, tone);
    return Uint32Array.from(parsed.label, (label) => label && 1 << label);
  });
}
