import { visibleSlices } from "../../assets/engines/equip.js";
import { dress, frameImage, stepsOf } from "../../src/index.ts";
import { createImage, cropImage, drawImage } from "../../src/pixels/image.ts";

/** The outfit with only some strips, which keeps these tests quick. */
export function narrowed(outfit, names) {
  const animations = outfit.template.animations
    .map((animation) => ({
      ...animation,
      strips: animation.strips.filter(({ direction }) => names.includes(`${animation.name}/${direction}`)),
    }))
    .filter(({ strips }) => strips.length > 0);
  return { ...outfit, template: { ...outfit.template, animations } };
}

/** The frames in which exported layers are not the flat outfit. */
export function mismatches(layers, outfit) {
  return unlikeTheStack(
    dress(outfit, { name: "flat" }),
    layers.map(({ json, image }) => ({ ...json, image })),
  );
}

/** The frames of a character that layers, stacked by the helper that games use, do not give. */
export function unlikeTheStack(character, layers) {
  const pairs = visibleSlices(layers);
  return stepsOf(character).flatMap(({ animation, strip, position, step, address }) => {
    const stacked = createImage(character.width, character.height);
    for (const { layer, slice } of pairs) {
      const cel = layer.cels[slice.frames[`${animation.name}/${strip.direction}`]?.[position]];
      if (!cel) continue;
      const [x, y, width, height, left, top] = cel;
      drawImage(stacked, cropImage(layer.image, { x, y, width, height }), {
        x: character.pivot.x + left,
        y: character.pivot.y + top,
      });
    }
    return frameImage(character, step.frame).pixels.every((color, index) => color === stacked.pixels[index])
      ? []
      : address;
  });
}
