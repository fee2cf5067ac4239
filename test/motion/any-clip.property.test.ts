import fc from "fast-check";
import { expect, test } from "vitest";
import { nodeHost } from "../../src/hosts/node/node-host.ts";
import { castActor } from "../../src/motion/actor/actor.ts";
import { convertClip } from "../../src/motion/convert.ts";
import { readScene } from "../../src/motion/gltf/read.ts";
import { bundledRig } from "../../src/project/loading/rig-templates.ts";
import { mannequinFolder } from "../../src/project/loading/rigs.ts";
import { Composer } from "../../src/rig/compose.ts";
import { withPoses } from "../../src/rig/read/rig.ts";
import { actorGlb, CLIPS, keyed, SCHEMES } from "../support/actor.ts";

const rig = { ...bundledRig(nodeHost, mannequinFolder(nodeHost)), poses: [], stances: {} };
const triple = (most) => fc.tuple(...Array(3).fill(fc.integer({ min: -most, max: most })));
const pose = fc.record(
  { at: triple(3), ...Object.fromEntries(Object.keys(SCHEMES.vrm).map((bone) => [bone, triple(200)])) },
  { requiredKeys: [] },
);

test("however an actor flails, its pose file can be read and laid out", async () => {
  await fc.assert(
    fc.asyncProperty(
      fc.array(pose, { minLength: 2, maxLength: 4 }),
      fc.constantFrom(0.01, 0.1, 0.4),
      fc.constantFrom(
        "a",
        "slash",
        "2h spin attack loop",
        "kick",
        "throw",
        "shoot",
        "cast",
        "hit",
        "death",
        "idle",
      ),
      fc.record(
        {
          frames: fc.integer({ min: 1, max: 12 }),
          exaggeration: fc.constantFrom(0.5, 2.5),
          loop: fc.boolean(),
        },
        { requiredKeys: [] },
      ),
      async (poses, gap, name, options) => {
        const clips = { [name]: keyed(...poses.map((one, at) => [at * gap, one])), rest: CLIPS["Reach Up"] };
        const scene = await readScene("a.glb", await actorGlb({ clips, rate: 10 }));
        const { text, frames } = convertClip(castActor(scene), scene.clips[0], "a.glb", options);
        new Composer(withPoses(rig, [{ path: "clip.toml", text }]), "mannequin", {}).check({});
        expect(frames).toBe(options.frames ?? frames);
      },
    ),
    { seed: 1, numRuns: 30 },
  );
});
