import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build, Loader } from "spriteskin/node";
import { median } from "../src/base/statistics.ts";
import { nodeHost } from "../src/hosts/node/node-host.ts";
import { convertNamed, namedClips } from "../src/project/motion/clips.ts";
import { openMotion } from "../src/project/motion/open.ts";
import { actorGlb } from "../test/support/actor.ts";
import { type Benchmark, type Figure, inScratchFolder } from "./measure.ts";

/** Each clip is converted, and a character is then built with it alone, as after one edit. */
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
      const [converting, whole]: number[][] = [[], []];
      for (const clip of namedClips(actor)) {
        const poses = join(folder, `${index}-${clip.name}`);
        mkdirSync(poses);
        const start = performance.now();
        writeFileSync(join(poses, `${clip.name}.toml`), convertNamed(actor, clip, {}).text);
        converting.push(performance.now() - start);
        const { errors } = await build([recipe], {
          out: join(poses, "out"),
          anims: [clip.name],
          loader: new Loader({ poses }),
        });
        if (errors.length > 0) throw new Error(errors[0].message);
        whole.push(performance.now() - start);
      }
      const spread = (times: number[]): string =>
        `${median(times).toFixed(0)} ms, at most ${Math.max(...times).toFixed(0)}`;
      const name = nodeHost.relative(join(file, ".."), file);
      figures.push(
        [`${name}: reading ${converting.length} clips`, `${reading.toFixed(0)} ms`],
        ["  converting one", spread(converting)],
        ["  converting and building one", spread(whole)],
      );
    }
    return figures;
  });
