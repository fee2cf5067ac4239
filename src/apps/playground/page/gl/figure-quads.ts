import type { Box, Point } from "../../../../pixels/geometry.ts";
import { boxOf, type SceneFigure } from "../../scene/figures.ts";
import { KEY_LIGHTS, type Shading, type Shadow } from "../../scene/light/on-figures.ts";
import type { Rgb } from "../../scene/light/rgb.ts";
import type { Passes } from "./passes.ts";
import type { Corner } from "./quad-batch.ts";

/** World-fixed grain would crawl over whatever moves. Light bounced off the floor keeps people readable. */
const FINISH: Record<SceneFigure["kind"], { grain: number; rim: number; bounce: number }> = {
  person: { grain: 0, rim: 1, bounce: 0.11 },
  prop: { grain: 1, rim: 0.4, bounce: 0.03 },
  decal: { grain: 1, rim: 0, bounce: 0 },
  car: { grain: 0, rim: 0.5, bounce: 0.14 },
};
const NO_LIGHT = [0, 0, 0, 1, 0, 0, 0, 0];
const MOON_SHADOW = [0, 0, 0, 0.95];
/** Seen from the side, a person is this share as wide as from the front. */
const PERSON_DEPTH = 0.6;

/** Turns figures into quads. `texel` is always where the figure's sprite is in the atlas. */
export function addFigure(
  passes: Passes,
  figure: SceneFigure,
  texel: Point,
  shading: Shading | undefined,
): void {
  const { grain, rim, bounce } = FINISH[figure.kind];
  const values = [figure.y, figure.glow, grain, rim, ...(shading?.fill ?? [0, 0, 0]), shading ? bounce : 0];
  for (let index = 0; index < KEY_LIGHTS; index++) {
    const key = shading?.keys[index];
    if (key) values.push(key.light.x, key.light.z, key.light.y, key.light.radius, ...key.color, 0);
    else values.push(...NO_LIGHT);
  }
  passes.figures.addBox(boxOf(figure), texel, values);
}

/** The sprite is turned square to the light, so that light from the side gives a shadow and not a line. */
export function addShadow(passes: Passes, figure: SceneFigure, texel: Point, shadow: Shadow): void {
  const { sprite, depth } = figure;
  const { away, length, focus, light } = shadow;
  const poolTexel = light ? passes.patches.place(light.patch.image) : { x: 0, y: 0 };
  const top = sprite.origin.y - depth / 2;
  if (!poolTexel || top <= 0) return;

  const thinness = figure.kind === "person" ? PERSON_DEPTH : Math.min(1, (depth + 4) / sprite.width);
  const side = away.y < 0 ? -1 : 1;
  const across = { x: away.y * side, y: -away.x * side * thinness };
  const corner = (column: number, along: number): Corner => {
    const spread = (column * (focus + along)) / focus;
    const x = figure.x + across.x * spread + away.x * along;
    const y = figure.y - depth / 2 + across.y * spread + away.y * along;
    return [x, y, spread, along];
  };
  const left = -sprite.origin.x - 2;
  const right = left + sprite.width + 4;
  const { patch } = light ?? {};
  passes.shadows.add(
    [corner(left, 0), corner(right, 0), corner(right, length + 3), corner(left, length + 3)],
    [
      [texel.x, texel.y, sprite.width, sprite.height],
      [texel.x + sprite.origin.x, texel.y + top, 0, 0],
      [length, focus, top, 0],
      light ? [...light.color, 0] : MOON_SHADOW,
      patch ? [patch.x, patch.y, patch.image.width, patch.image.height] : [0, 0, 0, 0],
      [poolTexel.x, poolTexel.y, 0, 0],
    ].flat(),
  );
}

export function addContactShadow(passes: Passes, { kind, x, y, lift, sprite }: SceneFigure): void {
  if (kind === "car") {
    const box = { x: x - sprite.width * 0.55, y: y - 12, width: sprite.width * 1.1, height: 24 };
    passes.contacts.add(discCorners(box), [0.7, 0, 0, 0]);
  } else if (kind === "person" && lift === 0) {
    passes.contacts.add(discCorners({ x: x - 9, y: y - 4.5, width: 18, height: 8 }), [0.9, 0, 0, 0]);
  }
}

/** Where a figure would be seen in water. */
export function reflectedBox(figure: SceneFigure): Box {
  const box = boxOf(figure);
  return { ...box, y: 2 * figure.y - box.y - box.height };
}

export function addReflection(passes: Passes, figure: SceneFigure, texel: Point, light: Rgb): void {
  const { x, y, width, height } = reflectedBox(figure);
  const corner = (right: number, down: number): Corner => [
    x + right,
    y + down,
    texel.x + right,
    texel.y + height - down,
  ];
  passes.reflections.add(
    [corner(-1, 0), corner(width + 1, 0), corner(width + 1, height), corner(-1, height)],
    [texel.x, texel.y, width, height, ...light, figure.glow],
  );
}

/** A box over which `vTexel` runs from −1 to 1. */
export function discCorners({ x, y, width, height }: Box): Corner[] {
  return [
    [x, y, -1, -1],
    [x + width, y, 1, -1],
    [x + width, y + height, 1, 1],
    [x, y + height, -1, 1],
  ];
}
