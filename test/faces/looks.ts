import { createHash } from "node:crypto";
import { portraitsOf } from "../../src/export/portrait/draw.ts";
import { Loader } from "../../src/hosts/node/index.ts";
import { nodeHost } from "../../src/hosts/node/node-host.ts";
import { dress, frameImage } from "../../src/index.ts";
import { bustFinder } from "../../src/project/loading/busts.ts";
import { featureNames } from "../../src/recipe/face.ts";
import { FEATURES } from "../../src/recipe/slots.ts";
import { outfitOf } from "../support/wearing.ts";

const features = new Loader().wardrobe.features().map(({ name }) => name);

/** By feature: the bundled ones that draw something. */
export const DRAWN = Object.fromEntries(
  FEATURES.map((slot) => [
    slot,
    featureNames(slot, features).filter((name) => !["none", "human"].includes(name)),
  ]),
);

export const faceWith = (slot, name) =>
  `face.${slot} = ${JSON.stringify(slot === "marks" ? [name] : name)}\n`;

export const digest = ({ pixels }) => createHash("sha1").update(pixels).digest("hex");

/** The first standing frame in a facing, dressed in each of some expressions. */
export function standing(outfit, facing, expressions = ["neutral"]) {
  const [idle] = outfit.template.animations;
  const strip = idle.strips.find(({ direction }) => direction === facing);
  const [step] = strip.steps;
  const steps = expressions.map((expression) => ({
    ...step,
    frame: { ...step.frame, head: { ...step.frame.head, expression } },
  }));
  const animations = [{ ...idle, strips: [{ ...strip, steps }] }];
  const character = dress({ ...outfit, template: { ...outfit.template, animations } }, { name: "" });
  const frames = character.animations[0].strips[0].steps.map(({ frame }) => frame);
  return { character, frames, images: frames.map((frame) => frameImage(character, frame)) };
}

export const portraitsFor = async (text) => portraitsOf(await outfitOf(text), bustFinder(nodeHost));
