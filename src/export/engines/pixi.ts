import { type ExportJob, jsonFile, type OutputFile } from "../job.ts";
import { addressOf } from "../sheet/sheet.ts";
import { ticksOf } from "../timing.ts";
import { velocityOfClip } from "../velocity.ts";
import { type AtlasFrame, atlasFrame, atlasMeta } from "./atlas-frame.ts";

/** An `AnimatedSprite` shows sixty textures a second, whatever the screen's rate. */
const TICK_MS = 1000 / 60;

/**
 * A spritesheet whose names start with the character's, since they enter a cache that the whole game shares.
 * PixiJS ignores durations, so `animations` repeats each frame for as long as it lasts; `clips` names each once.
 */
export default function pixiFiles({ name, sheet }: ExportJob): OutputFile[] {
  const frames: Record<string, AtlasFrame> = {};
  const animations: Record<string, string[]> = {};
  const clips: Record<string, object> = {};
  for (const clip of sheet.clips) {
    const key = `${name}/${addressOf(clip)}`;
    const { loop, speed } = clip.animation;
    const names = clip.shots.map((_, position) => `${key}/${position}`);
    for (const [position, shot] of clip.shots.entries()) frames[names[position]] = atlasFrame(sheet, shot);
    animations[key] = ticksOf(clip, TICK_MS).flatMap((ticks, position) => Array(ticks).fill(names[position]));
    clips[key] = {
      frames: names,
      loop,
      speed: speed && speed * sheet.scale,
      velocity: velocityOfClip(sheet, clip),
    };
  }
  return [jsonFile("pixi.json", { frames, animations, clips, meta: atlasMeta(sheet) })];
}
