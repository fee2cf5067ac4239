import { angleBetween } from "../../pixels/geometry.ts";
import { packNormal } from "../../pixels/normal.ts";
import type { RuleFields } from "../../recipe/rule-fields.ts";
import { canWearCloth, hasLabel, type LabelSet, labelSetOf } from "../../template/body-plan.ts";
import { lineWeightAt } from "../../template/sizes.ts";
import { Tone } from "../../template/tone.ts";
import type { Canvas } from "../canvas/canvas.ts";
import { clothColor } from "../gear/cloth-color.ts";
import { DEGREES_IN_VIEW, drape, feetThrustOut, flatSizeOf, type Ring, WAIST } from "../gear/drape.ts";
import { reliefAt } from "../gear/hanging-folds.ts";
import { GEAR, type Pen, startPiece } from "../gear/pen.ts";
import { uprightPoseOf } from "../gear/upright.ts";
import type { Operation, RuleContext } from "../operation.ts";
import { compilePrints, printsSchema } from "./cloth-prints.ts";
import { defineRule, type KeysOf } from "./definition.ts";
import { arcOf } from "./ranges.ts";

const schema = (fields: RuleFields) => {
  const { z, colorReference, partExpression, share, aroundRange, swing } = fields;
  return z.object({
    color: colorReference,
    from: share.default(0.9),
    to: z.number().min(-1).max(1).default(0.5),
    around: aroundRange.default([-180, 180]),
    ease: z.number().min(-4).max(8).default(0),
    flare: z.number().min(-4).max(16).default(1.5),
    lining: colorReference.optional(),
    hem: colorReference.optional(),
    edge: colorReference.optional(),
    cut: z.enum(["straight", "ragged", "pointed", "tails", "diamond"]).default("straight"),
    folds: z.int().min(0).max(24).default(0),
    over: partExpression.default("torso+legs+feet"),
    swing: swing(1),
    prints: printsSchema(fields).optional(),
  });
};

type Keys = KeysOf<typeof schema>;

/** For an angle from the middle of the back: how many rows the hem is cut short there, at the mannequin's size. */
const CUTS: Record<Keys["cut"], (fromBack: number) => number> = {
  straight: () => 0,
  ragged: (fromBack) => [0, 1, 0, 2, 1][Math.floor((fromBack + 360) / 22) % 5],
  pointed: (fromBack) => Math.min(4, Math.floor(Math.abs(fromBack) / 20)),
  tails: (fromBack) => (Math.abs(fromBack) < 12 ? 3 : Math.min(3, Math.floor(Math.abs(fromBack) / 48))),
  diamond: (fromBack) => Math.min(4, Math.floor((90 - Math.abs(Math.abs(fromBack) - 90)) / 16)),
};

/** In pixels of depth: a hand beside a skirt hangs outside it unless it is this far behind its centre. */
const HAND_CLEARANCE = 2;

export const cloth = defineRule({
  kind: "gear",
  schema,
  compile,
  gridsOf: ({ prints = [] }) => prints.flatMap((print) => (print.type === "decal" ? print.grid : [])),
  objectionTo: ({ plan }) =>
    canWearCloth(plan)
      ? undefined
      : `\`cloth\` hangs round the legs of an upright figure, which the ${plan.name} body plan is not; paint it on with \`patch\` and swell it with \`puff\``,
});

function compile(keys: Keys, context: RuleContext): Operation {
  const { scope, variant, painter, needs, template } = context;
  const { plan } = scope;
  const { scale } = template;
  const easeScale = context.fit.scale;
  const isLarge = scale > 1;
  const hemRows = lineWeightAt(scale);
  const folds = Math.round(keys.folds * Math.sqrt(context.fit.bulk));
  const [main, hem, edge] = (["color", "hem", "edge"] as const).map((key) =>
    clothColor(keys[key] ?? keys.color, variant.placeOf(key), context),
  );
  const printAt = keys.prints && compilePrints(keys.prints, flatSizeOf(keys, template, easeScale), context);
  const ink = scope.inkOf(keys.color, variant.placeOf("color"));
  const lining = scope.shadeOf(keys.lining ?? keys.color, variant.placeOf("lining"));
  const { middle, reach } = arcOf(keys.around, scope);
  const isSkirt = keys.from >= WAIST;
  const over = scope.parts(keys.over, variant.placeOf("over"));
  const outside = {
    painter,
    // Skirts are worn one over another in the order drawn, however wide the inner one is.
    // So are a large figure's hemmed capes, or one that billowed would cut through the hem of the next.
    over: isSkirt || (isLarge && keys.hem) ? over | GEAR : over,
    under: labelSetOf(plan, ["head"]),
    // A head that is sunk between large shoulders would lose its outline and its eyes to them.
    behind: isLarge ? labelSetOf(plan, ["head"]) : 0,
    seamless: labelSetOf(plan, ["torso", ...plan.headParts]),
  };
  const inside = {
    ...outside,
    over: 0,
    under: labelSetOf(plan, ["head", "body"]),
    seamless: labelSetOf(plan, ["head", "body"]),
  };
  const legs = labelSetOf(plan, ["legs"]);
  needs.swings ||= keys.swing > 0;
  const { folds: writtenFolds, cut } = keys;
  const [hasHem, hasEdge, isClosed] = [Boolean(keys.hem), keys.edge !== undefined, reach >= 180];
  const covers = (around: number): boolean => isClosed || Math.abs(angleBetween(around, middle)) <= reach;
  const cutAt = CUTS[cut];
  const rowsCut = (around: number): number =>
    cut === "straight" ? 0 : Math.round(cutAt(angleBetween(around, 180)) * scale);
  const foldAt = (around: number): number => Math.floor(((around + 720) / 360) * writtenFolds + 0.5);

  return (canvas) => {
    const pose = uprightPoseOf(canvas.frame, plan);
    const yaw = isSkirt ? pose.hipYaw : pose.chestYaw;
    // The hips turn a little in every stride, and folds that followed them would shimmer.
    const steadyYaw = 45 * Math.round(yaw / 45);
    const rings = drape(keys, pose, canvas.sway, template, easeScale);
    const lastRow = (around: number): number => Math.max(0, rings.length - 1 - rowsCut(around));

    let pen = startPiece(canvas, pose, inside);
    // An open coat parts for a striding leg.
    if (isSkirt && covers(0)) wrapLegs(rings, canvas, pen, legs, [covers(yaw + 90), covers(yaw - 90)]);
    // The far side first, seen from within, wherever the near side is open.
    forEachPixel(isClosed ? [] : rings, (ring, row, x, across, degrees) => {
      const around = yaw - 180 + degrees;
      if (covers(yaw - degrees) || !covers(around) || row > lastRow(around)) return;
      pen.plot(
        x,
        ring.y,
        hasHem && row > lastRow(around) - hemRows ? hem.flat[Tone.shade] : lining,
        ink,
        ring.depth - ring.bulge * Math.sqrt(1 - across * across) - 1,
        packNormal(-across / 2, 0),
      );
    });
    pen.finish();

    const feet = isLarge && isSkirt ? labelSetOf(plan, feetThrustOut(pose, template)) : 0;
    const style =
      feet === 0 ? outside : { ...outside, over: outside.over & ~feet, behind: outside.behind | feet };
    pen = startPiece(canvas, pose, style);
    forEachPixel(rings, (ring, row, x, across, degrees, step) => {
      const around = yaw - degrees;
      if (!covers(around)) return;
      const last = lastRow(around);
      if (row > last) return;
      const isInside = writtenFolds > 0 && Math.abs(across) < 0.8;
      const isFold = !isLarge && isInside && ring.share > 0.3 && foldAt(around) !== foldAt(around - step);
      const isLit = across < -0.35 && across > -0.8 && ring.share < 0.3 && !isSkirt;
      const tone = across > 0.55 || isFold ? Tone.shade : isLit ? Tone.highlight : Tone.base;
      const isAtEdge = hasEdge && !(covers(around - step) && covers(around + step));
      const trim = isAtEdge ? edge : row > last - hemRows && hasHem ? hem : undefined;
      const brushes = trim ?? printAt?.(row, x - Math.round(ring.middle - 0.01), steadyYaw, degrees) ?? main;
      const brush =
        isLarge && isInside ? brushes[reliefAt(folds, steadyYaw - degrees, step, ring.share)] : brushes.flat;
      const depth = ring.depth + ring.bulge * Math.sqrt(1 - across * across);
      pen.plot(
        x,
        ring.y,
        brush[tone],
        ink,
        depth,
        packNormal(across * 0.9, 0.2),
        isSkirt ? ring.depth - HAND_CLEARANCE : depth,
      );
    });
    pen.evenSlopes();
    pen.finish();
  };
}

/** `across` runs from −1 to 1 over a ring, `degrees` is the same as an angle, and `step` is a pixel's worth of those. */
type Visit = (ring: Ring, row: number, x: number, across: number, degrees: number, step: number) => void;

function forEachPixel(rings: readonly Ring[], visit: Visit): void {
  for (let row = 0; row < rings.length; row++) {
    const ring = rings[row];
    const left = Math.round(ring.left - 0.01);
    const width = Math.round(ring.right + 0.01) - left;
    for (let column = 0; column < width; column++) {
      const across = (2 * column + 1) / width - 1;
      // Even steps rather than a true sine keep folds and edges from crowding at the sides.
      visit(ring, row, left + column, across, across * (DEGREES_IN_VIEW / 2), DEGREES_IN_VIEW / width);
    }
  }
}

/** Widens each ring over a leg that would poke through a side where the cloth is closed, a pixel a row at most. */
function wrapLegs(
  rings: readonly Ring[],
  canvas: Canvas,
  pen: Pen,
  legs: LabelSet,
  [isLeftClosed, isRightClosed]: boolean[],
): void {
  const isLeg = (x: number, y: number): boolean => {
    const index = pen.indexOf(x, y);
    return index >= 0 && hasLabel(legs, canvas.labelAt(index)) && canvas.toneAt(index) !== Tone.ink;
  };
  let left = 0;
  let right = 0;
  for (const ring of rings) {
    if (isLeftClosed && isLeg(Math.round(ring.left - left) - 1, ring.y)) left++;
    if (isRightClosed && isLeg(Math.round(ring.right + right), ring.y)) right++;
    ring.left -= left;
    ring.right += right;
  }
}
