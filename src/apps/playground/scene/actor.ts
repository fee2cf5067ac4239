import { sum } from "../../../base/statistics.ts";
import type { Playback, SheetFrame, SheetJson } from "../../../export/sheet-json.ts";
import type { Point } from "../../../pixels/geometry.ts";
import { FACINGS, type Facing } from "../../../template/facing.ts";
import { cutSprite, type Layers, type SceneSprite } from "./sprite.ts";

export interface Pose {
  readonly sprite: SceneSprite;
  readonly ms: number;
  readonly events: readonly string[];
  /** Where the character's light is, from between its feet. */
  readonly light?: Point;
  /** How far the figure goes on screen while it shows. */
  readonly travel?: Point;
}

export interface ActorClip {
  readonly name: string;
  readonly aliases: readonly string[];
  readonly loop: boolean;
  /** Pixels a second over the ground. */
  readonly speed?: number;
  /** Pixels a second on screen at which the feet do not slide, in the facings where the sheet says. */
  readonly velocity: Playback["velocity"];
  readonly strips: Readonly<Record<Facing, readonly Pose[]>>;
}

interface OwnLight {
  readonly color: string;
  readonly radius: number;
  readonly intensity: number;
}

/** A character as a game sees it: read from the files that `build` writes, and nothing else. */
export interface Actor {
  readonly name: string;
  readonly clips: readonly ActorClip[];
  readonly light?: OwnLight;
}

const USUAL_LIGHT: OwnLight = { color: "#ffffff", radius: 24, intensity: 0.35 };

/** Turns in eighths, nearest first. A diagonal that is not drawn is looked up as a profile before these. */
const NEAREST_TURNS = [0, 1, -1, 2, -2, 3, -3, 4];

export function readActor(sheet: SheetJson, layers: Layers): Actor {
  const pivot = { x: sheet.pivot[0], y: sheet.pivot[1] };
  const poseOf = ({ x, y, ms, events = [], light, travel }: SheetFrame): Pose => ({
    sprite: cutSprite(layers, { x, y, width: sheet.frame_w, height: sheet.frame_h }, pivot),
    ms: Math.max(1, ms),
    events,
    light: light && { x: light[0] - pivot.x, y: light[1] - pivot.y },
    travel: travel && { x: travel[0], y: travel[1] },
  });
  const clips = Object.entries(sheet.anims).map(([name, directions]): ActorClip => {
    const drawn = new Map(Object.entries(directions).map(([key, frames]) => [key, frames.map(poseOf)]));
    const strips = Object.fromEntries(FACINGS.map((facing) => [facing, nearestStrip(drawn, facing)]));
    const { loop, speed, velocity, aliases = [] } = sheet.playback[name];
    return { name, aliases, loop, speed, velocity, strips: strips as Record<Facing, Pose[]> };
  });
  const light = sheet.emissive?.light;
  return { name: sheet.name, clips, light: light ? { ...USUAL_LIGHT, ...light } : undefined };
}

/** The first of these animations that the actor has, by name or by alias. */
export function findClip({ clips }: Actor, ...names: string[]): ActorClip | undefined {
  const matches = names.map(
    (name) => clips.find((clip) => clip.name === name) ?? clips.find((clip) => clip.aliases.includes(name)),
  );
  return matches.find((clip) => clip !== undefined);
}

export function durationOf(poses: readonly Pose[]): number {
  return sum(poses.map(({ ms }) => ms));
}

function nearestStrip(drawn: ReadonlyMap<string, Pose[]>, facing: Facing): Pose[] {
  const profile = facing.replace(/^(?:down|up)_/, "");
  const turned = NEAREST_TURNS.map((turn) => FACINGS.at((FACINGS.indexOf(facing) + turn) % FACINGS.length));
  const nearest = [facing, profile, ...turned].find((name) => name !== undefined && drawn.has(name));
  return drawn.get(nearest ?? "all") ?? [];
}
