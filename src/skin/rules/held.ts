import { remembered } from "../../pixels/remembered.ts";
import { mirrorStamp, turnStamp } from "../../pixels/stamp.ts";
import { labelSetOf } from "../../template/body-plan.ts";
import type { Anchor, Vector } from "../../template/model.ts";
import { measuresOf } from "../gear/measures.ts";
import { anchorName } from "../gear/mount.ts";
import { GEAR, startPiece } from "../gear/pen.ts";
import { type Pose, poseOf } from "../gear/pose.ts";
import { type Sprite, scaleStamp, stampToSprite } from "../gear/sprite.ts";
import { RuleLegend } from "../legend.ts";
import type { CompileRule } from "./operation.ts";

/** The grip: a box of one pixel, about which the drawings are turned and mirrored. */
const GRIP = { width: 1, height: 1 };
const STRAIGHT_UP: Vector = [0, -1, 0];
/** What points at the viewer is drawn pointing down the screen, by this much. */
const NEAR_IS_DOWN = 0.6;
/** In pixels of depth: a held thing passes just in front of the hand's centre. */
const IN_THE_PALM = 0.5;
const NEAR_HAND = 2;

export const held: CompileRule<"held"> = (keys, context) => {
  const { scope, painter, template } = context;
  const legend = new RuleLegend(keys.legend, context);
  const { scale } = measuresOf(template);
  const drawings = (["upright", "diagonal"] as const).map((key) =>
    scaleStamp(legend.read(keys[key], key), scale),
  );
  const on = anchorName(keys.on, [], context);
  const hand = labelSetOf(scope.plan, [on]);
  const style = { painter, over: 0, under: hand, seamless: hand };
  const nearStyle = { ...style, over: labelSetOf(scope.plan, scope.plan.headParts) | GEAR };

  // Eight directions from two drawings, by exact quarter turns; mirrored when the figure faces left.
  const sprites = new Map<number, Sprite>();
  const spriteFor = (eighths: number, isMirrored: boolean): Sprite =>
    remembered(sprites, isMirrored ? eighths + 8 : eighths, () => {
      const turned = turnStamp(drawings[eighths % 2], GRIP, eighths >> 1);
      return stampToSprite(isMirrored ? mirrorStamp(turned, 1) : turned, legend.colors);
    });

  return (canvas) => {
    const pose = poseOf(canvas.frame, scope.plan);
    const grip = pose.anchors[on];
    if (!grip) return;
    const [right, down, near] = grip.aim ?? STRAIGHT_UP;
    const isMirrored = facesLeft(pose, grip);
    const onScreen = down + NEAR_IS_DOWN * near * (1 - Math.abs(down));
    const degrees = (Math.atan2(isMirrored ? -right : right, -onScreen) * 180) / Math.PI;
    const isUpright = Math.abs(degrees) <= keys.upright_within;
    const eighths = isUpright ? 0 : (Math.round(degrees / 45) + 8) % 8;
    const headingX = Math.sin((eighths * Math.PI) / 4) * (isMirrored ? -1 : 1);
    const headingY = -Math.cos((eighths * Math.PI) / 4);

    const left = isMirrored ? Math.ceil(grip.x - 0.01) - 1 : Math.floor(grip.x + 0.01);
    const top = Math.floor(grip.y);
    // The head is drawn far larger than life, and would swallow what the near hand holds beside it.
    const isNear = grip.depth - pose.headDepth > NEAR_HAND && near > -0.3;
    const pen = startPiece(canvas, pose, isNear ? nearStyle : style);
    for (const { x, y, material, ink, normal } of spriteFor(eighths, isMirrored).pixels) {
      const depth =
        grip.depth + IN_THE_PALM + near * Math.max(isUpright ? 0 : -2, x * headingX + y * headingY);
      pen.plot(left + x, top + y, material, ink, depth, normal);
    }
    pen.finish();
  };
};

/** Seen from the front or the back, a thing's front is turned away from the body. */
function facesLeft({ chestYaw, anchors }: Pose, grip: Anchor): boolean {
  const sideways = Math.sin((chestYaw * Math.PI) / 180);
  return Math.abs(sideways) > 0.4 ? sideways < 0 : grip.x < (anchors.neck ?? grip).x;
}
