import { remembered } from "../../src/base/remembered.ts";
import { loadRigTemplate } from "../../src/hosts/node/index.ts";
import { formatTemplateFolder } from "../../src/template/write-folder.ts";

const composed = new Map();

/** A bundled animal with only the first few steps of some animations, in some facings. */
export function cutDown(animal, stepCounts, facings) {
  const whole = remembered(composed, animal, () => loadRigTemplate(animal));
  const animations = whole.animations
    .filter(({ name }) => name in stepCounts)
    .map((animation) => ({
      ...animation,
      strips: animation.strips
        .filter(({ direction }) => facings.includes(direction))
        .map((strip) => ({ ...strip, steps: strip.steps.slice(0, stepCounts[animation.name]) })),
    }));
  return { ...whole, animations };
}

/** The files of a template, for a scratch folder's `animal/`. */
export const bakedFiles = (template) =>
  Object.fromEntries(formatTemplateFolder(template).map(({ path, text }) => [`animal/${path}`, text]));
