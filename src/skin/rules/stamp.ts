import { range } from "../../base/lists.ts";
import { remembered } from "../../base/remembered.ts";
import { clamp } from "../../pixels/geometry.ts";
import type { Stamp } from "../../pixels/stamp.ts";
import type { RuleFields } from "../../recipe/rule-fields.ts";
import { BACK, isOnTheHead } from "../../template/anchor-parts.ts";
import { faceOf, type LabelSet, labelSetOf, rootOf } from "../../template/body-plan.ts";
import type { Facing } from "../../template/facing.ts";
import { anchorOf } from "../../template/holding.ts";
import { carryOf, slideInTouch } from "../gear/carry.ts";
import { measuresOf } from "../gear/measures.ts";
import { EVERYTHING, GEAR, type GearStyle, NO_OUTLINE, type Pen, startPiece } from "../gear/pen.ts";
import { type GearSprite, stampToSprite } from "../gear/sprite.ts";
import { readDrawings, shownGrids } from "../gear/stamp-grids.ts";
import {
  type Placer,
  placeOnBody,
  placeOnBust,
  placeOnHead,
  type StampPlacement,
} from "../gear/stamp-placement.ts";
import { liftOf, type Sway, swingAt } from "../gear/sway.ts";
import { uprightPoseOf } from "../gear/upright.ts";
import { GearKind } from "../items/strata.ts";
import { isPutAway } from "../layers.ts";
import { RuleLegend } from "../legend.ts";
import type { Operation, RuleContext } from "../operation.ts";
import { defineRule, type KeysOf } from "./definition.ts";

const schema = ({ z, pixelCount, pixelSize, facingsKey, placeKeys, ownLegend, swing }: RuleFields) =>
  z.object({
    ...placeKeys,
    grids: z.record(facingsKey, z.string()),
    legend: ownLegend,
    layer: z.enum(["front", "under", "back"]).default("front"),
    padding: z.tuple([pixelCount, pixelCount]).default([3, 3]),
    head_size: pixelSize.default([14, 13]),
    eye_line: pixelCount.default(8),
    swing: swing(0),
    swing_from: pixelCount.default(0),
    outline: z.enum(["auto", "all", "outer", "none"]).default("auto"),
    carried: z.boolean().default(false),
  });

type Keys = KeysOf<typeof schema>;

interface Bend {
  readonly dx: number;
  readonly dy: number;
}

/** In pixels of depth from the mount: for the stamp, and for the rows of it that hang below a head. */
interface Lifts {
  readonly near: number;
  readonly hanging: number;
}

const UNBENT: Bend = { dx: 0, dy: 0 };

/** In pixels of depth: how far a stamp stands proud of its mount, how far its hanging rows do, and how far behind the `back` layer lies. */
const PROUD = 1.5;
const HANGING = 4;
const BEHIND = 6;

export const stamp = defineRule({
  kind: "gear",
  schema,
  compile,
  isHeld,
  gridsOf: ({ grids }) => Object.values(grids),
  shownKeys: (keys, { heads, bodies }) => ({
    ...keys,
    grids: shownGrids(keys, isOnTheHead(keys.on) ? heads : bodies),
  }),
});

function compile(keys: Keys, context: RuleContext): Operation {
  const { scope, needs, inHand } = context;
  const legend = new RuleLegend(keys.legend, context);
  const drawings = readDrawings(keys.grids, legend);
  const place: Placer = isOnTheBust(keys, context)
    ? placeOnBust(drawings, context)
    : (keys.on === "head" ? placeOnHead : placeOnBody)(keys, drawings, legend.colors, context);
  const styles = new Map<Facing, GearStyle>();
  const lift = liftsOf(keys, context);
  const isOutlined = keys.outline !== "none";
  const swings = keys.swing > 0;
  const sprites = new Map<Stamp, GearSprite>();

  const bent = new Map<GearSprite, Map<string, Bend[]>>();
  const bendsOf = (sprite: GearSprite, sway: Sway): Bend[] =>
    remembered(
      remembered(bent, sprite, () => new Map()),
      sway.key,
      () => bendRows(sprite, keys, drawings, sway),
    );

  const hand = keys.carried ? scope.sided(keys.on) : undefined;
  const holder = isHeld(keys) ? scope.sided(keys.on) : undefined;

  needs.swings ||= swings;

  return (canvas) => {
    const pose = uprightPoseOf(canvas.frame, scope.plan);
    const isStowed = holder !== undefined && inHand !== undefined && isPutAway(inHand, pose.anchors);
    const placing = isStowed ? place(pose, pose.anchors[anchorOf("sling", inHand.hand)]) : place(pose);
    if (!placing) return;
    const sprite =
      sprites.get(placing.stamp) ??
      remembered(sprites, placing.stamp, () => stampToSprite(placing.stamp, legend.colors));
    const bends = swings ? bendsOf(sprite, canvas.sway) : undefined;
    const isLoose = hand !== undefined && !isStowed && !pose.anchors[anchorOf("held", hand)];
    const wanted = !isLoose ? 0 : (carryOf(pose, hand, context.template, canvas)?.slide ?? 0);
    const slide = wanted && slideInTouch(wanted, sprite, placing, canvas);
    const { facing } = canvas.frame;
    const style = styles.get(facing) ?? remembered(styles, facing, () => styleOf(keys, facing, context));
    const pen = startPiece(canvas, pose, style);
    if (holder !== undefined) pen.hold(holder, { x: placing.x + slide, y: placing.y });
    plotSprite(
      pen,
      sprite,
      slide === 0 ? placing : { ...placing, x: placing.x + slide },
      isOutlined,
      lift,
      bends,
    );
    // A drawing that is not bent keeps every pixel.
    if (bends && (pose.head.tip || bends.some(({ dx, dy }) => dx !== 0 || dy !== 0))) pen.evenSlopes();
    pen.finish();
  };
}

/** A large figure's limbs are thicker as well as longer, and would swallow a stamp that stood no prouder. */
function liftsOf({ on, layer }: Keys, { fit, template }: RuleContext): Lifts {
  const thickness = isOnTheHead(on) ? 1 : Math.max(1, 2 * fit.bulk - 1);
  if (layer === "back") return { near: -BEHIND * thickness, hanging: -BEHIND };
  return {
    near: PROUD * thickness,
    hanging: template.scale > 1 ? measuresOf(template).halfShoulders : HANGING,
  };
}

function plotSprite(
  pen: Pen,
  sprite: GearSprite,
  placing: StampPlacement,
  isOutlined: boolean,
  lift: Lifts,
  bends?: readonly Bend[],
): void {
  const { x: left, y: top, hangsFrom } = placing;
  const { pixels, y: firstRow } = sprite;
  const near = placing.depth + lift.near;
  const hanging = placing.depth + lift.hanging;
  for (let position = 0; position < pixels.length; position++) {
    const { x, y, material, ink, normal } = pixels[position];
    const { dx, dy } = bends ? bends[y - firstRow] : UNBENT;
    pen.plot(
      left + x + dx,
      top + y + dy,
      material,
      isOutlined ? ink : NO_OUTLINE,
      y < hangsFrom ? near : hanging,
      normal,
    );
  }
}

function isHeld({ on }: Keys): boolean {
  return on.startsWith("hand_");
}

/** In `portrait_rules`, which are used as drawn, a stamp on the torso is a drawing of the whole bust. */
function isOnTheBust({ on }: Keys, { template, fit }: RuleContext): boolean {
  return on === "torso" && template.size === "portrait" && fit.scale === 1;
}

function styleOf(keys: Keys, facing: Facing, context: RuleContext): GearStyle {
  const { on, layer, outline } = keys;
  const { scope, painter } = context;
  const { plan } = scope;
  const wornOn: LabelSet = isOnTheHead(on) ? labelSetOf(plan, plan.headParts) | GEAR : 0;
  const under = layer === "under" ? GEAR : 0;
  const over = isOnTheHead(on) && layer !== "back" ? (wornOn | labelSetOf(plan, ["torso"])) & ~under : 0;
  const seamless = { auto: wornOn, all: 0, outer: EVERYTHING, none: EVERYTHING }[outline];
  const kind = layer === "under" ? GearKind.flat : isOnTheHead(on) ? GearKind.onTheHead : GearKind.loose;
  // From the front, the neck and the shoulders hide what lies on the back.
  const flanks = facing === "down" ? [] : ["legs", ...(facing.startsWith("down") ? [] : ["neck"])];
  const astride = on === BACK && layer !== "back" ? labelSetOf(plan, [rootOf(plan).name, ...flanks]) : 0;
  const through = over === 0 ? 0 : labelSetOf(plan, ["tail"]);
  const style = { painter, through, over: over | astride, under, seamless, kind };
  if (!isOnTheBust(keys, context) || layer === "back") return style;
  // A collar covers the neck and both arms, but passes behind the chin.
  const head = faceOf(plan);
  return { ...style, over: ~(head | under), behind: head };
}

/** How far each row has moved. No row moves more than a pixel from the one above, so the drawing stays whole. */
function bendRows(sprite: GearSprite, keys: Keys, drawings: ReadonlyMap<Facing, Stamp>, sway: Sway): Bend[] {
  const drawnHeight = Math.max(...[...drawings.values()].map(({ height }) => height));
  const first = Math.round(keys.swing_from * Math.max(1, sprite.height / drawnHeight));
  const length = Math.max(1, sprite.height - first);
  const lift = Math.max(0, liftOf(sway, length) * keys.swing);
  let dx = 0;
  return range(0, sprite.height - 1).map((row) => {
    const share = Math.max(0, row - first + 1) / length;
    dx = clamp(Math.round(swingAt(sway, share, length + 4) * keys.swing), dx - 1, dx + 1);
    return { dx: dx | 0, dy: -Math.round(Math.min(lift, length * 0.6) * share) | 0 };
  });
}
