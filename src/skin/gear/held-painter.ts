import { distance, isInside, movedBy, type Point } from "../../pixels/geometry.ts";
import { TOWARD_THE_VIEWER } from "../../pixels/normal.ts";
import { sine, UP } from "../../pixels/vector.ts";
import { FIGURE, type LabelSet, labelSetOf } from "../../template/body-plan.ts";
import { anchorOf, otherHand } from "../../template/holding.ts";
import { Tone } from "../../template/tone.ts";
import type { Canvas } from "../canvas/canvas.ts";
import { isPutAway } from "../layers.ts";
import { RuleLegend } from "../legend.ts";
import { DEFAULT_INK } from "../materials.ts";
import type { Operation, RuleContext } from "../operation.ts";
import type { GearColor } from "../scope.ts";
import { againstBody } from "./against-body.ts";
import { isDrawing, looseArrow, stringBetween, tipsOf, woodOf } from "./bowstring.ts";
import { carryOf, reachingHand, slideInTouch } from "./carry.ts";
import { lineFrom } from "./fishing-line.ts";
import { fittedToHand } from "./held-drawings.ts";
import { type Carrying, guessedPlacing } from "./held-guess.ts";
import { type HeldPlacing, pointedPlacing, type StowPlace, stowedPlacing } from "./held-placing.ts";
import { HeldSprites } from "./held-sprites.ts";
import { fistOf } from "./measures.ts";
import { anchorName } from "./mount.ts";
import { EVERYTHING, GEAR, type GearStyle, NO_OUTLINE, startPiece } from "./pen.ts";
import { liftTrail } from "./trail.ts";
import { type UprightPose, uprightPoseOf } from "./upright.ts";

interface HeldKeys extends Carrying {
  readonly on: string;
  readonly upright: string;
  readonly diagonal?: string;
  readonly legend?: Readonly<Record<string, string>>;
  readonly shoots?: boolean;
  readonly stow?: StowPlace;
  readonly string?: string;
  readonly line?: string;
  readonly float?: string;
}

/** A placing, and how it meets the body. */
interface Drawing extends HeldPlacing {
  readonly style: GearStyle;
  /** Of a pixel, counted from the grip. */
  depthAt(x: number, y: number): number;
  /** Fingers that are drawn on a grip that has left its hand, and the material of that hand. */
  readonly fingers?: { readonly pixels: readonly Point[]; readonly skin: number };
  /** The hand that draws its string. */
  readonly puller?: Point;
  readonly isStringInFront: boolean;
}

/** In pixels of depth: a held thing passes just in front of the hand's centre. */
const IN_THE_PALM = 0.5;
const NEAR_HAND = 2;
const BEFORE_BODY = 1;
const BEHIND_HEAD = 8;
/** The same at the mannequin's size: past whatever else is worn on the back. */
const CLEAR_OF_BACK = 8;
/** In pixels on any large back, since the head is one size: how far a thing is set toward the shoulder that it rises over. */
const PAST_HEAD = 4;
/** The cosine of the angle within which a thing points back up its own forearm, which would hide all of it. */
const ALONG_ARM = 0.85;
/** In degrees from facing the viewer. */
const TURNED_AWAY = 112;
/** The sine of the angle from facing the viewer, past which a figure is in profile. */
const IN_PROFILE = 0.92;
/** In pixels at the mannequin's size: a thing that reaches less far from the hand, as a lantern does, is no blade. */
const SHORTEST_BLADE = 5;
/** Likewise: a longer thing does not hang at the hip. */
const LONGEST_AT_HIP = 16;
const FEATURES = ["eye_r", "eye_l", "mouth"];

export function heldPainter(keys: HeldKeys, context: RuleContext): Operation {
  const painter = new HeldPainter(keys, context);
  // The sway tells a walk from a stand.
  context.needs.swings ||= keys.carry === "raised" && keys.upright_within > 0;
  return (canvas) => painter.paint(canvas);
}

/** Draws the thing in one hand: as the rig points it, as the hand seems to aim it, or put away. */
class HeldPainter {
  private readonly keys: HeldKeys;
  private readonly context: RuleContext;
  private readonly on: string;
  private readonly sprites: HeldSprites;
  private readonly colors: Partial<Record<"string" | "line" | "float", GearColor>> = {};
  private readonly parts: Readonly<
    Record<"figure" | "hand" | "hands" | "head" | "arm" | "torso" | "lower", LabelSet>
  >;

  constructor(keys: HeldKeys, context: RuleContext) {
    const { scope, variant } = context;
    const { plan } = scope;
    const legend = new RuleLegend(keys.legend, context);
    const on = anchorName(keys.on, [], context);
    const written = (["upright", "diagonal"] as const).flatMap((key) =>
      keys[key] === undefined ? [] : legend.read(keys[key], key),
    );
    this.keys = keys;
    this.context = context;
    this.on = on;
    this.sprites = new HeldSprites(
      fittedToHand(written, on, legend.colors, context),
      legend.colors,
      keys.shoots ?? keys.string !== undefined,
    );
    for (const key of ["string", "line", "float"] as const)
      if (keys[key] !== undefined) this.colors[key] = scope.gearColor(keys[key], variant.placeOf(key));
    this.parts = {
      figure: labelSetOf(plan, [FIGURE]),
      hand: labelSetOf(plan, [on]),
      hands: labelSetOf(plan, ["hands"]),
      head: labelSetOf(plan, plan.headParts),
      arm: labelSetOf(plan, [`arm${on.slice(-2)}`]),
      torso: labelSetOf(plan, ["torso"]),
      lower: labelSetOf(plan, ["torso", "legs", "feet"]),
    };
  }

  paint(canvas: Canvas): void {
    const { on } = this;
    const { scope, inHand, template, isInItem } = this.context;
    const pose = uprightPoseOf(canvas.frame, scope.plan);
    if (!pose.anchors[on]) return;
    const isStowed = inHand !== undefined && isPutAway(inHand, pose.anchors);
    const isPointed = pose.anchors[anchorOf("held", on)] !== undefined;
    const drawing = isStowed
      ? this.stowed(canvas, pose)
      : isPointed
        ? this.pointed(canvas, pose)
        : this.guessed(canvas, pose);
    if (!drawing) return;

    const { sprite, pin, depthAt, fingers, near } = drawing;
    const grip = { x: pin.x + 0.5, y: pin.y + 0.5 };
    const blade = { hand: on, grip, tip: { x: grip.x + sprite.tip.x, y: grip.y + sprite.tip.y }, near };
    const mayTrail = !isStowed && (!isInItem || inHand?.hand === on) && pose.anchors[anchorOf("trail", on)];
    const isBlade = distance(grip, blade.tip) >= SHORTEST_BLADE * Math.min(1, template.scale);
    const layTrail = mayTrail && isBlade && liftTrail(canvas, pose, blade, template, this.parts.lower);

    const pen = startPiece(canvas, pose, drawing.style);
    pen.hold(on, pin, sprite.upward, isStowed ? undefined : sprite.tip);
    for (const { x, y, material, ink, normal } of sprite.pixels)
      pen.plot(pin.x + x, pin.y + y, material, ink, depthAt(x, y), normal);
    if (fingers) {
      for (const { x, y } of fingers.pixels)
        pen.plot(pin.x + x, pin.y + y, fingers.skin, DEFAULT_INK, depthAt(x, y), TOWARD_THE_VIEWER);
    }
    // Only at this size are a thing's slopes long enough to show what resampling does to them.
    if (template.size === "giant" && sprite.isResampled) pen.evenSlopes();
    pen.finish();
    if (layTrail) layTrail(pen);
    this.paintString(canvas, pose, drawing);
    if (!isStowed) this.paintLine(canvas, pose, drawing);
  }

  private stowed(canvas: Canvas, pose: UprightPose): Drawing | undefined {
    const { sprites, keys } = this;
    const { template, painter } = this.context;
    const length = Math.max(sprites.upright.width, sprites.upright.height) / template.scale;
    const place = keys.stow ?? (length > LONGEST_AT_HIP || keys.string ? "back" : "hip");
    if (place === "hidden") return undefined;
    if (template.scale > 1 && place !== "hip") return this.slung(canvas, pose, place);
    const placing = stowedPlacing(pose, this.on, sprites, place, keys.upright_within >= 180, template);
    const { depth } = placing;
    const pin = againstBody(placing, pose, canvas, this.parts.figure);
    const chin = pose.head.y + pose.head.height;
    const isFacingUs = depth > BEFORE_BODY;
    return {
      ...placing,
      pin,
      style: { painter, over: isFacingUs ? this.parts.torso : 0, under: this.parts.hands, seamless: 0 },
      depthAt: (_, y) => (pin.y + y < chin - 1 ? pose.headDepth - BEHIND_HEAD : depth),
      isStringInFront: isFacingUs,
    };
  }

  /** On a large back it lies all before the figure or all behind, or a head and a quiver would cut it into bits. */
  private slung(canvas: Canvas, pose: UprightPose, place: "back" | "hilt-up"): Drawing {
    const { on, keys, parts } = this;
    const { painter, template } = this.context;
    const ahead = sine(pose.hipYaw);
    const isProfile = Math.abs(ahead) > IN_PROFILE;
    // In profile the back would hide a bow's string, and leave a bent stick.
    const edge = keys.string && isProfile ? ahead : undefined;
    const placing = stowedPlacing(pose, on, this.sprites, place, keys.upright_within >= 180, template, edge);
    const [leaning] = pose.anchors[anchorOf("sling", on)].aim ?? UP;
    const aside = Math.sign(isProfile ? -ahead : leaning) * PAST_HEAD;
    const pin = movedBy(placing.pin, { x: aside, y: 0 });
    const isFacingUs = Math.abs(pose.hipYaw) > TURNED_AWAY;
    const depth = placing.depth + (isFacingUs ? CLEAR_OF_BACK : -CLEAR_OF_BACK) * template.scale;
    return {
      ...placing,
      pin: againstBody({ ...placing, pin }, pose, canvas, parts.figure),
      style: { painter, over: 0, under: parts.hands, seamless: 0 },
      depthAt: () => depth,
      isStringInFront: isFacingUs,
    };
  }

  private pointed(canvas: Canvas, pose: UprightPose): Drawing {
    const { on, parts, keys } = this;
    const { template, painter, inHand } = this.context;
    const uprightWithin = inHand?.followsPose && keys.upright_within < 180 ? -1 : keys.upright_within;
    const placing = pointedPlacing(pose, on, this.sprites, uprightWithin, template);
    const { depth, near, sprite, pin } = placing;
    const second = pose.anchors[anchorOf("second", on)];
    const gripping = second ? parts.hands : parts.hand;
    const chin = pose.head.y + pose.head.height;
    const trueDepth = (x: number, y: number): number =>
      depth + IN_THE_PALM + near * (x * sprite.onward.x + y * sprite.onward.y);
    // The head is drawn far larger than life, so a thing passes all before it or all behind it.
    const isBeforeHead =
      depth + near * 2 - pose.headDepth > NEAR_HAND && near > -0.3 && !hidesFace(pose, placing);
    const over = (isBeforeHead ? parts.head | GEAR : 0) | this.overBody(canvas, pose, placing);
    return {
      ...placing,
      style: { painter, over, under: gripping, seamless: gripping },
      depthAt: (x, y) => {
        if (pin.y + y >= chin) return trueDepth(x, y);
        return isBeforeHead
          ? Math.max(trueDepth(x, y), pose.headDepth + NEAR_HAND)
          : pose.headDepth - BEHIND_HEAD;
      },
      puller: second,
      isStringInFront: depth > 0 && near > -0.3,
    };
  }

  private guessed(canvas: Canvas, pose: UprightPose): Drawing {
    const { on, parts, keys } = this;
    const { template, painter } = this.context;
    const { [on]: grip, [otherHand(on)]: other } = pose.anchors;
    const puller = keys.string && isDrawing(grip, other) ? other : undefined;
    // A staff must pass the head, and a bow must show its string, so both stand further out than a blade.
    const room = keys.upright_within > 0 ? 1.5 : 0;
    const carry = keys.carry && !puller ? carryOf(pose, on, template, canvas, room) : undefined;
    const { isLevel, isAimedUp, ...placing } = guessedPlacing(
      pose,
      grip,
      carry,
      keys,
      this.sprites,
      template,
    );
    const { sprite, near } = placing;

    // On a diagonal, a far hand that shows keeps hold of it.
    const keepsHold = carry?.isFar && !carry.isProfile && showing(canvas, parts.hand).length > 2;
    const slide = slideInTouch(
      (keepsHold ? Math.sign(carry.slide) : carry?.slide) ?? 0,
      sprite,
      placing.pin,
      canvas,
    );
    const pin = { x: placing.pin.x + slide, y: placing.pin.y };
    const sample = slide === 0 || keepsHold ? undefined : showing(canvas, parts.hands).at(0);
    const fist = template.scale > 1 ? Math.round(fistOf(template, on)) : undefined;

    const chin = carry?.isProfile ? pose.head.y + pose.head.height : Number.NEGATIVE_INFINITY;
    // The head would swallow what the near hand holds beside it.
    const isNear = grip.depth - pose.headDepth > NEAR_HAND && near > -0.3;
    const overHead = isNear && (!carry?.isProfile || isLevel) ? parts.head | GEAR : 0;
    const isTurnedAway = Math.abs(pose.chestYaw) > TURNED_AWAY;
    return {
      ...placing,
      pin,
      style: {
        painter,
        over: overHead | this.overBody(canvas, pose, placing),
        under: parts.hand,
        seamless: parts.hand,
      },
      depthAt: (x, y) =>
        pin.y + y < chin
          ? pose.headDepth - BEHIND_HEAD
          : grip.depth +
            IN_THE_PALM +
            near * Math.max(isAimedUp ? 0 : -2, x * sprite.upward.x + y * sprite.upward.y),
      // A grip that was brought out from behind the body brings its hand along.
      fingers:
        sample === undefined
          ? undefined
          : { pixels: reachingHand(pin, slide, canvas, fist), skin: canvas.materialAt(sample) },
      puller,
      isStringInFront: puller !== undefined || (carry !== undefined && !isTurnedAway),
    };
  }

  /** A hand is drawn over a belly that is nearer than it, and so must be what it holds. */
  private overBody(
    canvas: Canvas,
    { anchors }: UprightPose,
    { sprite: { upward }, depth }: HeldPlacing,
  ): LabelSet {
    const { on, parts } = this;
    if (depth <= BEFORE_BODY || showing(canvas, parts.hand).length <= 2) return 0;
    const { [on]: grip, [`elbow${on.slice(-2)}`]: elbow = grip } = anchors;
    const liesAlongArm =
      (elbow.x - grip.x) * upward.x + (elbow.y - grip.y) * upward.y > ALONG_ARM * distance(grip, elbow);
    return parts.torso | (liesAlongArm ? parts.arm : 0);
  }

  /** A string passes before the body and behind the face, unless the bow itself is behind the body. */
  private paintString(
    canvas: Canvas,
    pose: UprightPose,
    { sprite, pin, puller, near, depthAt, isStringInFront }: Drawing,
  ): void {
    const { string: cord } = this.colors;
    if (!cord) return;
    const {
      painter,
      template: { scale },
    } = this.context;
    const grip = pose.anchors[this.on];
    const fromGrip = (to?: Point): Point | undefined => to && { x: to.x - grip.x, y: to.y - grip.y };
    const tips = tipsOf(sprite, Math.max(0, Math.ceil(scale) - 1));
    const { string, arrow } = stringBetween(tips, fromGrip(puller), sprite.onward, scale);
    // A pose gives a bow's `line` to say how far its arrow has flown.
    const flown = fromGrip(pose.anchors[anchorOf("line", this.on)]);
    const under = this.parts.hands | this.parts.head;
    const isInFront = isStringInFront || (puller !== undefined && near >= 0);
    const style = { painter, over: isInFront ? EVERYTHING & ~under : 0, under, seamless: under };
    const pen = startPiece(canvas, pose, { ...style, isThread: true });
    for (const { x, y } of string)
      pen.plot(pin.x + x, pin.y + y, cord.brush[Tone.base], NO_OUTLINE, depthAt(x, y), TOWARD_THE_VIEWER);
    pen.finish();

    const shot = flown && !puller ? looseArrow(flown, sprite.onward, scale) : arrow;
    if (shot.length === 0) return;
    const wood = woodOf(sprite);
    pen.start(pose, style);
    for (const { x, y, tone } of shot) {
      const material = tone === undefined ? wood.material : cord.brush[tone];
      pen.plot(pin.x + x, pin.y + y, material, wood.ink, depthAt(x, y), TOWARD_THE_VIEWER);
    }
    pen.finish();
  }

  private paintLine(canvas: Canvas, pose: UprightPose, { sprite: { tip }, pin, depthAt }: Drawing): void {
    const { line: cord, float } = this.colors;
    if (!cord || pose.turns !== 0) return;
    const { painter, template } = this.context;
    const [held, end] = (["held", "line"] as const).map((kind) => pose.anchors[anchorOf(kind, this.on)]);
    const depth = depthAt(tip.x, tip.y);
    const { line, bob } = lineFrom(tip, end && { x: end.x - held.x, y: end.y - held.y }, template.scale);
    const pen = startPiece(canvas, pose, {
      painter,
      over: 0,
      under: 0,
      seamless: EVERYTHING,
      isThread: true,
    });
    for (const { x, y } of line)
      pen.plot(pin.x + x, pin.y + y, cord.brush[Tone.base], NO_OUTLINE, depth, TOWARD_THE_VIEWER);
    if (float)
      for (const { x, y, tone } of bob)
        pen.plot(pin.x + x, pin.y + y, float.brush[tone], float.ink, depth, TOWARD_THE_VIEWER);
    pen.finish();
  }
}

/** Whether a thing that is held clear of the head would cover an eye or the mouth. */
function hidesFace({ head, anchors }: UprightPose, { sprite, pin }: HeldPlacing): boolean {
  const features = FEATURES.flatMap((name) => anchors[name] ?? []);
  return (
    !isInside(head, pin.x, pin.y) &&
    features.some((at) =>
      sprite.pixels.some(
        ({ x, y }) => Math.abs(pin.x + x + 0.5 - at.x) < 2 && Math.abs(pin.y + y + 0.5 - at.y) < 2,
      ),
    )
  );
}

/** The fill of some parts that no gear has covered. */
function showing(canvas: Canvas, labels: LabelSet): readonly number[] {
  return canvas.mask(labels, false).pixels;
}
