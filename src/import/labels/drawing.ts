import { remembered } from "../../base/remembered.ts";
import { commonest } from "../../base/statistics.ts";
import type { Rgba } from "../../pixels/color.ts";
import { clamp } from "../../pixels/geometry.ts";
import type { Image } from "../../pixels/image.ts";
import { lightnessOf } from "../../pixels/oklab.ts";
import type { Facing } from "../../template/facing.ts";
import type { Head } from "../../template/model.ts";
import { Tone } from "../../template/tone.ts";
import type { HeadMatch } from "../head/head-tracker.ts";
import type { BytePlane } from "../planes.ts";
import type { Showing } from "../source/source.ts";
import { Light } from "./figure.ts";

/** One distinct frame to label. */
export interface SourceDrawing {
  /** The first place that shows it. */
  readonly showing: Showing;
  readonly facing: Facing;
  /** Whether the figure is standing, walking or running. */
  readonly isPlain: boolean;
  readonly cell: Image;
  /** Of every drawn pixel, the body's or not. */
  readonly tone: Uint8Array;
  /** The body's tones, with the extras left out. */
  readonly figure: BytePlane;
  /** The labels of the pixels that are not the body, kept or fx, and 0 elsewhere. */
  readonly extras: Uint8Array;
  readonly match: HeadMatch;
  /** What a person has painted: for each pixel the set of labels that it may take, or 0. */
  readonly key?: Uint32Array;
}

/** False for an empty frame, and for one with nothing but extras. */
export function hasBody({ figure }: SourceDrawing): boolean {
  return figure.values.some((tone) => tone !== Tone.none);
}

/** A head that matches worse than this has been redrawn, and which way it was taken to look is no guide to the body. */
const SURE_TURN = 0.9;

/** The head, looking the body's way unless it has plainly turned. */
export function trustedHead({ match: { head, score }, facing }: SourceDrawing): Head {
  return score >= SURE_TURN || head.turns ? head : { ...head, facing };
}

/** The least difference in Oklab lightness that is taken to lie between a figure's ink and its base. */
const LEAST_CONTRAST = 0.3;

/** Returns a function from a drawing to its `Light` values, which are the same whatever the skin's colour. */
export function lightMeter(drawings: readonly SourceDrawing[]): (drawing: SourceDrawing) => BytePlane {
  const known = new Map<Rgba, number>();
  const lightness = (color: Rgba): number =>
    known.get(color) ?? remembered(known, color, () => lightnessOf(color));
  const usualLightness = (tone: number): number => {
    const colors = drawings.map(({ cell, figure }) =>
      commonest(cell.pixels.filter((_, index) => figure.values[index] === tone)),
    );
    return lightness(commonest(colors.filter((color) => color !== undefined)) ?? 0);
  };
  const base = usualLightness(Tone.base);
  const contrast = Math.max(LEAST_CONTRAST, base - usualLightness(Tone.ink));

  return ({ cell, figure }) => ({
    ...figure,
    values: figure.values.map((tone, index) => {
      if (tone === Tone.none) return Light.none;
      if (tone === Tone.ink) return Light.ink;
      const darkness = (base - lightness(cell.pixels[index])) / contrast;
      return clamp(Light.base - darkness * (Light.base - Light.ink), Light.darkestFill + 1, Light.base);
    }),
  });
}
