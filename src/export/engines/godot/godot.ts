import { standingAnimation } from "../../../template/steps.ts";
import type { ExportJob, OutputFile } from "../../job.ts";
import { BOX_NAMES } from "../../marks.ts";
import { safeName } from "../../names.ts";
import type { ArrangedSheet, Clip } from "../../sheet/sheet.ts";
import {
  dictionary,
  GodotDocument,
  type GodotVersion,
  NEAREST_FILTER,
  type Properties,
  quoted,
  vector,
} from "./document.ts";
import { portraitScene } from "./portrait.ts";
import { CONNECTIONS, characterScript } from "./script/character.ts";
import { plainFrames, spriteFrames } from "./sprite-frames.ts";
import { ANCHOR_NODES, addAnimation, BOX_NODES } from "./tracks.ts";

/** A sprite node of the scene, and the file of its frames. */
interface SpriteLayer {
  readonly node: string;
  readonly layer: "color" | "emissive";
  readonly file: string;
}

export function godotFiles(
  { name, sheet, formats }: ExportJob,
  version: GodotVersion,
  stem: string,
): OutputFile[] {
  const sprites: SpriteLayer[] = [{ node: "Sprite", layer: "color", file: `${stem}.tres` }];
  if (sheet.character.glow.isOn)
    sprites.push({ node: "Glow", layer: "emissive", file: `${stem}_emissive.tres` });
  return [
    { name: `${stem}.tscn`, content: scene(new GodotDocument(version), safeName(name), sheet, sprites) },
    ...sprites.map(({ file, layer }) => ({ name: file, content: spriteFrames(sheet, layer, version) })),
    ...(version === 4 ? [{ name: `${stem}_3d.tres`, content: plainFrames(sheet) }] : []),
    ...(formats.includes("portrait")
      ? [{ name: `${stem}_portrait.tscn`, content: portraitScene(version) }]
      : []),
  ];
}

/** A character that stands on the scene's origin, and plays its standing animation. */
function scene(
  document: GodotDocument,
  name: string,
  sheet: ArrangedSheet,
  sprites: readonly SpriteLayer[],
): string {
  const { credit } = sheet.character.template;
  document.addNode("Node2D", name, {
    script: document.addResource("GDScript", "script", {
      "script/source": quoted(characterScript(document.version, sheet)),
    }),
    editor_description: credit && quoted(credit),
  });
  for (const sprite of sprites) addSprite(document, sheet, sprite);
  for (const node of Object.values(ANCHOR_NODES))
    document.addNode(document.version === 4 ? "Marker2D" : "Position2D", node);

  document.addNode("Area2D", "Hurtbox");
  document.addNode("Area2D", "Hitbox");
  for (const box of BOX_NAMES) {
    // Each instance animates its own shapes.
    const shape = document.addResource("RectangleShape2D", `shape_${box}`, { resource_local_to_scene: true });
    document.addNode("CollisionShape2D", BOX_NODES[box], { shape, disabled: box === "attack" });
  }

  const nodes = sprites.map(({ node }) => node);
  const animations = sheet.clips.map(
    (clip) => [clip.name, addAnimation(document, sheet, clip, nodes)] as const,
  );
  document.addNode("AnimationPlayer", "AnimationPlayer", {
    ...animationList(document, animations),
    autoplay: quoted(standingClip(sheet).name),
  });
  return document.asScene() + CONNECTIONS;
}

function addSprite(document: GodotDocument, sheet: ArrangedSheet, { node, layer, file }: SpriteLayer): void {
  const frames = document.addFile("SpriteFrames", file, layer);

  document.addNode(document.version === 4 ? "AnimatedSprite2D" : "AnimatedSprite", node, {
    material: layer === "emissive" ? document.addUnshadedMaterial() : undefined,
    ...(document.version === 4 ? { texture_filter: NEAREST_FILTER, sprite_frames: frames } : { frames }),
    animation: document.name(standingClip(sheet).name),
    centered: false,
    offset: vector({ x: -sheet.pivot.x, y: -sheet.pivot.y }),
  });
}

function animationList(
  document: GodotDocument,
  animations: readonly (readonly [string, string])[],
): Properties {
  if (document.version === 3)
    return Object.fromEntries(animations.map(([name, value]) => [`anims/${name}`, value]));
  const library = document.addResource("AnimationLibrary", "library", {
    _data: dictionary(Object.fromEntries(animations)),
  });
  return { libraries: dictionary({ "": library }) };
}

function standingClip({ clips }: ArrangedSheet): Clip {
  const standing = standingAnimation(clips.map(({ animation }) => animation));
  return clips.find(({ animation }) => animation === standing) ?? clips[0];
}
