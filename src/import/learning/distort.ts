import { flipPlane } from "../../pixels/image.ts";
import { chinOf, drawnPixelsOf, mirrorFigure, type TrainingExample } from "../labels/figure.ts";
import type { PartTable } from "../labels/part-table.ts";

/** Another figure's proportions. All but `lean` are factors. */
export interface Distortion {
  readonly width: number;
  readonly head: number;
  /** The lengths of the upper and the lower half of the body. */
  readonly torso: number;
  readonly legs: number;
  /** Pixels to the right for each pixel down from the chin. */
  readonly lean: number;
}

export function mirrorExample({ figure, label }: TrainingExample, { twins }: PartTable): TrainingExample {
  return { figure: mirrorFigure(figure), label: flipPlane(label, figure.width).map((value) => twins[value]) };
}

/** The example redrawn in other proportions, by repeating and dropping pixels. */
export function distort({ figure, label }: TrainingExample, by: Distortion): TrainingExample {
  const { head, stature } = figure;
  const chin = chinOf(figure);
  const waistY = chin.y + stature.length / 2;
  const sourceRows: number[] = [];
  for (let y = 0.5 / by.head; y < figure.height; ) {
    sourceRows.push(Math.floor(y));
    y += 1 / (y < chin.y ? by.head : y < waistY ? by.torso : by.legs);
  }

  const margin = Math.ceil(Math.abs(by.lean) * figure.height * by.width);
  const width = Math.ceil(figure.width * by.width) + 2 * margin;
  const light = new Uint8Array(width * sourceRows.length);
  const newLabel = new Uint8Array(light.length);
  for (const [y, sourceY] of sourceRows.entries()) {
    const shift = by.lean * Math.max(0, sourceY - chin.y);
    for (let x = 0; x < width; x++) {
      const sourceX = Math.floor((x - margin + 0.5) / by.width - shift);
      if (sourceX < 0 || sourceX >= figure.width) continue;
      light[y * width + x] = figure.light[sourceY * figure.width + sourceX];
      newLabel[y * width + x] = label[sourceY * figure.width + sourceX];
    }
  }

  const headHeight = Math.max(1, Math.round(head.height * by.head));
  return {
    label: newLabel,
    figure: {
      ...figure,
      width,
      height: sourceRows.length,
      light,
      pixels: drawnPixelsOf(light),
      head: {
        x: margin + Math.round(head.x * by.width),
        y: sourceRows.filter((y) => y < chin.y).length - headHeight,
        width: Math.max(1, Math.round(head.width * by.width)),
        height: headHeight,
      },
      stature: { length: (stature.length * (by.torso + by.legs)) / 2, width: stature.width * by.width },
    },
  };
}
