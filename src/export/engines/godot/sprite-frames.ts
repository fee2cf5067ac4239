import { startsOf } from "../../../base/lists.ts";
import type { ArrangedSheet, Clip, Shot } from "../../sheet/sheet.ts";
import { SHEET_FILES } from "../../sheet-json.ts";
import { commonTick, durationOf, ticksOf } from "../../timing.ts";
import { dictionary, GodotDocument, type GodotVersion, list, rectangle } from "./document.ts";

/** Finer ticks would only make Godot 3's lists longer. */
const SHORTEST_TICK_MS = 10;
/** Godot 4 counts a frame's duration in units of 1 ÷ speed seconds. */
const GODOT_4_SPEED = 10;

/** A SpriteFrames resource: the colours with their normal map, or what glows. */
export function spriteFrames(
  sheet: ArrangedSheet,
  layer: "color" | "emissive",
  version: GodotVersion,
): string {
  const document = new GodotDocument(version);
  const picture = document.addTexture(SHEET_FILES[layer], layer);
  const normal = layer === "color" ? document.addTexture(SHEET_FILES.normal, "normal") : undefined;
  if (version === 3) return resourceOf(document, godot3Animations(document, sheet, picture, normal));
  const atlas = document.addLitTexture("sheet", picture, normal);
  return resourceOf(document, godot4Animations(document, sheet, atlas));
}

/** For Godot 4's 3D sprites, which draw a CanvasTexture as a white square. */
export function plainFrames(sheet: ArrangedSheet): string {
  const document = new GodotDocument(4);
  const picture = document.addTexture(SHEET_FILES.color, "color");
  return resourceOf(document, godot4Animations(document, sheet, picture));
}

function resourceOf(document: GodotDocument, animations: readonly string[]): string {
  return document.asResource("SpriteFrames", { animations: `[${animations.join(",\n")}]` });
}

/** Where each of a clip's steps starts in its SpriteFrames animation. Godot 3 holds a frame by repeating it. */
export function frameNumbers(clip: Clip, version: GodotVersion): number[] {
  return version === 4 ? [...clip.shots.keys()] : startsOf(repeatsOf(clip));
}

function godot4Animations(document: GodotDocument, sheet: ArrangedSheet, atlas: string): string[] {
  return sheet.clips.map((clip) => {
    const frames = clip.shots.map((shot, position) =>
      dictionary({
        duration: (shot.step.ms * GODOT_4_SPEED) / 1000,
        texture: document.addResource("AtlasTexture", `${clip.name}_${position}`, {
          atlas,
          ...cutOut(sheet, shot),
        }),
      }),
    );
    const { loop } = clip.animation;
    return dictionary({ frames: list(frames), loop, name: document.name(clip.name), speed: GODOT_4_SPEED });
  });
}

/** Godot 3 finds an animation's normal maps in a second one, whose name ends with `_normal`. */
function godot3Animations(
  document: GodotDocument,
  sheet: ArrangedSheet,
  picture: string,
  normal?: string,
): string[] {
  const animation = (clip: Clip, name: string, atlas: string): string => {
    const repeats = repeatsOf(clip);
    const frames = clip.shots.flatMap((shot, position) => {
      // Flags set after the atlas are passed on to it, which turns its filtering off however it was imported.
      const texture = document.addResource("AtlasTexture", name, { atlas, flags: 0, ...cutOut(sheet, shot) });
      return Array<string>(repeats[position]).fill(texture);
    });
    const speed = (1000 * frames.length) / durationOf(clip);
    return dictionary({ frames: list(frames), loop: clip.animation.loop, name: document.name(name), speed });
  };
  return sheet.clips.flatMap((clip) => [
    animation(clip, clip.name, picture),
    ...(normal ? [animation(clip, `${clip.name}_normal`, normal)] : []),
  ]);
}

function repeatsOf(clip: Clip): number[] {
  return ticksOf(clip, Math.max(SHORTEST_TICK_MS, commonTick(clip)));
}

/** The margin gives a trimmed frame its whole cell back, so that the feet stay put. */
function cutOut(
  { cell, isPacked }: ArrangedSheet,
  { region, trim }: Shot,
): { region: string; margin?: string } {
  const { x, y, width, height } = region;
  return {
    region: rectangle(x, y, width, height),
    margin: isPacked ? rectangle(trim.x, trim.y, cell.width - width, cell.height - height) : undefined,
  };
}
