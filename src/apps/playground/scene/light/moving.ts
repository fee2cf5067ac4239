import { remembered } from "../../../../base/remembered.ts";
import { clamp } from "../../../../pixels/geometry.ts";
import { flipImage, type Image } from "../../../../pixels/image.ts";
import type { Person } from "../person.ts";
import { type Car, carFrameAt, heightOf } from "../traffic.ts";
import { createField, pictureOf } from "./field.ts";
import { centred, plainPool, type SceneLight } from "./light.ts";
import { rgbOf } from "./rgb.ts";

/** The pool that headlights throw: it begins `gap` pixels past the nose, and widens as it fades. */
export const HEADLIGHT = { gap: 12, length: 150, width: 84, color: rgbOf("#cfe4ff", 1.45) };
const TAIL = { radius: 30, color: rgbOf("#ff2a3c", 1.1) };
const UNDERGLOW = { radius: 40, color: "#5a7cff" };
/** A recipe's figures suit a small halo. To read among lamps, a pool needs more of both. */
const OWN_LIGHT = { widening: 1.5, gain: 3, widest: 200 };

const pools = new Map<number, Image>();
const headlights = new Map<number, Image>();

/** The light that a character carries, at the anchor of its present pose. */
export function ownLight(person: Person): SceneLight | undefined {
  const { light } = person.actor;
  if (!light || light.radius < 1) return undefined;
  const anchor = person.pose.light ?? { x: 0, y: -person.pose.sprite.origin.y / 2 };
  const radius = Math.min(OWN_LIGHT.widest, Math.round(light.radius * OWN_LIGHT.widening));
  const x = Math.round(person.x) + anchor.x;
  const y = Math.round(person.y) + 2;
  return {
    x,
    y,
    z: person.lift - anchor.y,
    radius,
    color: rgbOf(light.color, light.intensity * OWN_LIGHT.gain),
    patch: centred(poolOf(radius), x, y + anchor.y / 4),
    kind: "glimmer",
    isBaked: false,
    owner: person,
  };
}

export function carLights(car: Car, time: number): SceneLight[] {
  const { direction, y, entry } = car;
  const z = heightOf(car, time);
  const nose = Math.round(car.x + (direction * entry.w) / 2);
  const glimmer = (x: number, radius: number, color: SceneLight["color"]): SceneLight => {
    const patch = centred(poolOf(radius), x, y);
    return { x, y, z, radius, color, patch, kind: "glimmer", isBaked: false };
  };
  const pool = remembered(headlights, direction, () => headlightPool(direction));
  const patch = centred(pool, nose + direction * (HEADLIGHT.gap + HEADLIGHT.length / 2), y);
  const pulse = entry.glow_anim?.[carFrameAt(car, time)] ?? 1;
  return [
    {
      x: nose,
      y,
      z,
      radius: HEADLIGHT.length * 2,
      color: HEADLIGHT.color,
      patch,
      kind: "headlight",
      isBaked: false,
    },
    glimmer(nose - direction * (entry.w + 10), TAIL.radius, TAIL.color),
    glimmer(car.x, UNDERGLOW.radius, rgbOf(entry.glow ?? UNDERGLOW.color, pulse)),
  ];
}

function poolOf(radius: number): Image {
  return remembered(pools, radius, () => plainPool(radius));
}

function headlightPool(direction: number): Image {
  const { length, width } = HEADLIGHT;
  const field = createField({ width: length, height: width }, (x, y) => {
    const along = (x + 0.5) / length;
    const halfWidth = (width / 2) * along ** 0.45;
    const across = Math.abs(y + 0.5 - width / 2) / halfWidth;
    return clamp((1 - across) * 2.2, 0, 1) * Math.min(1, along * 6) * (1 - along) ** 0.9;
  });
  return direction > 0 ? pictureOf(field) : flipImage(pictureOf(field));
}
