import { lineUp, standingFigure } from "../../src/export/line-up.ts";
import { writePng } from "../../src/hosts/node/index.ts";
import { contactSheet } from "../../src/pixels/contact-sheet.ts";
import { imagePath, outfitOf } from "./tools.ts";

const BASE = `
palette = { skin = "#e8b48c", cloth = "#7f93b8", mark = "#f0642a" }
parts = { body = "cloth", "head+neck+hands" = "skin" }
head.legend = { m = "mark", "@" = "mark" }
`;
const ANIMAL = `
template = "dog"
palette = { fur = "#7f93b8", mark = "#f0642a" }
parts = { figure = "fur" }
`;
const ON_TORSO = 'part = "torso", color = "mark"';

/** Picture → rule type → the rest of an example's keys. */
export const EXAMPLES: Record<string, Record<string, string>> = {
  paint: {
    all: 'part = "arm_r", color = "mark"',
    edge: `${ON_TORSO}, touching = "legs"`,
    rows: 'part = "legs", color = "mark", n = 3',
    region: `${ON_TORSO}, anchor = "front", n = 2`,
    stripe: `${ON_TORSO}, offsets = [-2, 1]`,
    band: `${ON_TORSO}, at = 0.4, n = 2`,
  },
  shape: {
    grow: 'part = "feet", sides = ["left", "right"], color = "mark"',
    shrink: 'part = "legs", sides = ["left", "right"]',
    thin: 'part = "arms+legs"',
    shift: 'part = "arm_r+hand_r", dx = -1, dy = -1',
    puff: 'part = "arms+torso"',
  },
  surface: {
    surface: `${ON_TORSO}, along = [0.2, 1], around = [-35, 35]`,
    pattern: 'part = "torso+arms", color = "mark", pattern = "stripes"',
    wrap: 'part = "torso", grid = "m..m..m..m..\\n.m..m..m..m.\\n..m..m..m..m"',
    decal: 'part = "torso", grid = "m..m\\nmmmm\\n.mm."',
    fold: 'part = "arms+legs", color = "mark", bend = 5',
  },
  markings: {
    patch: 'part = "torso+neck", color = "mark", along = [0, 0.7], around = [-100, 100], rough = 1',
    bands: 'part = "torso+tail", color = "mark", count = 4',
    spots: 'part = "body", color = "mark", size = 2.5',
  },
  gear: {
    stamp:
      'on = "head", padding = [0, 3], grids."*" = "....mmmmmm\\n....mmmmmm\\n....mmmmmm\\n....mmmmmm\\n.mmmmmmmmmmmm"',
    feature: 'on = "eyes", at = [-2, -2], grids.neutral = "mmmm"',
    strand:
      'on = "torso", along = 1, around = 180, heading = [0, 0, -1], droop = -1, length = 11, color = "mark"',
    cloth: 'to = 0.6, flare = 2, folds = 8, color = "mark"',
    held: 'upright = "m\\nm\\nm\\nm\\nm\\nm\\nm\\n@", diagonal = ".....mm\\n....mm\\n...mm\\n..mm\\n.mm\\n@m"',
  },
};

export function exampleRecipe(picture: string, type: string): string {
  return `${picture === "markings" ? ANIMAL : BASE}rules = [{ type = "${type}", ${EXAMPLES[picture][type]} }]`;
}

export async function drawRulePictures(): Promise<void> {
  for (const [picture, examples] of Object.entries(EXAMPLES)) {
    const types = Object.keys(examples);
    const outfits = await Promise.all(types.map((type) => outfitOf(exampleRecipe(picture, type))));
    const facings = ["down", "down_side", "side"] as const;
    const images = lineUp(
      outfits.flatMap((outfit) => facings.map((facing) => standingFigure(outfit, facing))),
    );
    const rows = types.map((caption, row) => ({
      caption,
      images: images.slice(row * facings.length, (row + 1) * facings.length),
    }));
    writePng(
      imagePath(`rules-${picture}.png`),
      contactSheet(rows, { scale: 4, columns: types.length === 4 ? 2 : 3 }),
    );
  }
}
