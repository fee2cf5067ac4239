import type { Format } from "./job.ts";

export type { Format, OutputFile } from "./job.ts";
export { sheetFiles } from "./sheet/files.ts";

/** What `--format` can add beside the sheet. A format's code is loaded only when it is asked for. */
export const FORMATS: Readonly<Record<string, () => Promise<Format>>> = {
  phaser: async () => (await import("./engines/phaser.ts")).phaserFiles,
  pixi: async () => (await import("./engines/pixi.ts")).pixiFiles,
  godot: async () => (await import("./engines/godot/godot.ts")).godot4Files,
  godot3: async () => (await import("./engines/godot/godot.ts")).godot3Files,
  layers: async () => (await import("./layers/files.ts")).layerFiles,
  rpgmaker: async () => (await import("./engines/rpg-maker.ts")).rpgMakerFiles,
  tiled: async () => (await import("./engines/tiled/character.ts")).tiledFiles,
  aseprite: async () => (await import("./engines/aseprite.ts")).asepriteFiles,
  "aseprite-json": async () => (await import("./engines/aseprite-json.ts")).asepriteJsonFiles,
  gif: async () => (await import("./pictures/gif.ts")).gifFiles,
  apng: async () => (await import("./pictures/apng.ts")).apngFiles,
  frames: async () => (await import("./pictures/frames.ts")).frameFiles,
  portrait: async () => (await import("./pictures/portrait.ts")).portraitFiles,
  icons: async () => (await import("./pictures/icons.ts")).iconFiles,
  source: async () => (await import("./source.ts")).sourceFiles,
};
