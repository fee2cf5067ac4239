import type { JSX } from "preact";
import type { Picture } from "../../../../animate/pictures.ts";
import { alphaOf, type Rgba } from "../../../../pixels/color.ts";
import { ONE_PIXEL, type Point, type Size } from "../../../../pixels/geometry.ts";
import type { Facing } from "../../../../template/facing.ts";
import { Pixels } from "../../ui/pixels.tsx";
import { current, library } from "./files.ts";
import { film, posed } from "./posing.ts";

/** Where the pivot is in an element, and how many of its pixels one of the figure's takes. */
export interface Framing extends Point {
  readonly zoom: number;
}

/** Of a figure's height: little happens under the ground. */
const MOST_BELOW = 0.15;

export const FACING_LABELS: Readonly<Record<Facing, string>> = {
  down: "down",
  down_side: "down right",
  side: "right",
  up_side: "up right",
  up: "up",
  up_side_l: "up left",
  side_l: "left",
  down_side_l: "down left",
};

/** A frame of the whole animation if that is up to date, since capes sway only there. Otherwise the newest there is. */
export function pictureOf(facing: Facing, position: number): Picture | undefined {
  const whole = film.value?.strips.find((strip) => strip.facing === facing)?.pictures[position];
  if (whole && film.value?.file.text === current.value?.text) return whole;
  const frame = posed.value?.position === position ? posed.value : undefined;
  return frame?.views.find((view) => view.facing === facing)?.picture ?? whole;
}

/**
 * Centres the standing figure in some room, whatever the pose, so that nothing shifts during a drag.
 * @param margin how much must show beside and above it, as a share of its height.
 */
export function framingIn({ width, height }: Size, margin: number, zoomBy = 0): Framing {
  const figure = library.value?.figure ?? ONE_PIXEL;
  const [round, below] = [margin, Math.min(margin, MOST_BELOW)].map((share) => share * figure.height);
  const fitting = Math.min(width / (figure.width + 2 * round), height / (figure.height + round + below));
  const zoom = Math.max(1, Math.max(1, Math.floor(fitting)) + zoomBy);
  return {
    x: Math.round(width / 2 - (figure.x + figure.width / 2) * zoom),
    y: Math.round(height / 2 - (figure.y + (figure.height + below - round) / 2) * zoom),
    zoom,
  };
}

export function tinted(picture: Picture, color: Rgba): Picture {
  const pixels = picture.image.pixels.map((pixel) => (alphaOf(pixel) > 0 ? color : 0));
  return { ...picture, image: { ...picture.image, pixels } };
}

export function Figure({ picture, framing }: { picture?: Picture; framing: Framing }): JSX.Element | null {
  if (!picture) return null;
  const { x, y, zoom } = framing;
  return (
    <span class="posed" style={{ left: `${x + picture.x * zoom}px`, top: `${y + picture.y * zoom}px` }}>
      <Pixels image={picture.image} scale={zoom} />
    </span>
  );
}
