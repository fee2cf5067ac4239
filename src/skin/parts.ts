import { KEPT_LABEL, type LabelSet, labelsIn } from "../template/body-plan.ts";
import { TONE_NAMES, Tone } from "../template/tone.ts";
import { TEMPLATE_PAINTER } from "./canvas/canvas.ts";
import type { OutfitLayer } from "./layers.ts";
import { DEFAULT_INK } from "./materials.ts";
import type { Operation } from "./operation.ts";
import type { PainterTable } from "./painters.ts";
import { followsTone } from "./scope.ts";

const TONE_BITS = 3;

/** Every `[parts]` line folded into one table by label and tone, so that a frame is filled in one pass. */
export class PartFill {
  private readonly materials = new Uint16Array((KEPT_LABEL + 1) << TONE_BITS).fill(DEFAULT_INK);
  private readonly painters = new Uint16Array(this.materials.length).fill(TEMPLATE_PAINTER);

  private labels: LabelSet = 0;

  /** Later lines win. A ramp without an `ink` slot leaves ink pixels as they were. */
  constructor({ design, scope, item }: OutfitLayer, painters: PainterTable) {
    for (const [expression, { value, place, keyPlace }] of design.parts) {
      const labels = labelsIn(scope.parts(expression, keyPlace));
      const brush = scope.brush(value, place);
      const skipsInk = brush[Tone.ink] === DEFAULT_INK || !followsTone(value);
      const painter = painters.add({ kind: "part", place: keyPlace, item });
      for (const label of labels) {
        this.labels |= 1 << label;
        for (let tone: number = Tone.base; tone < TONE_NAMES.length; tone++) {
          if (tone === Tone.ink && skipsInk) continue;
          this.materials[(label << TONE_BITS) | tone] = brush[tone];
          this.painters[(label << TONE_BITS) | tone] = painter;
        }
      }
    }
  }

  /** Indexed by label: its material at the base tone. */
  baseMaterials(): Uint16Array {
    return Uint16Array.from(
      { length: KEPT_LABEL + 1 },
      (_, label) => this.materials[(label << TONE_BITS) | Tone.base],
    );
  }

  /** Fills a frame that has just been loaded. */
  readonly draw: Operation = ({ index, label, tone, material, painter }) => {
    const { materials, painters } = this;
    const { pixels } = index;
    for (let position = 0; position < pixels.length; position++) {
      const pixel = pixels[position];
      const entry = (label[pixel] << TONE_BITS) | tone[pixel];
      material[pixel] = materials[entry];
      painter[pixel] = painters[entry];
    }
  };

  /** Paints just the listed parts, over whatever is there. Eyes stay as they are. */
  readonly drawOver: Operation = (canvas) => {
    const { label, tone, origin, frame } = canvas;
    for (const pixel of canvas.mask(this.labels, true).pixels) {
      const entry = (label[pixel] << TONE_BITS) | tone[pixel];
      if (this.painters[entry] === TEMPLATE_PAINTER || frame.feature?.[origin[pixel]]) continue;
      canvas.setMaterial(pixel, this.materials[entry], this.painters[entry]);
    }
  };
}
