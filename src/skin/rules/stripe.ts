import { roundHalfEven } from "../../pixels/geometry.ts";
import type { RuleFields } from "../../recipe/rule-fields.ts";
import { FACINGS, type Facing } from "../../template/facing.ts";
import type { Canvas } from "../canvas/canvas.ts";
import type { Mask } from "../canvas/mask.ts";
import { frontSign, stepOf } from "../operation.ts";
import type { Brush } from "../scope.ts";
import { defineRule, type KeysOf } from "./definition.ts";
import { paintRule } from "./paint-rule.ts";

const schema = ({ z, pixelOffset, paintKeys, stripeKeys, stripeAnchor, topRows }: RuleFields) =>
  z.object({
    ...paintKeys,
    ...stripeKeys,
    top: topRows,
    anchor: stripeAnchor.default("center"),
    offsets: z
      .union([
        pixelOffset,
        z.array(pixelOffset).max(64),
        z.partialRecord(z.enum([...FACINGS, "*"]), z.union([pixelOffset, z.array(pixelOffset).max(64)])),
      ])
      .optional(),
  });

type Keys = KeysOf<typeof schema>;

interface StripeShape extends Pick<Keys, "anchor" | "straight" | "skip" | "top" | "bottom"> {
  readonly offsets: readonly number[];
}

/** Paints a stripe, but only on the canvas lines from `firstLine` up to, and not including, `endLine`. */
type PaintStripe = (
  canvas: Canvas,
  mask: Mask,
  brush: Brush,
  painter: number,
  firstLine?: number,
  endLine?: number,
) => void;

export const stripe = defineRule({
  kind: "paint",
  followsFacing: true,
  schema,
  compile: (keys, context) =>
    paintRule(
      keys,
      context,
      compileStripe({ ...keys, offsets: offsetsFor(keys, context.facing) }, context.facing),
    ),
});

export function compileStripe(shape: StripeShape, facing: Facing): PaintStripe {
  const { anchor, straight, skip, top, bottom } = shape;
  const side = anchor === "center" ? 0 : stepOf(anchor, facing).dx;
  const offsets = shape.offsets.map((offset) => offset * frontSign(facing));

  return (canvas, mask, brush, painter, firstLine = 0, endLine = Number.POSITIVE_INFINITY) => {
    const { pixels, rowStarts, rowCount } = mask;
    const columnBits = canvas.stride - 1;
    const endRow = top > 0 ? Math.min(rowCount, skip + top) : rowCount;
    const firstRow = bottom > 0 ? Math.max(skip, endRow - bottom) : skip;
    const column = straight ? medianBase(mask, side, columnBits) : -1;
    for (let row = firstRow; row < endRow; row++) {
      const line = pixels[rowStarts[row]] >> canvas.rowShift;
      if (line < firstLine || line >= endLine) continue;
      const base = straight ? column : baseOf(mask, row, side, columnBits);
      for (let position = rowStarts[row]; position < rowStarts[row + 1]; position++) {
        const index = pixels[position];
        if (offsets.includes((index & columnBits) - base)) canvas.paint(index, brush, painter);
      }
    }
  };
}

function offsetsFor({ offset, offsets }: Keys, facing: Facing): number[] {
  if (offsets === undefined) return [offset];
  const isByFacing = typeof offsets === "object" && !Array.isArray(offsets);
  return [isByFacing ? (offsets[facing] ?? offsets["*"] ?? 0) : offsets].flat();
}

/** A row's first column for `side` −1, its last for 1, and its middle for 0. */
function baseOf({ pixels, rowStarts }: Mask, row: number, side: number, columnBits: number): number {
  const first = pixels[rowStarts[row]] & columnBits;
  const last = pixels[rowStarts[row + 1] - 1] & columnBits;
  if (side === 0) return roundHalfEven((first + last) / 2);
  return side < 0 ? first : last;
}

function medianBase(mask: Mask, side: number, columnBits: number): number {
  const bases = new Int32Array(mask.rowCount);
  for (let row = 0; row < bases.length; row++) bases[row] = baseOf(mask, row, side, columnBits);
  bases.sort();
  return (bases[(bases.length - 1) >> 1] + bases[bases.length >> 1]) >> 1;
}
