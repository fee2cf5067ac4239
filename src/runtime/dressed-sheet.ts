import { formatProblem, type Problem } from "../base/problem.ts";
import { emissiveSheet, normalSheet } from "../export/sheet-images.ts";
import type { SheetJson } from "../export/sheet-json.ts";
import { type Image, type IndexedImage, indexedToImage } from "../pixels/image.ts";
import type { Dressing } from "./dressing.ts";
import { blankContext, type Sheet } from "./sheet.ts";

/** What `build` would write for a figure. Only `drawOn` needs a page; the rest works in a worker or in Node. */
export class DressedSheet implements Sheet {
  readonly json: SheetJson;
  readonly width: number;
  readonly height: number;
  /** For a palette shader. Colourways share the very same `indices`, which must not be changed. */
  readonly indexed: IndexedImage;
  /** The paintings that could not be used in these clothes, and why. */
  readonly warnings: readonly string[];
  private readonly dressing: Dressing;

  constructor(dressing: Dressing, warnings: readonly Problem[]) {
    const { layout, sheet, json } = dressing;
    this.json = json;
    this.width = layout.width;
    this.height = layout.height;
    this.indexed = sheet;
    this.warnings = warnings.map(formatProblem);
    this.dressing = dressing;
  }

  colorImage(): Image {
    return indexedToImage(this.indexed);
  }

  normalImage(): Image {
    return normalSheet(this.dressing.character, this.dressing.layout);
  }

  emissiveImage(): Image {
    return indexedToImage(emissiveSheet(this.dressing.character, this.dressing.layout));
  }

  /** @param image the colours, unless one of the other two is given. */
  drawOn(canvas: HTMLCanvasElement, image: Image = this.colorImage()): void {
    const { buffer, byteOffset, byteLength } = image.pixels;
    const bytes = new Uint8ClampedArray(buffer as ArrayBuffer, byteOffset, byteLength);
    blankContext(canvas, image).putImageData(new ImageData(bytes, image.width, image.height), 0, 0);
  }
}
