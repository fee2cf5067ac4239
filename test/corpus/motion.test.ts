import { writeFileSync } from "node:fs";
import { beforeAll, describe, expect, test } from "vitest";
import { convertMotion } from "../../src/hosts/node/index.ts";
import { frameWith, posesOf } from "../motion/support.ts";
import { scratch, spriteskin } from "../support/cli.ts";
import { corpusPath, hasCorpus } from "../support/corpus.ts";

describe.skipIf(!hasCorpus)("other people's 3D clips", () => {
  const path = scratch();
  const poses = {};
  beforeAll(async () => {
    for (const name of ["kaykit-knight", "mannequiny"])
      poses[name] = posesOf(await convertMotion(corpusPath("motion", `${name}.glb`), { out: path(name) }));
  });

  test.each([
    ["kaykit-knight", 76, "mannequin"],
    ["mannequiny", 10, "mannequin-tall"],
  ])("all of %s's %i convert, and build on %s", async (name, count, template) => {
    writeFileSync(path(`${name}.toml`), `extends = "knight"\ntemplate = "${template}"\nposes = "${name}"\n`);
    expect(Object.keys(poses[name])).toHaveLength(count);
    expect(await spriteskin("build", path(`${name}.toml`), "--out", path("out"))).toMatchObject({ code: 0 });
  });

  test("each attack hits, with the side that the actor uses", () => {
    const attacks = Object.entries({ ...poses["kaykit-knight"], ...poses.mannequiny }).filter(([name]) =>
      /melee_attack|fight_(kick|punch)/.test(name),
    );
    expect(attacks).toHaveLength(17);
    for (const [name, pose] of attacks)
      expect(frameWith(pose, "hit")?.acts, name).toBe(/kick/.test(name) ? "foot_r" : "hand_r");
  });

  test("dodges go the way of their names", () => {
    const went = (name, axis) =>
      poses["kaykit-knight"][`dodge_${name}`].frames.reduce(
        (total, { travel = [0, 0, 0] }) => total + travel[axis],
        0,
      );
    expect(
      [went("right", 0), went("left", 0), went("forward", 2), went("backward", 2)].map(Math.sign),
    ).toEqual([1, -1, 1, -1]);
  });

  test("walks, runs and idles loop", () => {
    for (const [name, { loop }] of Object.values(poses).flatMap(Object.entries))
      if (/^(walk|run)|idle$/.test(name)) expect(loop, name).toBe(true);
  });
});
