import { describe, expect, test } from "vitest";
import { REFERENCE_FIGURES } from "../../scripts/labeller/poses.ts";
import { sketchedPoses } from "../../scripts/labeller/sketch/sketch.ts";
import { Random } from "../../src/base/random.ts";
import { nodeHost } from "../../src/hosts/node/node-host.ts";
import { inputsOf } from "../../src/import/network/inputs.ts";
import { askNetwork } from "../../src/import/network/network.ts";
import { pyramidOf } from "../../src/import/network/pyramid.ts";
import { bundledNetwork } from "../../src/project/import/networks.ts";
import { HUMANOID, hasLabel, labelSetOf } from "../../src/template/body-plan.ts";
import { stepsOf } from "../../src/template/steps.ts";
import { cutDown } from "../plans/cut-down.ts";
import { reimported, scoreCreature } from "./creature-scoring.ts";

const network = bundledNetwork(nodeHost, HUMANOID);
const noKeys = () => false;

describe("with no keys, on a build that the labeller has not learnt", () => {
  const build = "mannequin-tall-slim";
  const rigged = cutDown(build, { idle: 1, walk: 4, jump: 4, attack: 4 }, ["down", "side", "up"]);
  const imported = reimported(rigged, noKeys, network);

  test("parts and their sides are found", () => {
    expect(REFERENCE_FIGURES.map(([name]) => name)).not.toContain(build);
    const { part, partAndSide } = scoreCreature(rigged, imported, noKeys);
    expect(part).toBeGreaterThan(0.88);
    expect(partAndSide).toBeGreaterThan(0.86);
  });

  test("an arm that lies over the trunk in profile is found", () => {
    const [wanted, found] = [rigged, imported].map(
      (template) => stepsOf(template).find(({ address }) => address === "idle/side/0").step.frame.label,
    );
    const arm = labelSetOf(HUMANOID, ["arm_r", "hand_r"]);
    const pixels = [...wanted.keys()].filter((index) => hasLabel(arm, wanted[index]));
    expect(pixels.filter((index) => hasLabel(arm, found[index])).length / pixels.length).toBeGreaterThan(0.8);
  });
});

test("the stored network still suits the figures that the trainer sketches, and the inputs that it is given", () => {
  const random = new Random(2026);
  const count = HUMANOID.parts.length - 1;
  const verdicts = Array.from({ length: 20 }, () => sketchedPoses(random, 1)[0]).flatMap(
    ({ figure, label, isPlain }) => {
      const { pixels, width, head } = figure;
      const open = pixels.filter((index) => index / width >= head.y + head.height * 0.7);
      const points = [...open].map((index) => ({ x: index % width, y: Math.floor(index / width) }));
      const beliefs = askNetwork(network, pyramidOf(points), inputsOf(figure, open, isPlain), count);
      return [...open].map((index, cell) => beliefs[cell * count + label[index] - 1] > 0.5);
    },
  );
  expect(verdicts.filter(Boolean).length / verdicts.length).toBeGreaterThan(0.8);
});
