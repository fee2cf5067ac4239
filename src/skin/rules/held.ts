import { remembered } from "../../base/remembered.ts";
import { distance } from "../../pixels/geometry.ts";
import { packNormal } from "../../pixels/normal.ts";
import { mirrorStamp, turnStamp } from "../../pixels/stamp.ts";
import type { Vector } from "../../pixels/vector.ts";
import type { RuleFields } from "../../recipe/rule-fields.ts";
import { type LabelSet, labelSetOf, NO_LABEL } from "../../template/body-plan.ts";
import type { Anchor } from "../../template/model.ts";
import { Tone } from "../../template/tone.ts";
import { TRAIL, TRAILING_HAND } from "../../template/trail.ts";
import type { Canvas } from "../canvas/canvas.ts";
import { isDrawing, stringBetween, tipsOf } from "../gear/bowstring.ts";
import { type Carry, carryOf, reachingHand, slideInTouch } from "../gear/carry.ts";
import { fittedToHand } from "../gear/held-drawings.ts";
import { fistOf } from "../gear/measures.ts";
import { anchorName } from "../gear/mount.ts";
import { EVERYTHING, GEAR, startPiece } from "../gear/pen.ts";
import { type GearSprite, stampToSprite } from "../gear/sprite.ts";
import { bladeOf, liftTrail } from "../gear/trail.ts";
import { type UprightPose, uprightPoseOf } from "../gear/upright.ts";
import { RuleLegend } from "../legend.ts";
import { DEFAULT_INK } from "../materials.ts";
import type { Operation, RuleContext } from "../operation.ts";
import { defineRule, type KeysOf } from "./definition.ts";

const schema = ({ z, colorReference, ownLegend }: RuleFields) =>
  z
    .object({
      on: z.string().default("hand_r"),
      upright: z
        .string()
        .describe("Pointing up, with its edge or front to the right. `@` is where it is gripped."),
      diagonal: z.string().describe("The same, pointing up and to the right."),
      legend: ownLegend,
      upright_within: z
        .number()
        .min(0)
        .max(180)
        .default(0)
        .describe("Aimed within these degrees of up, it is upright."),
      carry: z
        .enum(["upright", "raised", "level"])
        .optional()
        .describe("Keeps it clear of the body and face while it is only carried, at this angle in profile."),
      string: colorReference.optional().describe("A bowstring between its tips, which the other hand draws."),
    })
    .describe("Puts a thing in a hand, turned the way that the pose aims it.");

type Keys = KeysOf<typeof schema>;

/** The grip: a box of one pixel, about which the drawings are turned and mirrored. */
const GRIP = { width: 1, height: 1 };
const STRAIGHT_UP: Vector = [0, -1, 0];
/** What points at the viewer is drawn pointing down the screen, by this many times the camera's tilt. */
const POINTING_TILT = 2.4;
/** In pixels of depth: a held thing passes just in front of the hand's centre. */
const IN_THE_PALM = 0.5;
const NEAR_HAND = 2;
const BEFORE_BODY = 1;
/** The cosine of the angle within which a thing points back up its own forearm, which would hide all of it. */
const ALONG_ARM = 0.85;
const BEHIND_HEAD = 8;
/** In degrees from facing the viewer. */
const TURNED_AWAY = 112;
const FLAT = packNormal(0, 0);
/** Directions in eighths of a turn, from straight up toward the front. */
const [UPRIGHT, RAISED, LEVEL] = [0, 1, 2];

export const held = defineRule({
  kind: "gear",
  schema,
  compile,
  isHeld: () => true,
  gridsOf: ({ upright, diagonal }) => [upright, diagonal],
  objectionTo: ({ plan, animations }) =>
    animations[0].strips[0].steps[0].frame.anchors.elbow_r
      ? undefined
      : `\`held\` follows the aim of an arm and its hand, which the ${plan.name} body plan lacks; fix a \`stamp\` to an anchor such as \`mouth\``,
});

function compile(keys: Keys, context: RuleContext): Operation {
  const { scope, variant, painter, template, needs } = context;
  const legend = new RuleLegend(keys.legend, context);
  const { scale, camera } = template;
  const on = anchorName(keys.on, [], context);
  const written = (["upright", "diagonal"] as const).map((key) => legend.read(keys[key], key));
  const drawings = fittedToHand(written, on, legend.colors, context);
  const fist = scale > 1 ? Math.round(fistOf(template, on)) : undefined;
  const hand = labelSetOf(scope.plan, [on]);
  const otherHand = on.endsWith("_l") ? "hand_r" : "hand_l";
  const hands = labelSetOf(scope.plan, ["hands"]);
  const cord = keys.string && scope.gearColor(keys.string, variant.placeOf("string"));
  const tips = new Map<GearSprite, ReturnType<typeof tipsOf>>();
  const style = { painter, over: 0, under: hand, seamless: hand };
  const head = labelSetOf(scope.plan, scope.plan.headParts);
  const arm = labelSetOf(scope.plan, [`arm${on.slice(-2)}`]);
  const torso = labelSetOf(scope.plan, ["torso"]);

  // The sway tells a walk from a stand.
  needs.swings ||= keys.carry === "raised" && keys.upright_within > 0;

  // Eight directions from two drawings, by exact quarter turns; mirrored when the figure faces left.
  const sprites = new Map<number, GearSprite>();
  const spriteFor = (eighths: number, isMirrored: boolean): GearSprite =>
    remembered(sprites, isMirrored ? eighths + 8 : eighths, () => {
      const turned = turnStamp(drawings[eighths % 2], GRIP, eighths >> 1);
      return stampToSprite(isMirrored ? mirrorStamp(turned, 1) : turned, legend.colors);
    });

  return (canvas) => {
    const pose = uprightPoseOf(canvas.frame, scope.plan);
    const grip = pose.anchors[on];
    if (!grip) return;
    const [right, down, near] = grip.aim ?? STRAIGHT_UP;
    // The head is drawn far larger than life, and would swallow what the near hand holds beside it.
    const isNear = grip.depth - pose.headDepth > NEAR_HAND && near > -0.3;
    const puller = cord && isDrawing(grip, pose.anchors[otherHand]) ? pose.anchors[otherHand] : undefined;
    const carry = keys.carry && !puller ? carryOf(pose, on, template, canvas, roomFor(keys)) : undefined;

    const isMirrored = carry ? carry.outward < 0 : facesLeft(pose, grip);
    const onScreen = down + POINTING_TILT * camera.tilt * near * (1 - Math.abs(down));
    const degrees = (Math.atan2(isMirrored ? -right : right, -onScreen) * 180) / Math.PI;
    const aimed = Math.abs(degrees) <= keys.upright_within ? UPRIGHT : (Math.round(degrees / 45) + 8) % 8;
    const eighths = carry?.isProfile ? angleInProfile(keys, carry, aimed) : aimed;
    const headingX = Math.sin((eighths * Math.PI) / 4) * (isMirrored ? -1 : 1);
    const headingY = -Math.cos((eighths * Math.PI) / 4);

    // A staff is drawn leaning to its front. Carried level it is turned over, so that it rises and does not droop.
    const isTurnedOver = carry?.isProfile && eighths === LEVEL && keys.upright_within > 0;
    const sprite = isTurnedOver ? spriteFor(8 - LEVEL, !isMirrored) : spriteFor(eighths, isMirrored);
    // On a diagonal, a far hand that shows keeps hold of it.
    const keepsHold = carry?.isFar && !carry.isProfile && showing(canvas, hand).length > 2;
    const wanted = (keepsHold ? Math.sign(carry.slide) : carry?.slide) ?? 0;
    const column = isMirrored ? Math.ceil(grip.x - 0.01) - 1 : Math.floor(grip.x + 0.01);
    // Rather than sink into the ground, it slips up through the hand.
    const lowest = carry && eighths === UPRIGHT ? template.pivot.y - 1 - sprite.y - sprite.height : grip.y;
    const top = Math.floor(Math.min(grip.y, lowest));
    const slide = slideInTouch(wanted, sprite, { x: column, y: top }, canvas);
    const left = column + slide;
    const chin = carry?.isProfile ? pose.head.y + pose.head.height : Number.NEGATIVE_INFINITY;
    const depthAt = (x: number, y: number): number =>
      top + y < chin
        ? pose.headDepth - BEHIND_HEAD
        : grip.depth + IN_THE_PALM + near * Math.max(aimed === UPRIGHT ? 0 : -2, x * headingX + y * headingY);

    const sample = slide === 0 || keepsHold ? undefined : showing(canvas, hands).at(0);
    const reaching = sample === undefined ? [] : reachingHand({ x: left, y: top }, slide, canvas, fist);
    const swings = on === TRAILING_HAND && pose.anchors[TRAIL] && context.mayTrail;
    const blade = swings && bladeOf(sprite, { x: left, y: top }, { x: headingX, y: headingY }, scale);
    const layTrail = blade && liftTrail(canvas, pose, blade, scale);
    const overHead = isNear && (!carry?.isProfile || eighths === LEVEL) ? head | GEAR : 0;
    // A hand is drawn over a belly that is nearer than it, and so must be what it holds.
    const isBeforeBody = grip.depth > BEFORE_BODY && showing(canvas, hand).length > 2;
    const elbow = pose.anchors[`elbow${on.slice(-2)}`] ?? grip;
    const liesAlongArm =
      (elbow.x - grip.x) * headingX + (elbow.y - grip.y) * headingY > ALONG_ARM * distance(grip, elbow);
    const overBody = isBeforeBody ? torso | (liesAlongArm ? arm : 0) : 0;
    let pen = startPiece(canvas, pose, { ...style, over: overHead | overBody });
    pen.hold(on, left, top, headingX, headingY);
    for (const { x, y, material, ink, normal } of sprite.pixels) {
      pen.plot(left + x, top + y, material, ink, depthAt(x, y), normal);
    }
    // A grip that was brought out from behind the body brings its hand along.
    if (sample !== undefined) {
      const skin = canvas.material[sample];
      for (const { x, y } of reaching) pen.plot(left + x, top + y, skin, DEFAULT_INK, depthAt(x, y), FLAT);
    }
    pen.finish();
    if (layTrail) layTrail(pen);
    if (!cord) return;

    const pull = puller && { x: puller.x - grip.x, y: puller.y - grip.y };
    const { string, arrow } = stringBetween(
      remembered(tips, sprite, () => tipsOf(sprite, Math.max(0, Math.ceil(scale) - 1))),
      pull,
      scale,
    );
    // A string passes before the body and behind the face, unless the bow itself is behind the body.
    const isPastBroadBack = scale > 1 && Math.abs(pose.chestYaw) > TURNED_AWAY;
    const over = puller || (carry && !isPastBroadBack) ? EVERYTHING & ~(hands | head) : 0;
    const stringStyle = { painter, over, under: hands | head, seamless: EVERYTHING };
    pen = startPiece(canvas, pose, stringStyle);
    for (const { x, y } of string)
      pen.plot(left + x, top + y, cord.brush[Tone.base], cord.ink, depthAt(x, y), FLAT);
    for (const { x, y } of arrow)
      pen.plot(left + x, top + y, cord.brush[Tone.highlight], cord.ink, depthAt(x, y), FLAT);
    pen.finish();
  };
}

/** A staff must pass the head, and a bow must show its string, so both stand further out than a blade. */
function roomFor({ upright_within }: Keys): number {
  return upright_within > 0 ? 1.5 : 0;
}

/** The head overhangs the hands in profile, the more so in a run, so a long thing is tipped forward to pass it. */
function angleInProfile(
  { carry: manner, upright_within }: Keys,
  { isFar, isLeaning, isStriding, isBehind }: Carry,
  aimed: number,
): number {
  if (manner === "upright") return UPRIGHT;
  if (manner === "level") return isFar && !isLeaning ? aimed : LEVEL;
  if (isFar) return isLeaning ? RAISED : aimed;
  return isBehind || (upright_within > 0 && (isLeaning || isStriding)) ? LEVEL : RAISED;
}

/** The fill of some parts that no gear has covered. */
function showing(canvas: Canvas, labels: LabelSet): number[] {
  return canvas.mask(labels, false).pixels.filter((index) => canvas.label[index] !== NO_LABEL);
}

/** Seen from the front or the back, a thing's front is turned away from the body. */
function facesLeft({ chestYaw, anchors }: UprightPose, grip: Anchor): boolean {
  const sideways = Math.sin((chestYaw * Math.PI) / 180);
  return Math.abs(sideways) > 0.4 ? sideways < 0 : grip.x < (anchors.neck ?? grip).x;
}
