import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import {
  type Character,
  colorSheet,
  compileRecipe,
  dress,
  encodePng,
  layOutStrips,
  type Outfit,
  type TextFile,
} from "spriteskin";
import { findRecipe, Loader, nodeZlib } from "spriteskin/node";
import { loadPack } from "spriteskin/runtime";
import { layOutAsSource, type SheetLayout } from "../src/export/layout.ts";
import { pack } from "../src/hosts/node/index.ts";
import { nodeHost } from "../src/hosts/node/node-host.ts";
import { packagePath } from "../src/hosts/node/package-root.ts";
import { layeredGenerator } from "./baseline.ts";
import { type Benchmark, type Figure, inScratchFolder, sideBySide } from "./measure.ts";

const PROGRAM = packagePath("dist", "cli", "bin.js");
const GARMENTS = ["t-shirt", "trousers", "boots", "gloves", "belt", "waistcoat", "cap"];

/** The compiled package against the ways that sprites are otherwise made. */
export const speed: Benchmark = (corpus) =>
  inScratchFolder(async (folder) => [
    ...(corpus ? await onLpc(corpus, folder) : []),
    ...(await race(
      "the courier (aim: 2×)",
      nodeHost.readText(findRecipe("courier")),
      new Loader(),
      layOutStrips,
    )),
    await colorway(),
    ...(await coldStart(folder)),
    ...(await armedAndMoving(folder)),
  ]);

function onLpc(corpus: string, folder: string): Promise<Figure[]> {
  const template = join(folder, "lpc");
  execFileSync(
    process.execPath,
    [PROGRAM, "import", join(corpus, "lpc", "body.png"), "--layout", "lpc", "--out", template],
    { stdio: "ignore" },
  );
  const wear = GARMENTS.map((item) => `[[wear]]\nitem = "${item}"\n`);
  const text = `[palette]\nskin = "#c98a5e"\n${wear.join("")}`;
  const asDrawn = (character: Character): SheetLayout => layOutAsSource(character) ?? layOutStrips(character);
  return race(
    "LPC in seven garments (aim: 4×)",
    { path: "seven.toml", text },
    new Loader({ template }),
    asDrawn,
  );
}

/** From a recipe's text to its colour sheet's PNG, in another skin colour each time. */
async function race(
  what: string,
  file: TextFile,
  loader: Loader,
  layOut: (character: Character) => SheetLayout,
): Promise<Figure[]> {
  const read = (run: number): Promise<Outfit> =>
    loader.load({ ...file, text: file.text.replace("#c98a5e", `#c98a${(16 + run).toString(16)}`) });
  const toPng = (outfit: Outfit): Uint8Array => {
    const character = dress(outfit, { name: "" });
    return encodePng(colorSheet(character, layOutStrips(character)), nodeZlib);
  };
  const sample = dress(await read(0), { name: "", keepCell: true });
  const [theirs, known, unknown] = await sideBySide([
    layeredGenerator(sample, layOut(sample)),
    async (run) => toPng(await read(run)),
    // A copy of the template has no items' drawings kept with it.
    async (run) =>
      toPng(await read(run).then(({ recipe, template }) => compileRecipe(recipe, { ...template }, []))),
  ]);
  const against = (ms: number): string =>
    `${(theirs / ms).toFixed(1)}× as fast: ${ms.toFixed(1)} ms against ${theirs.toFixed(0)}`;
  return [
    [what, against(known)],
    ["  the first time that its items are worn", against(unknown)],
  ];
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

async function coldStart(folder: string): Promise<Figure[]> {
  const { NODE_EXTRA_CA_CERTS: certificates, ...without } = process.env;
  const measure = async (what: string, env: NodeJS.ProcessEnv): Promise<Figure> => {
    const node = (...args: string[]): unknown => execFileSync(process.execPath, args, { cwd: folder, env });
    const build = (run: number): unknown =>
      node(PROGRAM, "build", "courier", "--out", join(what.replace(/\W/g, ""), String(run)));
    const [idle, ours] = await sideBySide([() => node("-e", "0"), build], 12);
    return [what, `${(ours / idle).toFixed(1)}×: ${ours.toFixed(0)} ms against ${idle.toFixed(0)}`];
  };
  const usual = await measure("`build courier`, cold (aim: 8× `node -e 0`)", process.env);
  // Reading certificates slows every start of Node, which flatters the ratio.
  return certificates ? [usual, await measure("  without NODE_EXTRA_CA_CERTS", without)] : [usual];
}

/** What a stance and the moves add to a cold build of one recipe. */
async function armedAndMoving(folder: string): Promise<Figure[]> {
  const recipes = {
    unarmed: 'extends = "knight"\nwear = [{ item = "none", slot = "held" }]',
    armed: 'extends = "knight"',
    moving: 'extends = "knight"\nmoves = ["all"]',
  };
  const jobs = Object.entries(recipes).map(([name, text]) => {
    writeFileSync(join(folder, `${name}.toml`), text);
    return (run: number): unknown =>
      execFileSync(process.execPath, [PROGRAM, "build", `${name}.toml`, "--out", `${name}-${run}`], {
        cwd: folder,
      });
  });
  const [unarmed, armed, moving] = await sideBySide(jobs, 8);
  const against = (ms: number, other: number): string =>
    `${(ms / other).toFixed(2)}×: ${ms.toFixed(0)} ms against ${other.toFixed(0)}`;
  return [
    ["`build knight`, cold, against the same with empty hands", against(armed, unarmed)],
    ["  with every move, against none", against(moving, armed)],
  ];
}
