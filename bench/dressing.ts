import { join } from "node:path";
import {
  colorSheet,
  compileRecipe,
  dress,
  emptyReport,
  InputError,
  layOutStrips,
  stepsOf,
  type Template,
} from "spriteskin";
import { Loader, loadRigTemplate, loadTemplateFolder } from "spriteskin/node";
import { run } from "../src/apps/cli/run.ts";
import { RUNNER } from "../test/support/runner-recipe.ts";
import { type Benchmark, type Figure, inScratchFolder, medianMs } from "./measure.ts";

const RULE_COUNT = 40;
const PARTS = ["torso", "arms", "legs", "feet", "arm_r", "upper", "hands"];
const SHAPE_RULES = [
  'type = "grow"\npart = "feet"\nsides = ["front"]\ncolor = "chrome"',
  'type = "shrink"\npart = "torso"\nsides = ["back"]',
  'type = "shift"\npart = "hand_l"\ndy = -1\nover = ["arms"]',
];
const PAINT_RULES = [
  'type = "edge"\ntouching = "legs+head"',
  'type = "rows"\nn = 2',
  'type = "region"\nn = 2\nskip = 1',
  'type = "stripe"\nstraight = true\noffsets = [-1, 1]',
  'type = "band"\nat = 0.6\nanchor = "center"\nw = 3',
  'type = "all"\neach = true',
];

/** Every rule type, with head grids and an outline. */
export function manyRules(count: number): string {
  const paintCount = count - SHAPE_RULES.length - (RUNNER.split("[[rules]]").length - 1);
  const paints = Array.from({ length: paintCount }, (_, index) => {
    return `${PAINT_RULES[index % PAINT_RULES.length]}\npart = "${PARTS[index % PARTS.length]}"\ncolor = "trim"`;
  });
  const rules = [...SHAPE_RULES, ...paints].map((keys) => `[[rules]]\n${keys}\n`);
  return `${RUNNER}\n[outline]\ncolor = "#101018"\n${rules.join("")}`;
}

async function measure(name: string, template: Template): Promise<Figure[]> {
  const report = emptyReport();
  const file = { path: "forty.toml", text: manyRules(RULE_COUNT) };
  const recipe = (await new Loader().load(file)).recipe;
  const render = (): ReturnType<typeof dress> =>
    dress(compileRecipe(recipe, template, report.errors), { name });
  const character = render();
  if (report.errors.length > 0) throw new InputError(report.errors);

  const frames = stepsOf(template).length;
  const ms = medianMs(render);
  const layoutMs = medianMs(() => colorSheet(character, layOutStrips(character)));
  const rate = Math.round((frames / ms) * 1000).toLocaleString("en");
  const ratio = `${(ms / layoutMs).toFixed(1)}× the time of copying them into a sheet`;
  return [
    [`${recipe.rules.length} rules on ${name} (${frames} frames)`, `${rate} frames a second; ${ratio}`],
  ];
}

/** Compiling a recipe and dressing every frame of a loaded template, on one core, with the compiled package. */
export const dressing: Benchmark = async (corpus) => {
  const figures = await measure("mannequin", loadRigTemplate("mannequin"));
  // A bundled build keeps what it has composed, so each run asks for other proportions.
  const asked = [1, 2, 3, 4, 5].flatMap((height) => [0, 1].map((foot_size) => ({ height, foot_size })));
  const composeMs = medianMs(() => loadRigTemplate("mannequin", { proportions: asked.pop() }), 7);
  figures.push(["composing a build with changed proportions", `${composeMs.toFixed(0)} ms`]);
  if (!corpus) return figures;
  return inScratchFolder(async (folder) => {
    const source = join(corpus, "templates", "eris", "16x32 All Animations.aseprite");
    await run(["import", source, "--out", folder], { out: () => {}, err: console.error });
    return [...(await measure("Eris", await loadTemplateFolder(folder))), ...figures];
  });
};
