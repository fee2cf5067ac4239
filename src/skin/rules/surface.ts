import type { RuleFields } from "../../recipe/rule-fields.ts";
import { Tone } from "../../template/tone.ts";
import type { Canvas } from "../canvas/canvas.ts";
import type { Mask } from "../canvas/mask.ts";
import { originIn } from "../canvas/pixel.ts";
import { DEFAULT_INK } from "../materials.ts";
import type { Operation, RuleContext } from "../operation.ts";
import { type Brush, followsTone } from "../scope.ts";
import { defineRule, type KeysOf } from "./definition.ts";
import { PanelTest } from "./panel.ts";

const schema = ({ z, colorReference, partExpression, share, degrees, alongRange, aroundRange }: RuleFields) =>
  z.object({
    part: partExpression,
    color: colorReference,
    along: z.union([share, alongRange]).default([0, 1]),
    around: z.union([degrees, aroundRange]).default([-180, 180]),
    around_end: z.union([degrees, aroundRange]).optional(),
    count: z.int().min(2).max(32).optional(),
    width: z.int().min(1).max(8).optional(),
    mirror: z.boolean().optional(),
    rim: colorReference.optional(),
    ink: z.boolean().optional(),
  });

type Keys = KeysOf<typeof schema>;

export const surface = defineRule({ kind: "surface", schema, compile });

function compile(keys: Keys, { scope, variant, part, painter }: RuleContext): Operation {
  const { along, around, color, count } = keys;
  const brush = scope.paintBrush(color, variant.placeOf("color"));
  const rim = keys.rim === undefined ? undefined : scope.brush(keys.rim, variant.placeOf("rim"));
  for (const key of ["around_end", "count"] as const) {
    if (keys[key] !== undefined && typeof along === "number")
      scope.report(variant.placeOf(key), `\`${key}\` needs a range for \`along\`, such as [0, 0.5]`);
  }
  if (typeof around === "number" && typeof keys.around_end === "object")
    scope.report(variant.placeOf("around_end"), "`around` is a seam, so `around_end` must be one number too");
  const panel = new PanelTest(keys, scope.isMirrored);

  // A garment brings its own outline, as it does under [parts]; a line or a flat colour leaves the ink alone.
  const hasOwnInk = followsTone(color) && scope.inkOf(color, variant.placeOf("color")) !== DEFAULT_INK;
  const isLine = typeof along === "number" || typeof around === "number" || count !== undefined;
  if (keys.width !== undefined && !isLine)
    scope.report(variant.placeOf("width"), "`width` is for a line: give `along` or `around` one number");
  const withInk = keys.ink ?? (hasOwnInk && !isLine);
  const brushes = { brush, rim, painter };
  return (canvas) => paintPanel(canvas, canvas.mask(part, withInk), panel, brushes);
}

function paintPanel(
  canvas: Canvas,
  { pixels }: Mask,
  panel: PanelTest,
  { brush, rim, painter }: { brush: Brush; rim: Brush | undefined; painter: number },
): void {
  const { feature, surface } = canvas.frame;
  const { first, last, isWholeBand } = panel;
  const { forms } = canvas;
  const places = surface.along;
  for (let position = 0; position < pixels.length; position++) {
    const index = pixels[position];
    const origin = originIn(forms[index]);
    const at = places[origin];
    if (at < first || at > last || feature?.[origin]) continue;
    if (!isWholeBand && !panel.has(canvas, surface, index)) continue;
    canvas.paint(index, rim && isOnRim(canvas, panel, index) ? rim : brush, painter);
  }
}

function isOnRim(canvas: Canvas, panel: PanelTest, index: number): boolean {
  if (canvas.toneAt(index) === Tone.ink) return false;
  for (let side = 0; side < 4; side++) {
    const other = canvas.beside(index, side);
    if (canvas.labelAt(other) !== canvas.labelAt(index) || canvas.toneAt(other) === Tone.ink) continue;
    if (!panel.has(canvas, canvas.frame.surface, other)) return true;
  }
  return false;
}
