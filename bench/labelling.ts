import { loadRigTemplate } from "../src/hosts/node/index.ts";
import { labelOf } from "../src/template/body-plan.ts";
import type { Template } from "../src/template/model.ts";
import { asDrawn, reimported, scoreCreature, surfaceErrors } from "../test/import/creature-scoring.ts";
import { scoreLpc, scoreSides } from "../test/import/scoring.ts";
import { type Benchmark, type Figure, inScratchFolder } from "./measure.ts";

const percent = (share: number): string => `${(share * 100).toFixed(1)}%`;

function animalFigures(name: string, kinName: string): Figure[] {
  const [animal, kin] = [asDrawn(loadRigTemplate(name)), loadRigTemplate(kinName)];
  const isStanding = (address: string): boolean => /^idle\/\w+\/0$/.test(address);
  const isAtRest = (address: string): boolean => isStanding(address) || /^(sit|sleep)\/\w+\/2$/.test(address);
  const trials: [string, (address: string) => boolean, Template[]][] = [
    [`no keys, knowing the ${kinName}`, () => false, [kin]],
    ["5 keys alone", isStanding, []],
    [`5 keys and the ${kinName}`, isStanding, [kin]],
    [`15 keys and the ${kinName}`, isAtRest, [kin]],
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
      ...animalFigures("dog", "cat"),
      ...animalFigures("cat", "dog"),
    ];
  });
