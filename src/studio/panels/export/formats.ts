/** A line on each format of `build`, in groups. */
export const FORMAT_GROUPS: Record<string, Record<string, string>> = {
  Engines: {
    phaser: "An atlas, its animations and a pack",
    pixi: "A PixiJS sprite sheet with animations",
    godot: "A Godot 4 scene and its sprite frames",
    godot3: "The same for Godot 3",
    rpgmaker: "The walk, as an RPG Maker character",
    tiled: "A tileset of animated tiles",
  },
  Editing: {
    aseprite: "One tagged .aseprite file, also for Unity",
    "aseprite-json": "Aseprite's JSON, for tools that read it",
    layers: "Body and items apart, to swap in a game",
    source: "The layout of the template's own sheet",
  },
  Pictures: {
    gif: "A GIF of each animation in each facing",
    apng: "Animated PNGs, with exact timing",
    frames: "Every frame as a file of its own",
    portrait: "Head and shoulders",
    icons: "Each worn item alone",
  },
};
