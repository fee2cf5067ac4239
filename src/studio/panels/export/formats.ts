/** A line on each format of `build`, in groups. */
export const FORMAT_GROUPS: Record<string, Record<string, string>> = {
  Engines: {
    phaser: "An atlas with animations, and a pack that loads it",
    pixi: "A PixiJS sprite sheet with animations",
    godot: "A Godot 4 scene and its sprite frames",
    godot3: "The same for Godot 3",
    rpgmaker: "The walk, as an RPG Maker character",
    tiled: "A tileset of animated tiles",
  },
  Editing: {
    aseprite: "One tagged .aseprite file, also for Unity",
    "aseprite-json": "The JSON that Aseprite writes beside a sheet",
    layers: "The body and each item apart, to swap gear in a game",
    source: "The layout of the sheet that the template came from",
  },
  Pictures: {
    gif: "A GIF of each animation in each facing",
    apng: "The same as animated PNG, with exact timing",
    frames: "Every frame as a file of its own",
    portrait: "Head and shoulders",
    icons: "Each worn item alone",
  },
};
