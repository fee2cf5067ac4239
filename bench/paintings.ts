import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Random } from "../src/base/random.ts";
import { settled } from "../src/finish/beneath.ts";
import { Loader } from "../src/hosts/node/index.ts";
import { nodeHost } from "../src/hosts/node/node-host.ts";
import { keyOf } from "../src/pixels/geometry.ts";
import { mannequinFolder } from "../src/project/loading/rigs.ts";
import type { Painting } from "../src/recipe/painting/model.ts";
import type { Outfit } from "../src/skin/compile.ts";
import { Dresser } from "../src/skin/dresser.ts";
import { withPaintings } from "../src/skin/painting/compile.ts";
import { dressedPartPixels } from "../src/skin/painting/part-map.ts";
import { stepsOf } from "../src/template/steps.ts";
import { type Figure, inScratchFolder } from "./measure.ts";

interface Look {
  readonly build: string;
  readonly height: number;
  readonly items: string;
  readonly isRedrawn?: boolean;
}

const MARKS = 200;
const ANIMATIONS = ["idle", "walk", "run", "slash"];
const BUILDS = ["mannequin", "mannequin-slim", "mannequin-heavy", "mannequin-child"];
const HEIGHTS = [0, -2, 3];
const CLOTHES = [
  "sweater wide-hat bob trousers boots sword",
  "t-shirt ponytail shorts sneakers",
  "plate-armour knight-helmet greaves cape spear shield",
  "robe wizard-hat long-beard staff",
];

const random = new Random(1);
const pick = <T>(options: readonly T[], except?: T): T => {
  const others = options.filter((option) => option !== except);
  return others[random.below(others.length)];
};

const CHANGES: Record<string, (look: Look) => Partial<Look>> = {
  nothing: () => ({}),
  "the top": ({ items }) => ({ items: items.replace(/\S+/, "hoodie") }),
  "all the clothes": ({ items }) => ({ items: pick(CLOTHES, items) }),
  "the build": ({ build }) => ({ build: pick(BUILDS, build) }),
  "the height": ({ height }) => ({ height: pick(HEIGHTS, height) }),
  "the bundled poses": () => ({ isRedrawn: true }),
};

/** Where a 2×2 mark on a random pixel of a random frame goes after a change. */
export function paintings(): Promise<Figure[]> {
  return inScratchFolder(async (folder) => {
    redrawRig(folder);
    const loader = new Loader();
    const load = ({ build, height, items, isRedrawn }: Look): Promise<Outfit> => {
      const template = isRedrawn ? `builds/${build}.toml` : build;
      const wear = items.replace(/\S+/g, '{ item = "$&" },');
      const text = `template = "${template}"\nproportions.height = ${height}\nwear = [${wear}]\npalette.skin = "#e8b48c"`;
      return loader.load({ path: join(folder, "hero.toml"), text });
    };
    const figures: Figure[] = [];
    for (const [name, change] of Object.entries(CHANGES)) {
      const trials: boolean[][] = [];
      while (trials.length < MARKS) {
        const [build, height] = [pick([BUILDS[0], ...BUILDS]), pick([0, 0, ...HEIGHTS])];
        const before = { build, height, items: pick(CLOTHES) };
        const after = { ...before, ...change(before) };
        trials.push(tryMark(await load(before), await load(after)));
      }
      const [onPart, still] = trials[0].map((_, at) =>
        ((100 * trials.filter((trial) => trial[at]).length) / MARKS).toFixed(0),
      );
      figures.push([name, `on its part ${onPart}%; unmoved ${still}%`]);
    }
    return figures;
  });
}

function tryMark(before: Outfit, after: Outfit): boolean[] {
  const { address } = pick(
    stepsOf(before.template).filter((step) => ANIMATIONS.includes(step.animation.name)),
  );
  const [[name, frame], [, frameAfter]] = [before, after].map((outfit) => {
    const [{ animation, strip, position }] = stepsOf(outfit.template).filter(
      (step) => step.address === address,
    );
    const named = { animation: animation.name, direction: strip.direction, position };
    return [named, new Dresser(outfit, false).dressStep(animation, strip, position, [])] as const;
  });
  const { x, y } = pick(dressedPartPixels(before, frame));
  const cells = [0, 1, 2, 3].map((at) => ({ x: x + (at & 1), y: y + (at >> 1), role: "ink" }));
  const strokes: Painting = {
    ...name,
    path: "",
    whole: false,
    patches: [{ cells }],
    beneath: [],
    comments: [],
  };
  const current = settled({ outfit: before }, strokes, frame);
  const wanted = withPaintings(after, [current], []).paintings.at(0)?.painting.patches[0].cells ?? [];
  const isOnPart = dressedPartPixels(after, frameAfter).some(
    (pixel) => pixel.part === current.patches[0].on?.part && wanted.map(keyOf).includes(keyOf(pixel)),
  );
  return [isOnPart, wanted.length > 0 && keyOf(wanted[0]) === keyOf(cells[0])];
}

/** Copies the bundled rig, and makes the figure crouch and lean in every frame that is measured. */
function redrawRig(folder: string): void {
  cpSync(mannequinFolder(nodeHost), folder, { recursive: true });
  for (const file of ANIMATIONS.map((name) => join(folder, "poses", `${name}.toml`))) {
    const text = readFileSync(file, "utf8").replace(/^(?:hip|head) = .*\n/gm, "");
    writeFileSync(
      file,
      text.replace(/^\[\[frames]]\n(?!.*\nfrom)/gm, "$&hip = [0, -2, 1]\nhead = [0, 0, 1]\n"),
    );
  }
}
