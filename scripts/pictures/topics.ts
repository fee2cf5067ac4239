import { WARDROBE_SLOTS } from "../../src/recipe/slots.ts";

interface Topic {
  /** Its files in docs/images. `npm run pictures` fails if `draw` makes any other set. */
  readonly files: readonly string[];
  draw(): Promise<void>;
}

const pngs = (prefix: string, ...names: string[]): string[] => names.map((name) => `${prefix}-${name}.png`);

/** Each is loaded only to draw, since some need a browser. */
export const TOPICS: Record<string, Topic> = {
  cast: { files: ["cast.gif"], draw: async () => (await import("./cast.ts")).drawCast() },
  tutorial: {
    files: [...pngs("tutorial", "start", "mantle", "game"), "tutorial-dressed.gif"],
    draw: async () => (await import("./tutorial.ts")).drawTutorial(),
  },
  guides: {
    files: pngs(
      "guide",
      "rpg-moves",
      "platformer-moves",
      "farm-tools",
      "farm-portraits",
      "template-dressed",
      "mockup-compare",
      "mockup-walk",
    ),
    draw: async () => (await import("./guides.ts")).drawGuides(),
  },
  rig: {
    files: [...pngs("rig", "builds", "animations", "small", "tall"), "sizes.png"],
    draw: async () => (await import("./rig.ts")).drawRigPictures(),
  },
  moves: {
    files: ["heroes.gif", "moves.png", "stances.png", "postures.png"],
    draw: async () => (await import("./moves.ts")).drawMoves(),
  },
  riding: {
    files: ["riding.png"],
    draw: async () => (await import("./riding.ts")).drawRiding(),
  },
  motion: { files: ["motion.png"], draw: async () => (await import("./motion.ts")).drawMotion() },
  faces: {
    files: ["faces.png", "expressions.png", "peoples.png", "portraits.png"],
    draw: async () => (await import("./faces.ts")).drawFaces(),
  },
  icons: { files: ["icons.png"], draw: async () => (await import("./icons.ts")).drawIcons() },
  cameras: { files: ["cameras.png"], draw: async () => (await import("./cameras.ts")).drawCameras() },
  animals: {
    files: ["animals.png", "animals-animations.png"],
    draw: async () => (await import("./animals.ts")).drawAnimalPictures(),
  },
  bestiary: { files: ["bestiary.png"], draw: async () => (await import("./bestiary.ts")).drawBestiary() },
  crab: { files: ["crab.png"], draw: async () => (await import("./crab.ts")).drawCrab() },
  coats: { files: ["coats.png"], draw: async () => (await import("./coats.ts")).drawCoats() },
  palettes: {
    files: ["palettes.png", "village.png"],
    draw: async () => (await import("./palettes.ts")).drawPalettes(),
  },
  rules: {
    files: pngs("rules", "paint", "shape", "surface", "markings", "gear"),
    draw: async () => (await import("./rules.ts")).drawRulePictures(),
  },
  catalogue: {
    files: pngs("items", ...WARDROBE_SLOTS, "animals", "small"),
    draw: async () => (await import("./wardrobe.ts")).drawCatalogue(),
  },
  props: { files: ["props.png"], draw: async () => (await import("./props.ts")).drawProps() },
  playground: {
    files: ["playground.png", "playground-dusk.png"],
    draw: async () => (await import("./playground.ts")).drawPlayground(),
  },
  animating: {
    files: pngs("studio", "animate"),
    draw: async () => (await import("./animating.ts")).drawAnimating(),
  },
  studio: {
    files: pngs("studio", "dress", "draw"),
    draw: async () => (await import("./studio.ts")).drawStudio(),
  },
  layout: { files: ["import-layout.png"], draw: async () => (await import("./layout.ts")).drawLayout() },
  labelling: {
    files: pngs("labelling", "conventions", "keys", "review"),
    draw: async () => (await import("./labelling.ts")).drawLabellingPictures(),
  },
  crowd: { files: ["crowd.png"], draw: async () => (await import("./wardrobe.ts")).drawCrowd() },
  fitting: { files: ["fitting.png"], draw: async () => (await import("./fitting.ts")).drawFitting() },
  comparing: {
    files: ["compare.png", "review.png"],
    draw: async () => (await import("./comparing.ts")).drawComparing(),
  },
  snapping: { files: ["snapping.png"], draw: async () => (await import("./snapping.ts")).drawSnapping() },
};
