import { lineUp } from "../export/line-up.ts";
import { contactSheet } from "../pixels/contact-sheet.ts";
import type { Point } from "../pixels/geometry.ts";
import { createImage, type Image } from "../pixels/image.ts";
import type { Character } from "../skin/character.ts";
import { stepsOf } from "../template/steps.ts";
import { MOST_DRAWN, marked } from "./marks.ts";

export interface FrameDifference {
  readonly address: string;
  readonly status: "changed" | "added" | "removed";
  /** How many pixels differ, with the two frames' pivots laid together. */
  readonly pixels: number;
  /** Its duration before and after, if that changed. */
  readonly ms?: readonly [before: number, after: number];
}

export interface CharacterDifference {
  readonly total: number;
  readonly frames: readonly FrameDifference[];
  /** Before, after and the pixels that differ, for frames spread evenly over those that changed. */
  draw(scale: number): Image;
}

export function diffCharacters(before: Character, after: Character): CharacterDifference {
  const [earlier, later] = [before, after].map(
    (character) => new Map(stepsOf(character).map(({ address, step }) => [address, step])),
  );
  const addresses = [...new Set([...later.keys(), ...earlier.keys()])];
  const imagesAt = (address: string): Image[] => {
    const steps = [earlier.get(address), later.get(address)];
    const images = lineUp(
      [before, after].map((character, side) => ({
        character,
        frame: (steps[side] ?? stepsOf(character)[0].step).frame,
      })),
    );
    return images.map((image, side) => (steps[side] ? image : createImage(image.width, image.height)));
  };

  const frames = addresses.flatMap((address): FrameDifference[] => {
    const [was, is] = [earlier.get(address), later.get(address)];
    const pixels = differingPixels(imagesAt(address)).length;
    if (!was || !is) return [{ address, status: was ? "removed" : "added", pixels }];
    if (was.ms !== is.ms) return [{ address, status: "changed", pixels, ms: [was.ms, is.ms] }];
    return pixels > 0 ? [{ address, status: "changed", pixels }] : [];
  });

  const draw = (scale: number): Image => {
    const every = Math.ceil(frames.length / (MOST_DRAWN / 3));
    const rows = frames
      .filter((_, position) => position % every === 0)
      .map(({ address }) => {
        const [one, other] = imagesAt(address);
        return { caption: address, images: [one, other, marked(other, differingPixels([one, other]))] };
      });
    return contactSheet(rows.length > 0 ? rows : [{ caption: "no difference", images: [] }], {
      scale,
      columns: 4,
    });
  };
  return { total: addresses.length, frames, draw };
}

function differingPixels([{ pixels, width }, other]: readonly Image[]): Point[] {
  const points: Point[] = [];
  for (let index = 0; index < pixels.length; index++) {
    if (pixels[index] !== other.pixels[index])
      points.push({ x: index % width, y: Math.floor(index / width) });
  }
  return points;
}
