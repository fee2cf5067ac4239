import { expect, test } from "vitest";
import { REFERENCE_FIGURES } from "../../scripts/labeller/poses.ts";
import { loadRigTemplate, loadTemplateFolder } from "../../src/hosts/node/index.ts";
import { labelOf } from "../../src/template/body-plan.ts";
import { stepsOf } from "../../src/template/steps.ts";
import { scratch } from "../support/cli.ts";
import { scoreSides } from "./scoring.ts";

test("the mannequin, as a bare sheet with one key a facing, gets its sides and its smears back", async () => {
  // Otherwise the labeller could look these very frames up.
  expect(REFERENCE_FIGURES.map(([build]) => build)).not.toContain("mannequin");
  const path = scratch();
  const mannequin = loadRigTemplate("mannequin");
  const { side, limbAndSide } = await scoreSides(mannequin, path());
  expect(side).toBeGreaterThan(0.96);
  expect(limbAndSide).toBeGreaterThan(0.91);

  const fx = labelOf(mannequin.plan, "fx");
  const truths = new Map(stepsOf(mannequin).map(({ address, step }) => [address, step.frame.label]));
  const smears = stepsOf(await loadTemplateFolder(path("bare"))).flatMap(({ address, step }) =>
    [...step.frame.label].flatMap((label, index) => {
      const isWanted = truths.get(address)?.[index] === fx;
      return isWanted || label === fx ? [isWanted && label === fx] : [];
    }),
  );
  expect(smears.filter(Boolean).length / smears.length).toBeGreaterThan(0.7);
});
