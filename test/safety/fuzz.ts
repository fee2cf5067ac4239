import { join } from "node:path";
import { emptyReport, InputError, throwIfAny } from "../../src/base/problem.ts";
import { Random } from "../../src/base/random.ts";
import type { TextFile } from "../../src/base/text-file.ts";
import { flattenFrame } from "../../src/codecs/aseprite/flatten.ts";
import { parseAseprite } from "../../src/codecs/aseprite/parse.ts";
import { readPaletteText, readRiffPalette } from "../../src/codecs/palette-file.ts";
import { encodePng } from "../../src/codecs/png.ts";
import { textChunk } from "../../src/codecs/png-text.ts";
import { readCarried } from "../../src/export/carried/carried-recipe.ts";
import { nodeHost } from "../../src/hosts/node/node-host.ts";
import { nodeZlib } from "../../src/hosts/node/zlib.ts";
import { withEstimates } from "../../src/import/estimate/template.ts";
import { readTemplateFolder } from "../../src/import/read-template.ts";
import { partOfSprite } from "../../src/import/source/aseprite-part.ts";
import { sourceOfParts } from "../../src/import/source/parts-source.ts";
import { createImage } from "../../src/pixels/image.ts";
import { readSheetPalette } from "../../src/project/carried/palette.ts";
import { readRigFiles } from "../../src/project/loading/rigs.ts";
import { packAtlas } from "../../src/props/atlas.ts";
import { readPropSet } from "../../src/props/prop-set.ts";
import type { Recipe } from "../../src/recipe/model.ts";
import { readPainting } from "../../src/recipe/painting/read.ts";
import { composeTemplate } from "../../src/rig/compose.ts";
import { createPoseReader } from "../../src/rig/read/pose-file.ts";
import { type RigFiles, readRig } from "../../src/rig/read/rig.ts";
import { compileRecipe } from "../../src/skin/compile.ts";
import { dress } from "../../src/skin/dress.ts";
import { withPaintings } from "../../src/skin/painting/compile.ts";
import { readItem, readRecipe } from "../../src/skin/read.ts";
import type { Template } from "../../src/template/model.ts";
import {
  asepriteFile,
  cel,
  dwords,
  layer,
  linkedCel,
  oldPalette,
  palette,
  tags,
  tilemapCel,
  tileset,
} from "../support/aseprite.ts";
import { STORED } from "./formats.ts";
import { mutateBytes, mutateText, oneOf } from "./mutate.ts";

/** Makes an input, and gives it with the way to use it. */
type Target = (random: Random) => { input: string; use(): unknown };

export interface Findings {
  results: number;
  slowestMs: number;
  /** By message, the first input that gave neither a result nor a located error. */
  readonly faults: Map<string, string>;
}

const sample = (path: string): TextFile => ({ path, text: nodeHost.readText(join(STORED, path)).text });

/** One of the files is mutated, and `use` swaps it in for its original. */
function textTarget(
  files: readonly TextFile[],
  use: (swap: (file: TextFile) => TextFile) => unknown,
): Target {
  return (random) => {
    const original = oneOf(random, files);
    const mutated = { ...original, text: mutateText(original.text, random) };
    return {
      input: `${mutated.path}\n${mutated.text}`,
      use: () => use((file) => (file === original ? mutated : file)),
    };
  };
}

function byteTarget(seeds: readonly Uint8Array[], use: (bytes: Uint8Array) => unknown): Target {
  return (random) => {
    const bytes = mutateBytes(oneOf(random, seeds), random);
    return { input: Buffer.from(bytes).toString("base64"), use: () => use(bytes) };
  };
}

const RED = 0xff0000ff;
const SPRITES = [
  asepriteFile(
    [
      [
        layer({ type: "group", opacity: 128 }),
        layer({ level: 1, blend: 1 }),
        tags([{ name: "walk_down", from: 0, to: 1, direction: "pingpong" }]),
        cel(dwords(RED, 0), { layer: 1, width: 2, raw: true }),
      ],
      [linkedCel(0, { layer: 1, x: 1, zIndex: 1 })],
    ],
    { width: 3, height: 2, flags: 3 },
  ),
  asepriteFile([[oldPalette(0x0011, 1, [63, 0, 0]), palette([0, RED]), layer(), cel([1])]], {
    depth: 8,
    width: 2,
  }),
  asepriteFile([[tileset(1, [RED]), layer({ type: "tilemap" }), tilemapCel([1, 0])]], { width: 2 }),
];
/** A larger canvas only takes longer. */
const LARGEST_FLATTENED = 4096;

function useSprite(bytes: Uint8Array): void {
  const sprite = parseAseprite("a.aseprite", bytes, nodeZlib);
  if (sprite.width * sprite.height > LARGEST_FLATTENED) return;
  flattenFrame(sprite, 0);
  sourceOfParts("a.aseprite", [partOfSprite(sprite, "a.aseprite", "a")], undefined);
}

const [manifest, labels, planes] = ["template.toml", "labels/000.txt", "planes/000.toml"].map((name) =>
  sample(`figure/${name}`),
);
const [recipe, item, painting] = [
  "hero/recipe.toml",
  "items/cap.toml",
  "hero/paintings/idle--down--1.toml",
].map(sample);
const same = (file: TextFile): TextFile => file;

const templateWith = (swap: typeof same): Template =>
  readTemplateFolder({
    name: "figure",
    manifest: swap(manifest),
    labels: [swap(labels)],
    planes: [swap(planes)],
  });

function recipeWith(swap: typeof same): Recipe {
  const report = emptyReport();
  const findItem = (): ReturnType<typeof readItem> => readItem(swap(item), "cap", report);
  const read = readRecipe(swap(recipe), { findParent: () => recipe, findItem }, report);
  throwIfAny(report.errors);
  return read;
}

const [figure, hero] = [templateWith(same), recipeWith(same)];

function wear(worn: Recipe, template: Template, painted?: TextFile): void {
  const report = emptyReport();
  const named = { animation: "idle", direction: "down", position: 1 } as const;
  const paintings = painted ? [readPainting(painted, named)] : [];
  const outfit = compileRecipe(worn, template, report.errors);
  throwIfAny(report.errors);
  dress(withPaintings(outfit, paintings, []), { name: "hero" });
}

const propFiles = ["props.toml", "palette.toml", "pixel/lamp.txt", "pixel/lamp@1.txt", "pixel/slab.txt"].map(
  (name) => sample(`props/${name}`),
);

function useProps(swap: typeof same): void {
  const [props, colors, ...frames] = propFiles.map(swap);
  const report = emptyReport();
  const pixels = new Map(frames.map((file) => [file.path.replace(/.*\//, ""), file]));
  const set = readPropSet({ manifest: props, palette: colors, pixels }, report);
  throwIfAny(report.errors);
  packAtlas(set, props.path);
}

const [rigFiles, creatureFiles] = ["rig", "creature"].map((name) =>
  readRigFiles(nodeHost, join(STORED, name)),
);
const rig = readRig(rigFiles);
const readPose = createPoseReader(rig.skeleton, rig.stamps);

const rigTarget = (files: RigFiles, compose: (files: RigFiles) => Template): Target =>
  textTarget([files.skeleton, ...files.stamps, ...files.builds, ...files.poses], (swap) => {
    const { skeleton, stamps, builds, poses } = files;
    const swapped = {
      skeleton: swap(skeleton),
      stamps: stamps.map(swap),
      builds: builds.map(swap),
      poses: poses.map(swap),
    };
    wear({ ...hero, grids: new Map(), wear: [] }, withEstimates(compose(swapped)));
  });

const palettes = ["palette.gpl", "palette.hex", "palette.pal"].map(sample);
const textPalettes = textTarget(palettes, (swap) => palettes.map(swap).map(readPaletteText));
const riffPalette = byteTarget(
  [Buffer.from("RIFF\x18\0\0\0PAL data\x0c\0\0\0\0\x03\x02\0abc\0def\0", "latin1")],
  (bytes) => readRiffPalette("a.pal", bytes),
);

const CARRIED =
  '{"recipe":"a=1","template":{"name":"a","isBundled":true},"items":[],"poses":[],"paintings":[]}';
const sheets = [undefined, nodeZlib].map((zlib) =>
  encodePng(createImage(1, 1), nodeZlib, [
    textChunk("spriteskin", CARRIED, zlib),
    textChunk("spriteskin palette", "#000000 #ffffff"),
  ]),
);

export const TARGETS: Readonly<Record<string, Target>> = {
  aseprite: byteTarget(SPRITES, useSprite),
  labels: textTarget([labels, labels, labels, planes, manifest], (swap) => wear(hero, templateWith(swap))),
  grids: textTarget([recipe, item, painting], (swap) =>
    wear(swap(painting) === painting ? recipeWith(swap) : hero, figure, swap(painting)),
  ),
  props: textTarget(propFiles, useProps),
  poses: textTarget(rigFiles.poses, (swap) =>
    composeTemplate({ ...rig, poses: [readPose(swap(rigFiles.poses[0]), "idle")] }, "tiny"),
  ),
  palettes: (random) => (random.chance(0.75) ? textPalettes : riffPalette)(random),
  "png-text": byteTarget(sheets, (bytes) => [
    readSheetPalette(nodeHost, "a.png", bytes),
    readCarried("a.png", bytes, nodeZlib),
  ]),
};

/** Whole rigs, which take ten times as long. */
export const SLOW_TARGETS: Readonly<Record<string, Target>> = {
  rigs: rigTarget(rigFiles, (files) => composeTemplate(readRig(files), "tiny")),
  creatures: rigTarget(creatureFiles, (files) => composeTemplate(readRig(files), "drop")),
};

export function fuzz(target: Target, count: number, seed = 1): Findings {
  const random = new Random(seed);
  const findings: Findings = { results: 0, slowestMs: 0, faults: new Map() };
  for (let round = 0; round < count; round++) {
    const { input, use } = target(random);
    const start = performance.now();
    try {
      use();
      findings.results++;
    } catch (error) {
      const { message, stack } = error as Error;
      if (!isLocated(error) && !findings.faults.has(message))
        findings.faults.set(message, `${stack}\n${input}`);
    }
    findings.slowestMs = Math.max(findings.slowestMs, performance.now() - start);
  }
  return findings;
}

/** A fault in a TOML file has a line. Other files may be wrong as a whole. */
function isLocated(error: unknown): boolean {
  return (
    error instanceof InputError &&
    error.problems.every(({ file, line }) => file !== "" && (line !== undefined || !file.endsWith(".toml")))
  );
}
