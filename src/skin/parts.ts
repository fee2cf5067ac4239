import type { Table } from "../recipe/model.ts";
import { KEPT_LABEL, labelsIn } from "../template/body-plan.ts";
import { TONE_NAMES, Tone } from "../template/tone.ts";
import { TEMPLATE_PAINTER } from "./canvas.ts";
import { DEFAULT_INK } from "./materials.ts";
import type { PainterTable } from "./painters.ts";
import type { Operation } from "./rules/operation.ts";
import { followsTone, type Scope } from "./scope.ts";

const TONE_BITS = 3;

/** Every `[parts]` line folded into one table by label and tone, so that a frame is filled in one pass. */
export class PartFill {
  private readonly materials = new Uint16Array((KEPT_LABEL + 1) << TONE_BITS).fill(DEFAULT_INK);
  private readonly painters = new Uint16Array(this.materials.length).fill(TEMPLATE_PAINTER);

  /** Lays more lines over the earlier ones. A ramp without an `ink` slot leaves ink pixels as they were. */
  add(parts: Table<string>, scope: Scope, painters: PainterTable, item?: string): void {
    for (const [expression, { value, place, keyPlace }] of parts) {
      const labels = labelsIn(scope.parts(expression, keyPlace));
      const brush = scope.brush(value, place);
      const skipsInk = brush[Tone.ink] === DEFAULT_INK || !followsTone(value);
      const painter = painters.add({ kind: "part", place: keyPlace, item });
      for (const label of labels) {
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

  readonly draw: Operation = ({ index, label, tone, material, painter }) => {
    const { materials, painters } = this;
    for (const pixel of index.pixels) {
      const entry = (label[pixel] << TONE_BITS) | tone[pixel];
      material[pixel] = materials[entry];
      painter[pixel] = painters[entry];
    }
  };
}
