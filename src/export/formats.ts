import type { Template } from "../template/model.ts";
import type { ExportJob, OutputFile } from "./job.ts";

/** All that is known of one export format. Its code is loaded only when it is asked for. */
export interface Format {
  /** The heading that the studio lists it under. */
  readonly group: "Engines" | "Editing" | "Pictures";
  readonly about: string;
  /** What a template must be for it to apply. */
  readonly needs?: { readonly what: string; isMetBy(template: Template): boolean };
  load(): Promise<{ default(job: ExportJob): OutputFile[] }>;
}

/** What `--format` can add beside the sheet. */
export const FORMATS: Readonly<Record<string, Format>> = {
  phaser: format("Engines", "An atlas, its animations and a pack", () => import("./engines/phaser.ts")),
  pixi: format("Engines", "A PixiJS sprite sheet with animations", () => import("./engines/pixi.ts")),
  godot: format(
    "Engines",
    "A Godot 4 scene and its sprite frames",
    () => import("./engines/godot/godot4.ts"),
  ),
  godot3: format("Engines", "The same for Godot 3", () => import("./engines/godot/godot3.ts")),
  layers: format("Editing", "Body and items apart, to swap in a game", () => import("./layers/files.ts")),
  rpgmaker: format(
    "Engines",
    "An RPG Maker character, and its faces",
    () => import("./engines/rpg-maker.ts"),
  ),
  tiled: format("Engines", "A tileset of animated tiles", () => import("./engines/tiled/character.ts")),
  aseprite: format(
    "Editing",
    "One tagged .aseprite file, also for Unity",
    () => import("./engines/aseprite.ts"),
  ),
  "aseprite-json": format(
    "Editing",
    "Aseprite's JSON, for tools that read it",
    () => import("./engines/aseprite-json.ts"),
  ),
  gif: format("Pictures", "A GIF of each animation in each facing", () => import("./pictures/gif.ts")),
  apng: format("Pictures", "Animated PNGs, with exact timing", () => import("./pictures/apng.ts")),
  frames: format("Pictures", "Every frame as a file of its own", () => import("./pictures/frames.ts")),
  portrait: format("Pictures", "A 64×64 bust in eight expressions", () => import("./portrait/files.ts")),
  icons: format("Pictures", "Each worn item alone", () => import("./icons/files.ts")),
  source: {
    ...format("Editing", "The layout of the template's own sheet", () => import("./source.ts")),
    needs: { what: "a template that was imported", isMetBy: ({ sourceSize }) => sourceSize !== undefined },
  },
};

function format(group: Format["group"], about: string, load: Format["load"]): Format {
  return { group, about, load };
}
