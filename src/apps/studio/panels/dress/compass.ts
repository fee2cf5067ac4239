import { alphaOf, blueOf, greenOf, over, type Rgba, redOf, rgba } from "../../../../pixels/color.ts";
import type { Point } from "../../../../pixels/geometry.ts";
import { createImage, type Image } from "../../../../pixels/image.ts";
import type { Direction } from "../../../../template/facing.ts";
import type { Film, Probe } from "../../jobs/preview.ts";
import { COMPASS, COMPASS_PLACES, compassCellOf } from "../../ui/compass.ts";

const NIGHT = [0.26, 0.28, 0.42];
const LAMP = [1.25, 1.08, 0.85];
/** In cells: how far in front of the figures the lamp hangs, and where its light has halved. */
const LAMP_OUT = 0.8;
const LAMP_REACH = 2.1;

/** The top left of a facing's cell. */
export function cornerOf({ width, height }: Film, direction: Direction): Point {
  const { x, y } = compassCellOf(direction);
  return { x: x * width, y: y * height };
}

/** One moment of a film in each facing that it has. `lamp` is given as a share of the picture's width and height. */
export function drawCompass(film: Film, position: number, lamp?: Point): Image {
  const image = createImage(film.width * COMPASS, film.height * COMPASS);
  for (const { direction, cells } of film.strips) {
    const { x: left, y: top } = cornerOf(film, direction);
    const cell = cells[position % cells.length];
    for (let y = 0; y < film.height; y++) {
      for (let x = 0; x < film.width; x++) {
        const from = (cell.y + y) * film.color.width + cell.x + x;
        const color = film.color.pixels[from];
        if (color === 0) continue;
        const toLamp = lamp && {
          x: (lamp.x * image.width - left - x) / film.width,
          y: (top + y - lamp.y * image.height) / film.width,
        };
        image.pixels[(top + y) * image.width + left + x] = toLamp
          ? over(film.emissive.pixels[from], lit(color, film.normal.pixels[from], toLamp))
          : color;
      }
    }
  }
  return image;
}

/** Which pixel of which frame a pixel of the compass shows. */
export function probeAt(film: Film, position: number, { x, y }: Point): Probe | undefined {
  const place = COMPASS_PLACES[Math.floor(y / film.height) * COMPASS + Math.floor(x / film.width)];
  const strip = film.strips.findIndex(({ direction }) => direction === place);
  if (strip < 0) return undefined;
  return {
    strip,
    position: position % film.strips[strip].cells.length,
    x: x % film.width,
    y: y % film.height,
  };
}

/** @param toLamp in cells, to the right and up. */
function lit(color: Rgba, normal: Rgba, toLamp: Point): Rgba {
  const component = (channel: number): number => channel / 127.5 - 1;
  const distance = Math.hypot(toLamp.x, toLamp.y, LAMP_OUT);
  const facing =
    component(redOf(normal)) * toLamp.x +
    component(greenOf(normal)) * toLamp.y +
    component(blueOf(normal)) * LAMP_OUT;
  const strength = Math.max(0, facing / distance) / (1 + (distance / LAMP_REACH) ** 2);
  const shaded = (channel: number, index: number): number =>
    Math.min(255, Math.round(channel * (NIGHT[index] + LAMP[index] * strength)));
  return rgba(shaded(redOf(color), 0), shaded(greenOf(color), 1), shaded(blueOf(color), 2), alphaOf(color));
}
