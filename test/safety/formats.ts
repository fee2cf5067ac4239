import { createHash } from "node:crypto";
import { join } from "node:path";
import { emptyReport, throwIfAny } from "../../src/base/problem.ts";
import { readCrowdRules } from "../../src/crowd/rules.ts";
import {
  buildProps,
  Loader,
  loadRigTemplate,
  loadTemplateFolder,
  Project,
  readPaletteFile,
} from "../../src/hosts/node/index.ts";
import { nodeHost } from "../../src/hosts/node/node-host.ts";
import { packagePath } from "../../src/hosts/node/package-root.ts";
import { sourceOfSheet } from "../../src/import/source/sheet-source.ts";
import { readLog } from "../../src/mockup/steps/log.ts";
import { readBoneMap } from "../../src/motion/actor/bone-map.ts";
import { readEarlier } from "../../src/project/import/source.ts";
import { loadAnswers, loadSettings } from "../../src/project/mockup/compare-files.ts";
import { readScene } from "../../src/props/scene.ts";
import { dress } from "../../src/skin/dress.ts";
import { frameImage } from "../../src/skin/picture.ts";
import { readPlanFile } from "../../src/template/plan-file.ts";
import { stepsOf } from "../../src/template/steps.ts";

/** A sample of every stored format. They are frozen: a change that stops one opening needs a new version. */
export const STORED = packagePath("test", "stored");

/** Reads a copy of that folder, and returns all that comes of one of its files. */
type Open = (folder: string) => unknown;

/** A recipe's steps, each with its duration and pixels. Even a warning is thrown. */
export async function dressedSteps(recipe: string, template?: string): Promise<unknown[]> {
  const report = emptyReport();
  const character = dress(await new Loader({ template }).load(recipe, report), { name: "hero" });
  throwIfAny(report.warnings);
  return stepsOf(character).map(({ address, step }) => [
    address,
    step.ms,
    frameImage(character, step.frame).pixels,
  ]);
}

const hero: Open = (folder) => dressedSteps(join(folder, "hero", "recipe.toml"));
const figure: Open = (folder) => loadTemplateFolder(join(folder, "figure"));
const imported: Open = async (folder) => [
  await loadTemplateFolder(join(folder, "imported")),
  readEarlier(nodeHost, join(folder, "imported")).record,
];
const rig: Open = (folder) => loadRigTemplate(join(folder, "rig"));
const creature: Open = (folder) => loadRigTemplate(join(folder, "creature"));
const props: Open = (folder) => buildProps(join(folder, "props")).atlas;
const scene: Open = (folder) =>
  readScene(nodeHost.readText(join(folder, "props", "scene.toml")), buildProps(join(folder, "props")).json);
const SPECKS = {
  width: 6,
  height: 4,
  pixels: Uint32Array.from({ length: 24 }, (_, at) => (at % 2 === 0 && at % 12 < 6 ? 0xff0000ff : 0)),
};
const layout: Open = (folder) =>
  sourceOfSheet("sheet.png", SPECKS, nodeHost.readText(join(folder, "layout.toml")));
const crowd: Open = (folder) => ({
  ...readCrowdRules(nodeHost.readText(join(folder, "crowd.toml"))),
  document: 0,
});

const TWO_BONES = { bones: [{ name: "cabeza" }, { name: "mano_der" }] };

/** Each text sample, the name by which a newer one is refused, and its reader. */
export const TEXT_FORMATS: readonly (readonly [file: string, name: string | undefined, open: Open])[] = [
  ["hero/recipe.toml", "recipe", hero],
  ["items/cap.toml", "item", hero],
  ["hero/paintings/idle--down--1.toml", "painting", hero],
  ["figure/template.toml", "template", figure],
  ["figure/labels/000.txt", "label", figure],
  ["figure/planes/000.toml", "planes", figure],
  ["imported/template.toml", "template", imported],
  ["imported/import-record.json", "import record", imported],
  ["layout.toml", "layout", layout],
  ["plan.toml", "body plan", (folder) => readPlanFile(nodeHost.readText(join(folder, "plan.toml")))],
  ["props/props.toml", "props", props],
  ["props/palette.toml", "palette", props],
  ["props/scene.toml", "scene", scene],
  ["rig/skeleton.toml", "rig", rig],
  ["rig/builds/tiny.toml", "rig", rig],
  ["rig/stamps/all.toml", "stamp", rig],
  ["rig/poses/idle.toml", "pose", rig],
  ["creature/skeleton.toml", "rig", creature],
  ["creature/builds/drop.toml", "rig", creature],
  ["creature/stamps/body.toml", "stamp", creature],
  ["creature/poses/idle.toml", "pose", creature],
  ["spriteskin.toml", "project", (folder) => new Project(join(folder, "spriteskin.toml")).keys],
  ["crowd.toml", "crowd", crowd],
  [
    "bones.toml",
    "bone map",
    (folder) => readBoneMap(nodeHost.readText(join(folder, "bones.toml")), TWO_BONES),
  ],
  [
    "hero/compare.toml",
    "comparison",
    (folder) => loadSettings(nodeHost, join(folder, "hero", "recipe.toml")),
  ],
  ["hero/review.toml", "review", (folder) => loadAnswers(nodeHost, join(folder, "hero", "recipe.toml"))],
  [
    "hero/steps/log.toml",
    "step log",
    (folder) => readLog(nodeHost.readText(join(folder, "hero/steps/log.toml"))),
  ],
  // A prop's pixels go by their manifest's version, and palettes are other programs' formats.
  ["props/pixel/lamp.txt", undefined, props],
  ...["palette.gpl", "palette.hex", "palette.pal"].map(
    (file) => [file, undefined, (folder: string) => readPaletteFile(join(folder, file))] as const,
  ),
];

/** A colour that is passed on as text may keep its case. */
export function digestOf(result: unknown): string {
  const text = JSON.stringify(result, (_, value) => (value instanceof Map ? [...value] : value));
  return createHash("sha256").update(text.toLowerCase()).digest("hex");
}
