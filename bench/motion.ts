import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build, Loader } from "spriteskin/node";
import { median } from "../src/base/statistics.ts";
import { nodeHost } from "../src/hosts/node/node-host.ts";
import { convertNamed, namedClips } from "../src/project/motion/clips.ts";
import { openMotion } from "../src/project/motion/open.ts";
import { actorGlb } from "../test/support/actor.ts";
import { type Benchmark, type Figure, inScratchFolder } from "./measure.ts";

/** Each clip is converted, and a character is then built with them all, and with its usual animations. */
export const motion: Benchmark = (corpus) =>
  inScratchFolder(async (folder) => {
    const own = join(folder, "made-up.glb");
    writeFileSync(own, await actorGlb());
    const theirs = corpus
      ? ["kaykit-knight", "mannequiny"].map((name) => join(corpus, "motion", `${name}.glb`))
      : [];
    const recipe = join(folder, "hero.toml");
    writeFileSync(recipe, 'extends = "knight"\ntemplate = "mannequin-tall"\n');
    const figures: Figure[] = [];
    for (const [index, file] of [own, ...theirs].entries()) {
      const opened = performance.now();
      const actor = await openMotion(nodeHost, file);
      const reading = performance.now() - opened;
      const poses = join(folder, `poses-${index}`);
      mkdirSync(poses);
      const converting = namedClips(actor).map((clip) => {
        const start = performance.now();
        writeFileSync(join(poses, `${clip.name}.toml`), convertNamed(actor, clip, {}).text);
        return performance.now() - start;
      });
      const start = performance.now();
      const { errors } = await build([recipe], { out: join(poses, "out"), loader: new Loader({ poses }) });
      if (errors.length > 0) throw new Error(errors[0].message);
      const building = performance.now() - start;
      const spread = (times: number[]): string =>
        `${median(times).toFixed(0)} ms, at most ${Math.max(...times).toFixed(0)}`;
      const name = nodeHost.relative(join(file, ".."), file);
      figures.push(
        [`${name}: reading ${converting.length} clips`, `${reading.toFixed(0)} ms`],
        ["  converting one", spread(converting)],
        [
          "  building the tall knight with them all",
          `${building.toFixed(0)} ms, or ${(building / converting.length).toFixed(0)} a clip`,
        ],
      );
    }
    return figures;
  });
