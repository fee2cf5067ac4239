import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { inScratchFolder } from "../../bench/measure.ts";
import { convertMotion } from "../../src/hosts/node/index.ts";
import { actorGlb } from "../../test/support/actor.ts";
import { dressed, writeRows } from "./moves.ts";
import { wearing } from "./tools.ts";

/** Each clip, and what is held in it. */
const SHOWN = { sword_slash: ["sword"], right_kick: [], walk: [], leap: [], collapse: [] };

/** Some clips of a made-up 3D figure, converted with no options. */
export function drawMotion(): Promise<void> {
  return inScratchFolder(async (folder) => {
    const file = join(folder, "actor.glb");
    writeFileSync(file, await actorGlb());
    await convertMotion(file, { out: folder, clips: Object.keys(SHOWN) });
    const rows = [];
    for (const [name, held] of Object.entries(SHOWN)) {
      const clothes = wearing("side-part", "tunic", "trousers", "boots", ...held);
      const character = await dressed(
        `template = "mannequin-tall"\nposes = ${JSON.stringify(folder)}\n${clothes}`,
      );
      const strips = character.animations.find((animation) => animation.name === name)?.strips ?? [];
      const steps = strips.find(({ direction }) => direction === "side")?.steps ?? [];
      rows.push([name, steps.map(({ frame }) => ({ character, frame }))] as const);
    }
    writeRows("motion.png", rows, 1);
  });
}
