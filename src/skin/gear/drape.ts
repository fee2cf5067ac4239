import { range } from "../../base/lists.ts";
import { clamp } from "../../pixels/geometry.ts";
import { atEase } from "../../template/at-ease.ts";
import type { Template } from "../../template/model.ts";
import { standingFrames } from "../../template/steps.ts";
import type { UnwrappedSize } from "../markings/unwrap.ts";
import { measuresOf } from "./measures.ts";
import { AT_REST, liftOf, type Sway, swingAt } from "./sway.ts";
import { hangingSectionAt } from "./torso-shape.ts";
import { type UprightPose, uprightPoseOf } from "./upright.ts";

/** One row of hanging cloth: a ring around the body, seen edge on. */
export interface Ring {
  readonly y: number;
  /** Its edges on screen, in pixels. */
  left: number;
  right: number;
  /** Halfway between them, before the cloth is widened over a leg. */
  readonly middle: number;
  /** The depth of its centre, and how far it bulges from there toward the viewer. */
  readonly depth: number;
  readonly bulge: number;
  /** From 0 at the top to 1 at the hem. */
  readonly share: number;
}

/** Cloth that starts below this place on the torso hangs from the hips; the rest hangs from the shoulders. */
export const WAIST = 0.45;
/** How much of the way round a ring shows from one side. */
export const DEGREES_IN_VIEW = 160;
/** How much wider a cape grows, for each pixel that it has swung. */
const BILLOW = 1.4;
const CAPE_ASIDE = 2;

type Cut = Readonly<Record<"from" | "to" | "ease" | "flare" | "swing", number>>;

/** A piece of cloth laid flat, as it hangs on the figure at rest. Its girth is that of its middle row. */
export function flatSizeOf(keys: Cut, template: Template, easeScale: number): UnwrappedSize {
  const [standing] = standingFrames(atEase(template)).values();
  const rings = drape(keys, uprightPoseOf(standing, template.plan), AT_REST, template, easeScale);
  const ring = rings.at(rings.length >> 1);
  const width = ring ? (ring.right - ring.left) / 2 + ring.bulge : 1;
  return { length: Math.max(1, rings.length), girth: (Math.max(1, width) * 360) / DEGREES_IN_VIEW };
}

/** The rings of a piece of cloth in one pose, from the top down. */
export function drape(
  keys: Cut,
  pose: UprightPose,
  sway: Sway,
  template: Template,
  easeScale: number,
): Ring[] {
  const { neck, hip, foot_r: rightFoot = hip, foot_l: leftFoot = hip } = pose.anchors;
  if (!neck || !hip) return [];
  const { halfShoulders, halfHips, halfDepth, hipHeight } = measuresOf(template);
  const { scale } = template;
  const isSkirt = keys.from >= WAIST;
  const yaw = ((isSkirt ? pose.hipYaw : pose.chestYaw) * Math.PI) / 180;
  const torso = Math.max(1, hip.y - neck.y);
  const top = Math.round(neck.y + torso * keys.from);

  // Tucked legs take the cloth up with them, but the small changes of a stride do not, or its hem would flicker.
  const legs = Math.max(rightFoot.y, leftFoot.y) + 1 - hip.y;
  const drop =
    legs < hipHeight - 3 * scale ? Math.max(legs, hipHeight / 2) - (isSkirt ? 0 : 2) : hipHeight - 1;
  const length = Math.max(1, hip.y + keys.to * (keys.to < 0 ? torso : drop) - top);
  const lift = liftOf(sway, length) * keys.swing * (isSkirt ? 0.6 : 1);
  const ground = pose.turns === 0 ? template.pivot.y - 1 : Number.POSITIVE_INFINITY;
  const count = clamp(Math.round(length - lift), 1, Math.max(1, ground - top));
  const stride = isSkirt
    ? clamp(((rightFoot.x + leftFoot.x) / 2 - hip.x) / Math.max(3, legs), -1, 1) * 0.6
    : 0;

  // On a body that lies down, a skirt falls in around the legs, or it would stand out through the ground.
  const isFallen = isSkirt && pose.turns !== 0;
  const swing = isFallen ? 0 : keys.swing * (isSkirt ? 0.7 : 1);
  const flare = isFallen ? Math.min(keys.flare, 0.5) : keys.flare + Math.max(0, lift) * 0.35;

  // From three-quarter front the near arm would hide all but a cape's hem, so it hangs further back.
  const isCape = !isSkirt && keys.to > 0;
  const aside = isCape && Math.cos(yaw) > 0 ? -Math.sin(2 * yaw) * CAPE_ASIDE * scale : 0;

  return range(0, count - 1).map((row): Ring => {
    const y = top + row;
    const share = count === 1 ? 1 : row / (count - 1);
    const onTorso = clamp((y + 0.5 - neck.y) / torso, 0, 1);
    const swung = swingAt(sway, share, length) * swing;
    // A large figure has shoulders of its own shape, which the cloth follows.
    const section = scale > 1 && !isSkirt ? hangingSectionAt(template, onTorso) : undefined;
    const centre =
      neck.x +
      (section ? ((section.ahead - section.behind) / 2) * Math.sin(yaw) : 0) +
      (hip.x - neck.x) * onTorso +
      Math.max(0, y - hip.y) * stride +
      swung +
      aside * Math.min(1, row / 3);
    // A cape fills with air: its leading edge stays by the body as the rest streams out.
    const billow = isSkirt ? 0 : swung * BILLOW;
    const outward = (keys.ease + flare * share) * easeScale;
    // From the neck, cloth slopes out over the shoulders in its first rows.
    const shoulders = section?.across ?? halfShoulders * clamp(0.62 + ((y - neck.y) / scale) * 0.2, 0.5, 1);
    const across = outward + (isSkirt ? halfHips : shoulders);
    const chest = section ? (section.ahead + section.behind) / 2 : halfDepth;
    // The depth is measured at the chest, arms and all, which on a burly figure is more than the hips have.
    const through = outward + (isSkirt ? Math.min(halfDepth, halfHips * 0.9 + 0.4) : chest);
    const halfWidth = Math.sqrt((across * Math.cos(yaw)) ** 2 + (through * Math.sin(yaw)) ** 2);
    return {
      y,
      left: centre - halfWidth - Math.max(0, billow),
      right: centre + halfWidth - Math.min(0, billow),
      middle: centre - billow / 2,
      depth: neck.depth + (hip.depth - neck.depth) * onTorso + sway.z * share * swing * 0.5,
      bulge: Math.sqrt((across * Math.sin(yaw)) ** 2 + (through * Math.cos(yaw)) ** 2),
      share,
    };
  });
}

/** The feet that a sitter or a kicker holds out toward the viewer, past the hem of any skirt. */
export function feetThrustOut({ anchors, turns }: UprightPose, template: Template): string[] {
  const { hip } = anchors;
  const halfLeg = measuresOf(template).hipHeight / 2;
  return ["foot_r", "foot_l"].filter((name) => {
    const foot = anchors[name];
    return turns === 0 && hip && foot && foot.depth - hip.depth > Math.max(halfLeg, foot.y - hip.y);
  });
}
