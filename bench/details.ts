import { join } from "node:path";
import { run } from "../src/apps/cli/run.ts";
import { mean } from "../src/base/statistics.ts";
import { Loader, loadTemplateFolder } from "../src/hosts/node/index.ts";
import { nodeHost } from "../src/hosts/node/node-host.ts";
import { compareOutfit } from "../src/mockup/compare.ts";
import type { FittableBuild } from "../src/mockup/fitting/body.ts";
import { fitMockup } from "../src/mockup/fitting/fit.ts";
import { matchView } from "../src/mockup/score/similarity.ts";
import type { Image } from "../src/pixels/image.ts";
import { bundledBuilds } from "../src/project/mockup/fit.ts";
import { isInnate } from "../src/recipe/slots.ts";
import type { Outfit } from "../src/skin/compile.ts";
import { dress } from "../src/skin/dress.ts";
import { frameImage } from "../src/skin/picture.ts";
import { stepsOf } from "../src/template/steps.ts";
import { cleanViews } from "../test/fit/scores.ts";
import { DETAILED, FIVE_VIEWS, LEFT_VIEWS } from "../test/support/detailed-recipes.ts";
import { trimmed } from "../test/support/mockups.ts";
import { type Benchmark, type Figure, inScratchFolder } from "./measure.ts";

const ERIS = "templates/eris/16x32 All Animations.aseprite";

/** How much of a rule-drawn character a fit keeps, from five clean views. */
export const details: Benchmark = async (corpus) => [
  ...(await fitsOn("the mannequin", bundledBuilds(nodeHost, "mannequin")[0])),
  ...(corpus ? await fitsOnEris(corpus) : []),
];

function fitsOnEris(corpus: string): Promise<Figure[]> {
  return inScratchFolder(async (folder) => {
    const name = join(folder, "eris");
    await run(["import", join(corpus, ERIS), "--out", name], { out: () => {}, err: () => {} });
    const template = await loadTemplateFolder(name);
    return fitsOn("Eris", { name, isRig: false, templateFor: () => template });
  });
}

async function fitsOn(title: string, build: FittableBuild): Promise<Figure[]> {
  const loader = new Loader();
  const items = loader.wardrobe.all().filter((item) => !isInnate(item));
  const outfitOf = (text: string): Promise<Outfit> => loader.load({ path: "recipe.toml", text });
  const figures: Figure[] = [];
  for (const [name, text] of Object.entries(DETAILED)) {
    const original = await outfitOf(`template = ${JSON.stringify(build.name)}\n${text}`);
    const views = cleanViews(original, FIVE_VIEWS);
    const fitted = await outfitOf(fitMockup({ views, builds: [build], items }).recipe);
    const { similarity, ceiling, coherence } = compareOutfit(fitted, { views }).scores;
    const left = compareOutfit(fitted, { views: cleanViews(original, LEFT_VIEWS) }).scores.similarity;
    const [wanted, got] = [original, fitted].map(walkingFrames);
    const walking = mean(got.map((image, frame) => matchView(image, trimmed(wanted[frame])).similarity));
    const gap = (100 - (100 * similarity) / ceiling).toFixed(2);
    figures.push([
      `${name} on ${title}`,
      `${gap}% under the ceiling, coherence ${coherence.toFixed(3)}, left views ${left.toFixed(3)}, walking ${walking.toFixed(3)}`,
    ]);
  }
  return figures;
}

function walkingFrames(outfit: Outfit): Image[] {
  const animations = outfit.template.animations.filter(({ name }) => name === "walk");
  const character = dress({ ...outfit, template: { ...outfit.template, animations } }, { name: "" });
  return [...stepsOf(character)].map(({ step }) => frameImage(character, step.frame));
}
