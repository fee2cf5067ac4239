import { clamp, type Point } from "../../../../pixels/geometry.ts";
import type { SceneFigure } from "../figures.ts";
import { MOON } from "./hour.ts";
import { falloff, patchAt, type SceneLight } from "./light.ts";
import { added, type Rgb, scaled } from "./rgb.ts";

/** How many lights shade a figure by its normals. The rest only tint it. */
export const KEY_LIGHTS = 3;

const SHADOW = { longest: 52, nearest: 30, faintest: 0.04, most: 3 };
/** A prop stands right beside its own lamp, which would otherwise burn it white. */
const OWN_SHARE = 0.36;
/** Headlights are aimed at the floor, and in full they would bleach whoever stands in them. */
const HEADLIGHT_SHARE = 0.55;
/** How much of a light still reaches someone whose feet are in a prop's shadow. */
const IN_SHADE = 0.35;

export interface Shading {
  /** The strongest lights first, each in the colour that reaches the figure before falloff. */
  readonly keys: readonly { readonly light: SceneLight; readonly color: Rgb }[];
  readonly fill: Rgb;
}

/** A figure's outline laid on the ground, pointing away from one light. */
export interface Shadow {
  /** Absent for the moon. */
  readonly light?: SceneLight;
  /** A heading of length 1. */
  readonly away: Point;
  readonly length: number;
  /** How far behind the figure the shadow's sides would meet. The further, the less it fans out. */
  readonly focus: number;
}

export function shadingOf(figure: SceneFigure, lights: readonly SceneLight[]): Shading {
  const reaching: { light: SceneLight; color: Rgb; arriving: Rgb; strength: number }[] = [];
  const halfWidth = figure.sprite.width / 2;
  for (const light of lights) {
    const nearestX = clamp(light.x, figure.x - halfWidth, figure.x + halfWidth);
    const open = falloff(light.x - nearestX, light.y - figure.y, light.radius);
    const share = open > 0 ? shareReaching(figure, light) : 0;
    if (share === 0) continue;
    const color = scaled(light.color, share);
    const arriving = scaled(color, open);
    reaching.push({ light, color, arriving, strength: Math.max(...arriving) });
  }
  reaching.sort((a, b) => b.strength - a.strength);
  const rest = reaching.slice(KEY_LIGHTS).map(({ arriving }) => scaled(arriving, 0.4));
  return { keys: reaching.slice(0, KEY_LIGHTS), fill: rest.reduce(added, [0, 0, 0]) };
}

/** The shadows that are not baked: all of a person's, and a prop's from headlights. */
export function shadowsOf(figure: SceneFigure, lights: readonly SceneLight[]): Shadow[] {
  if (figure.lift > 0 || figure.kind === "decal") return [];
  const top = figure.sprite.origin.y - figure.depth / 2;
  const isPerson = figure.kind === "person";
  const casting = lights
    .filter(({ kind }) => kind === "headlight" || (kind === "lamp" && isPerson))
    .map((light) => ({
      light,
      strength: Math.max(...light.color) * patchAt(light.patch, figure.x, figure.y),
    }))
    .filter(({ strength }) => strength > SHADOW.faintest)
    .sort((a, b) => b.strength - a.strength)
    .slice(0, SHADOW.most);
  const shadows = casting.map(({ light }): Shadow => {
    const dx = figure.x - light.x;
    const dy = figure.y - figure.depth / 2 - light.y;
    const distance = Math.hypot(dx, dy);
    const away = distance > 0 ? { x: dx / distance, y: dy / distance } : MOON;
    const length = light.z > top ? (distance * top) / (light.z - top) : SHADOW.longest;
    return {
      light,
      away,
      length: clamp(length, 4, SHADOW.longest),
      focus: Math.max(distance, SHADOW.nearest),
    };
  });
  return isPerson ? [{ away: MOON, length: top * MOON.length, focus: 10_000 }, ...shadows] : shadows;
}

function shareReaching(figure: SceneFigure, light: SceneLight): number {
  if (light.kind === "headlight")
    return figure.kind === "car" ? 0 : HEADLIGHT_SHARE * patchAt(light.patch, figure.x, figure.y);
  if (light.owner === figure.owner) return OWN_SHARE;

  if (figure.kind !== "person" || figure.lift > 0) return 1;
  const open = falloff(light.x - figure.x, light.y - figure.y, light.radius);
  const unshaded = Math.min(1, (patchAt(light.patch, figure.x, figure.y) + 0.01) / (open + 0.01));
  return IN_SHADE + (1 - IN_SHADE) * unshaded;
}
