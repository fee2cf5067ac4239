import { characterFlaws, templateFlaws } from "../../src/query/craft.ts";
import { findFlatRamps } from "../../src/query/craft-colors.ts";
import { dress } from "../../src/skin/dress.ts";
import { standingAnimation } from "../../src/template/steps.ts";

/** Every strip of everything that is bundled takes minutes, so one in this many is checked unless all are asked for. */
const EVERY = process.env.SPRITESKIN_EVERY_STRIP ? 1 : 13;

/**
 * The flaws of an outfit and its template, whoever's they are, in a sample of its strips that its name chooses.
 * @param also strips that are always in the sample, as in `walk/side`.
 */
export function flawsIn(outfit, name, also = []) {
  const standing = standingAnimation(outfit.template.animations);
  let count = [...name].reduce((sum, letter) => sum + letter.charCodeAt(0), 0);
  const animations = outfit.template.animations
    .map((animation) => ({
      ...animation,
      strips: animation.strips.filter(
        (strip) =>
          count++ % EVERY === 0 ||
          strip === standing.strips[0] ||
          also.includes(`${animation.name}/${strip.direction}`),
      ),
    }))
    .filter(({ strips }) => strips.length > 0);
  const template = { ...outfit.template, animations };
  const flaws = [...templateFlaws(template), ...characterFlaws(dress({ ...outfit, template }, { name }))];
  return [
    ...flaws.map(({ kind, address, x, y }) => `${name}: ${kind} at ${address} ${x},${y}`),
    ...findFlatRamps(outfit.recipe).map(({ file, message }) => `${file}: ${message}`),
  ];
}
