import { writeFileSync } from "node:fs";
import { join } from "node:path";
import {
  type Character,
  colorSheet,
  compileRecipe,
  dress,
  emptyReport,
  encodePng,
  layOutStrips,
  type Template,
  type TextFile,
} from "spriteskin";
import { findRecipe, Loader, nodeZlib } from "spriteskin/node";
import { loadPack } from "spriteskin/runtime";
import { range } from "../src/base/lists.ts";
import { median } from "../src/base/statistics.ts";
import { layOutAsSource, type SheetLayout } from "../src/export/layout.ts";
import { pack } from "../src/hosts/node/index.ts";
import { nodeHost } from "../src/hosts/node/node-host.ts";
import { layeredGenerator } from "./baseline.ts";
import { manyRules } from "./dressing.ts";
import { type Benchmark, type Figure, inScratchFolder, sideBySide } from "./measure.ts";
import { measuredRun, PROGRAM, RELEASE, type Run, releasedProgram } from "./process.ts";

const OWN_RULES = 40;
const GARMENTS = ["t-shirt", "trousers", "boots", "gloves", "belt", "waistcoat", "cap"];

/** The compiled package against the ways that sprites are otherwise made. */
export const speed: Benchmark = (corpus) =>
  inScratchFolder(async (folder) => {
    const courier = nodeHost.readText(findRecipe("courier"));
    const ownRules = { path: "own.toml", text: manyRules(OWN_RULES) };
    return [
      ...(corpus ? await onLpc(corpus, folder) : []),
      ...(await race("the courier", courier, new Loader())),
      ...(await race(`${OWN_RULES} rules of a recipe's own`, ownRules, new Loader())),
      await colorway(),
      await coldStart(folder),
      ...armedAndMoving(folder),
    ];
  });

async function onLpc(corpus: string, folder: string): Promise<Figure[]> {
  const template = join(folder, "lpc");
  measuredRun(PROGRAM, ["import", join(corpus, "lpc", "body.png"), "--layout", "lpc", "--out", template]);
  const wear = GARMENTS.map((item) => `[[wear]]\nitem = "${item}"\n`);
  const seven = { path: "seven.toml", text: `[palette]\nskin = "#c98a5e"\n${wear.join("")}` };
  const ownRules = { path: "own.toml", text: manyRules(OWN_RULES) };
  const asDrawn = (character: Character): SheetLayout => layOutAsSource(character) ?? layOutStrips(character);
  return [
    ...(await race("LPC in seven garments", seven, new Loader({ template }), asDrawn)),
    ...(await race(`LPC in ${OWN_RULES} rules`, ownRules, new Loader({ template }), asDrawn)),
  ];
}

/** From a recipe's text to its colour sheet's PNG, on a loaded template. */
async function race(
  what: string,
  file: TextFile,
  loader: Loader,
  layOut: (character: Character) => SheetLayout = layOutStrips,
): Promise<Figure[]> {
  const outfit = await loader.load(file);
  const toPng = (template: Template): Uint8Array => {
    const recipe = loader.readLineage(file, emptyReport());
    const character = dress(compileRecipe(recipe, template, []), { name: "" });
    return encodePng(colorSheet(character, layOutStrips(character)), nodeZlib);
  };
  const sample = dress(outfit, { name: "", keepCell: true });
  const [theirs, first, again] = await sideBySide([
    layeredGenerator(sample, layOut(sample)),
    // Nothing has been worn on a copy of the template, so every item is drawn.
    () => toPng({ ...outfit.template }),
    () => toPng(outfit.template),
  ]);
  const against = (ms: number): string =>
    `${(theirs / ms).toFixed(1)}× as fast: ${ms.toFixed(1)} ms against ${theirs.toFixed(0)}`;
  const firstTime: Figure = [`${what}, the first time (aim: 3×)`, against(first)];
  return outfit.recipe.rules.length > 0
    ? [firstTime]
    : [firstTime, ["  in items that others have worn", against(again)]];
}

async function colorway(): Promise<Figure> {
  const courier = (await loadPack((await pack(["courier"])).bytes)).figure();
  const { indices, palette } = courier.sheet().indexed;
  const lookUp = (): Uint32Array => {
    const pixels = new Uint32Array(indices.length);
    for (let index = 0; index < pixels.length; index++) pixels[index] = palette[indices[index]];
    return pixels;
  };
  const recolor = (run: number): unknown =>
    courier
      .recolor({ jacket: `#3f4d${(16 + run).toString(16)}` })
      .sheet()
      .colorImage();
  const [bare, ours] = await sideBySide([lookUp, recolor], 120);
  return [
    "a colourway (aim: 2× the look-up)",
    `${(ours / bare).toFixed(2)}×: ${ours.toFixed(1)} ms against ${bare.toFixed(1)}`,
  ];
}

async function coldStart(folder: string): Promise<Figure> {
  const builds = [releasedProgram(), PROGRAM].map(
    (program, which) =>
      (run: number): Run =>
        measuredRun(program, ["build", "courier", "--out", `cold-${which}-${run}`], folder),
  );
  const [released, ours] = await sideBySide(builds, 18);
  return [
    `a cold build of the courier (aim: 0.5× ${RELEASE})`,
    `${(ours / released).toFixed(2)}×: ${ours.toFixed(0)} ms against ${released.toFixed(0)}`,
  ];
}

/** What a stance and the moves add to a cold build of one recipe. */
function armedAndMoving(folder: string): Figure[] {
  const recipes = ['wear = [{ item = "none", slot = "held" }]', "", 'moves = ["all"]'];
  const turns = range(1, 5).map((turn) =>
    recipes.map((keys, which) => {
      writeFileSync(join(folder, `${which}.toml`), `extends = "knight"\n${keys}`);
      const run = measuredRun(
        PROGRAM,
        ["build", `${which}.toml`, "--json", "--out", `knight-${turn}`],
        folder,
      );
      return { ...run, frames: Number(JSON.parse(run.printed).characters[0].frames) };
    }),
  );
  const growth = (from: number, to: number): string => {
    const of = (key: "frames" | "seconds" | "megabytes", digits = 0): string => {
      const [less, more] = [from, to].map((which) => median(turns.map((runs) => runs[which][key])));
      return `${(more / less).toFixed(2)}× (${less.toFixed(digits)} to ${more.toFixed(digits)})`;
    };
    return `frames ${of("frames")}, seconds ${of("seconds", 2)}, MB ${of("megabytes")}`;
  };
  return [
    ["the knight, cold, against him empty-handed", growth(0, 1)],
    ["  with every move (aim: as the frames)", growth(1, 2)],
  ];
}
