import { KEPT_LABEL, type LabelSet, labelsIn } from "../template/body-plan.ts";
import { TONE_NAMES, Tone } from "../template/tone.ts";
import type { Canvas } from "./canvas/canvas.ts";
import { bodyForm, lookOf, materialIn, originIn, TEMPLATE_PAINTER, TONE_AND_LABEL } from "./canvas/pixel.ts";
import type { OutfitLayer } from "./layers.ts";
import { DEFAULT_INK } from "./materials.ts";
import type { PainterTable } from "./painters.ts";
import { followsTone } from "./scope.ts";

const UNPAINTED = lookOf(DEFAULT_INK, TEMPLATE_PAINTER);

/** Every `[parts]` line folded into one table by label and tone, so that a frame is filled in one pass. */
export class PartFill {
  readonly looks = new Int32Array(TONE_AND_LABEL + 1).fill(UNPAINTED);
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
          if (tone !== Tone.ink || !skipsInk) this.looks[entryOf(tone, label)] = lookOf(brush[tone], painter);
        }
      }
    }
  }

  /** Indexed by label: its material at the base tone. */
  baseMaterials(): Uint16Array {
    return Uint16Array.from({ length: KEPT_LABEL + 1 }, (_, label) =>
      materialIn(this.looks[entryOf(Tone.base, label)]),
    );
  }

  /** Paints just the listed parts, over whatever is there. Eyes stay as they are. */
  drawOver(canvas: Canvas): void {
    const { looks } = this;
    const { forms } = canvas;
    const { feature } = canvas.frame;
    const { pixels } = canvas.mask(this.labels, true);
    for (let at = 0; at < pixels.length; at++) {
      const form = forms[pixels[at]];
      const look = looks[form & TONE_AND_LABEL];
      if (look !== UNPAINTED && !feature?.[originIn(form)]) canvas.setLook(pixels[at], look);
    }
  }
}

function entryOf(tone: number, label: number): number {
  return bodyForm(tone, label, 0) & TONE_AND_LABEL;
}
