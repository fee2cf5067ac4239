import type { Point } from "../../pixels/geometry.ts";
import { packNormal } from "../../pixels/normal.ts";
import { unit, type Vector } from "../../pixels/vector.ts";
import type { RuleFields } from "../../recipe/rule-fields.ts";
import { type Camera, toScreen } from "../../template/camera.ts";
import { Tone } from "../../template/tone.ts";
import { scaleOn } from "../gear/fit.ts";
import { compileMount, type Mount, sidedVector } from "../gear/mount.ts";
import { GEAR, startPiece } from "../gear/pen.ts";
import type { Sway } from "../gear/sway.ts";
import { rowOn } from "../gear/trim.ts";
import { uprightPoseOf } from "../gear/upright.ts";
import type { Operation, RuleContext } from "../operation.ts";
import { defineRule, type KeysOf } from "./definition.ts";

const schema = ({ z, colorReference, bodyVector, placeKeys, swing }: RuleFields) =>
  z.object({
    ...placeKeys,
    color: colorReference,
    length: z.number().min(1).max(64),
    widths: z.array(z.int().min(1).max(8)).min(1).max(32).default([2]),
    heading: bodyVector.default([0, -1, 0]),
    droop: z.number().min(-2).max(4).default(1),
    tip: colorReference.optional(),
    tip_length: z.number().min(0).max(64).default(2),
    band: colorReference.optional(),
    band_every: z.int().min(2).max(32).default(3),
    swing: swing(1),
  });

type Keys = KeysOf<typeof schema>;

/** A point on the strand's spine, `distance` pixels from its root. */
interface Bead extends Point {
  readonly depth: number;
  readonly distance: number;
}

/** In pixels: the spine's step, short enough to leave no gaps. */
const STEP = 0.7;
/** How far a pixel of sway turns the strand from hanging straight. */
const PULL = 0.24;
/** On screen. */
const STRAIGHT_DOWN: Vector = [0, 1, 0];

export const strand = defineRule({ kind: "gear", schema, compile });

function compile(keys: Keys, context: RuleContext): Operation {
  const { scope, variant, painter, needs, template, trimAbove } = context;
  const scale = scaleOn(keys.on, context.fit);
  const mountOf = compileMount(keys, context);
  const heading = sidedVector(keys.heading, context);
  const length = keys.length * scale;
  const [main, tip, band] = (["color", "tip", "band"] as const).map((key) =>
    scope.gearColor(keys[key] ?? keys.color, variant.placeOf(key)),
  );
  const style = { painter, over: 0, under: 0, seamless: keys.on === "head" ? GEAR : 0 };
  needs.swings ||= keys.swing > 0;

  const { widths, band_every: bandEvery } = keys;
  const tipStart = keys.tip ? length - keys.tip_length * scale : Number.POSITIVE_INFINITY;
  const hasBands = Boolean(keys.band);
  const colorAt = (distance: number): typeof main => {
    if (distance > tipStart) return tip;
    return hasBands && Math.floor(distance / scale) % bandEvery === bandEvery - 1 ? band : main;
  };

  return (canvas) => {
    const pose = uprightPoseOf(canvas.frame, scope.plan);
    const mount = mountOf(pose);
    if (!mount) return;
    const ground = pose.turns === 0 ? template.pivot.y - 2 : Number.POSITIVE_INFINITY;
    const hiddenAbove =
      trimAbove === undefined ? Number.NEGATIVE_INFINITY : pose.head.y + rowOn(pose.head, trimAbove);
    const pen = startPiece(canvas, pose, style);
    for (const bead of spineOf(mount, heading, length, keys, canvas.sway, template.camera)) {
      const share = bead.distance / length;
      const width = Math.max(
        1,
        Math.round(widths[Math.min(widths.length - 1, Math.floor(share * widths.length))] * scale),
      );
      const { brush, ink } = colorAt(bead.distance);
      const left = Math.round(bead.x - width / 2);
      const top = Math.round(Math.min(bead.y, ground) - width / 2);
      for (let row = 0; row < width; row++) {
        for (let column = 0; column < width; column++) {
          const across = (2 * column + 1) / width - 1;
          const down = (2 * row + 1) / width - 1;
          if ((width > 2 && across * across + down * down > 0.85) || top + row < hiddenAbove) continue;
          const tone = across > 0.4 || (down > 0.4 && across >= 0) ? Tone.shade : Tone.base;
          pen.plot(
            left + column,
            top + row,
            brush[tone],
            ink,
            bead.depth + width / 2,
            packNormal(across, -down / 2),
          );
        }
      }
    }
    pen.evenSlopes();
    pen.finish();
  };
}

/** It leaves its root along its heading, and turns more and more to where gravity and the sway pull it. */
function spineOf(
  mount: Mount,
  heading: Vector,
  length: number,
  { swing, droop }: Keys,
  sway: Sway,
  { tilt }: Camera,
): Bead[] {
  const start = unit(toScreen(heading, mount.yaw), STRAIGHT_DOWN);
  const pull = PULL * swing;
  // In a fall it floats out along its heading, rather than standing on end.
  const float = Math.max(0, -sway.y) * pull * 0.5;
  const beads: Bead[] = [];
  let { x, y, depth } = mount;
  for (let distance = 0; distance <= length; distance += STEP) {
    beads.push({ x, y, depth, distance });
    const share = distance / length;
    const fall = Math.min(1, share * 2.5 * Math.abs(droop));
    const loose = Math.min(1, share * 3);
    const wave = sway.ripple * Math.sin(sway.phase - share * 4) * loose * pull * 1.6;
    const [dx, dy, dz] = unit(
      [
        start[0] * (1 - fall + float) + sway.x * pull * loose + wave,
        start[1] * (1 - fall) +
          Math.sign(droop) * fall +
          Math.max(sway.y * pull * loose, -fall) +
          wave * Math.min(1, Math.abs(sway.x) / 4),
        start[2] * (1 - fall + float) + sway.z * pull * loose,
      ],
      STRAIGHT_DOWN,
    );
    x += dx * STEP;
    y += (dy + dz * tilt) * STEP;
    depth += dz * STEP;
  }
  return beads;
}
