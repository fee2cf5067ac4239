import { join } from "node:path";
import { loadRigTemplate, loadTemplateFolder } from "../src/hosts/node/index.ts";
import { nodeHost } from "../src/hosts/node/node-host.ts";
import type { Network } from "../src/import/network/network.ts";
import { bundledNetwork } from "../src/project/import/networks.ts";
import { labelOf } from "../src/template/body-plan.ts";
import type { Template } from "../src/template/model.ts";
import { asDrawn, reimported, scoreCreature, surfaceErrors } from "../test/import/creature-scoring.ts";
import { scoreLpc, scoreSides } from "../test/import/scoring.ts";
import { scoreSwaps } from "../test/import/swap-scoring.ts";
import { type Benchmark, type Figure, inScratchFolder } from "./measure.ts";

const percent = (share: number): string => `${(share * 100).toFixed(1)}%`;

const noKeys = (): boolean => false;

function unkeyedFigure(build: string): Figure {
  const rigged = asDrawn(loadRigTemplate(build));
  const imported = reimported(rigged, noKeys, bundledNetwork(nodeHost, rigged.plan));
  const { part, partAndSide } = scoreCreature(rigged, imported, noKeys);
  return [`${build}, no keys: part / part and side`, `${percent(part)} / ${percent(partAndSide)}`];
}

function swapFigure(name: string, template: Template): Figure {
  const { caught, falseAlarms } = scoreSwaps(template, 6);
  return [`${name}: planted swaps caught / false alarms`, `${percent(caught)} / ${percent(falseAlarms)}`];
}

/** Of an animal that the labeller has not learnt. */
function animalFigures(name: string): Figure[] {
  const animal = asDrawn(loadRigTemplate(name));
  const kin = bundledNetwork(nodeHost, animal.plan);
  const isStanding = (address: string): boolean => /^idle\/\w+\/0$/.test(address);
  const isAtRest = (address: string): boolean => isStanding(address) || /^(sit|sleep)\/\w+\/2$/.test(address);
  const trials: [string, (address: string) => boolean, Network?][] = [
    ["no keys, knowing the other animals", noKeys, kin],
    ["standing keys alone", isStanding],
    ["standing keys and the other animals", isStanding, kin],
    ["resting keys too", isAtRest, kin],
  ];
  const { along, around } = surfaceErrors(animal, labelOf(animal.plan, "torso"));
  return [
    ...trials.map(([trial, isKey, known]): Figure => {
      const { part, partAndSide } = scoreCreature(animal, reimported(animal, isKey, known), isKey);
      return [`${name}, ${trial}: part / part and side`, `${percent(part)} / ${percent(partAndSide)}`];
    }),
    [`${name}'s torso from true labels: median error along / around`, `${along.toFixed(2)} / ${around}°`],
  ];
}

export const labelling: Benchmark = (corpus) =>
  inScratchFolder(async (folder) => {
    const scores = corpus ? Object.entries(await scoreLpc(corpus, folder)) : [];
    const { side, limbAndSide } = await scoreSides(loadRigTemplate("mannequin"), folder);
    return [
      ...scores.map(
        ([keys, { accuracy, meanIou, seconds }]): Figure => [
          `LPC body, ${keys} keys: accuracy / mean IoU`,
          `${accuracy.toFixed(3)} / ${meanIou.toFixed(3)}, imported in ${seconds.toFixed(1)} s`,
        ],
      ),
      ["mannequin, a key a facing: right side", percent(side)],
      ["  counting limbs taken for the trunk as wrong", percent(limbAndSide)],
      ...["mannequin", "mannequin-tall-slim"].map(unkeyedFigure),
      ...["mannequin", "mannequin-tall", "mannequin-small", "dog"].map((name) =>
        swapFigure(name, asDrawn(loadRigTemplate(name))),
      ),
      ...(corpus ? [swapFigure("LPC body with 12 keys", await loadTemplateFolder(join(folder, "lpc")))] : []),
      ...animalFigures("cat"),
    ];
  });
