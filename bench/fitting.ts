import { join } from "node:path";
import { run } from "../src/apps/cli/run.ts";
import { sum } from "../src/base/statistics.ts";
import { bundledCharacterNames, fitPicture, Loader, readImage } from "../src/hosts/node/index.ts";
import { nodeHost } from "../src/hosts/node/node-host.ts";
import { fitMockup } from "../src/mockup/fitting/fit.ts";
import { bundledRecipePath } from "../src/project/loading/recipes.ts";
import { bundledBuilds, fittableItems } from "../src/project/mockup/fit.ts";
import {
  bestPaletteScore,
  degradedViews,
  lpcImport,
  meanSimilarity,
  unseenFrameScores,
} from "../test/fit/scores.ts";
import { type Benchmark, type Figure, inScratchFolder } from "./measure.ts";

const PITCHES = [5.6, 7.3, 9.4, 11.8];

export const fitting: Benchmark = async (corpus) => [
  ...(await ownCast()),
  ...(corpus ? await lpcMockups(corpus) : []),
];

async function ownCast(): Promise<Figure[]> {
  const loader = new Loader();
  const figures: Figure[] = [];
  for (const [seed, name] of bundledCharacterNames().entries()) {
    const views = await degradedViews(
      await loader.load(bundledRecipePath(nodeHost, name)),
      PITCHES[seed % PITCHES.length],
      seed,
    );
    const start = process.cpuUsage();
    const { recipe } = fitMockup({ views, builds: bundledBuilds(nodeHost), items: fittableItems(loader) });
    const time = cpuSince(start);
    const score = meanSimilarity(await loader.load({ path: "recipe.toml", text: recipe }), views);
    const ofBest = ((100 * score) / bestPaletteScore(views)).toFixed(1);
    figures.push([
      `${name}, eight degraded views`,
      `${score.toFixed(3)}, ${ofBest}% of its best 32 colours, ${time}`,
    ]);
  }
  return figures;
}

function lpcMockups(corpus: string): Promise<Figure[]> {
  return inScratchFolder(async (folder) => {
    const template = join(folder, "lpc");
    await run(lpcImport(corpus, template), { out: () => {}, err: () => {} });
    const figures: Figure[] = [];
    for (const name of ["villager", "soldier"]) {
      const start = process.cpuUsage();
      const { file } = await fitPicture(join(corpus, "lpc", `${name}-mockup.jpg`), {
        out: join(folder, name),
        template,
      });
      const time = cpuSince(start);
      const scores = unseenFrameScores(
        await new Loader().load(file),
        await readImage(join(corpus, "lpc", `${name}.png`)),
      );
      figures.push([
        `LPC ${name}, ${scores.length} unseen frames`,
        `${(sum(scores) / scores.length).toFixed(3)}, ${time}`,
      ]);
    }
    return figures;
  });
}

function cpuSince(start: NodeJS.CpuUsage): string {
  const { user, system } = process.cpuUsage(start);
  return `${((user + system) / 1e6).toFixed(1)} s of CPU`;
}
