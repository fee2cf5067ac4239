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

/** The frames in which layers, stacked by the helper that games use, are not the flat character. */
export function mismatches(layers, outfit) {
  const character = dress(outfit, { name: "flat" });
  const pairs = visibleSlices(layers.map(({ json, image }) => ({ ...json, atlas: image })));
  return stepsOf(character).flatMap(({ animation, strip, position, step, address }) => {
    const stacked = createImage(character.width, character.height);
    for (const { layer, slice } of pairs) {
      const cel = layer.cels[slice.frames[`${animation.name}/${strip.direction}`]?.[position]];
      if (!cel) continue;
      const [x, y, width, height, left, top] = cel;
      drawImage(stacked, cropImage(layer.atlas, { x, y, width, height }), {
        x: character.pivot.x + left,
        y: character.pivot.y + top,
      });
    }
    return frameImage(character, step.frame).pixels.every((color, index) => color === stacked.pixels[index])
      ? []
      : address;
  });
}
