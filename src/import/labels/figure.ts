import { type Box, boundsOf, boxAround, movedBy, type Point, type Size } from "../../pixels/geometry.ts";
import { cropValues, flipPlane } from "../../pixels/image.ts";
import { FACINGS, type Facing, looksLeft, twinOf } from "../../template/facing.ts";
import type { Head } from "../../template/model.ts";
import type { BytePlane } from "../planes.ts";

/** Values of a figure's `light` plane. Shades lie between ink and base. */
export const Light = { none: 0, ink: 70, darkestFill: 100, base: 240 } as const;

/** The standing body below the head, in pixels. Distances are taken in these units, so any size will do. */
export interface Stature {
  readonly length: number;
  /** Of an average row, arms included. */
  readonly width: number;
}

/** A drawing as the labeller sees it: upright, never looking left, and cut to its bounds. */
export interface UprightFigure extends Size {
  readonly light: Uint8Array;
  /** The indices of the drawn pixels. Beliefs and features follow this order. */
  readonly pixels: Int32Array;
  readonly head: Box;
  readonly facing: Facing;
  readonly headFacing: Facing;
  readonly stature: Stature;
}

/** A figure to learn from. Label 0 on a drawn pixel means that it is not known. */
export interface TrainingExample {
  readonly figure: UprightFigure;
  readonly label: Uint8Array;
}

/** A figure, and how it was taken from its cell. */
export interface FigureInCell {
  readonly figure: UprightFigure;
  /** If so, its right limbs are the drawing's left ones. */
  readonly isFlipped: boolean;
  /** The index in the figure of one of the cell's drawn pixels. */
  indexOf(cellIndex: number): number;
}

/** A longer body is labelled at a coarser grain, which bounds the work for a frame. */
const LONGEST_BODY = 44;

export function drawnPixelsOf(light: Uint8Array): Int32Array {
  const pixels: number[] = [];
  for (let index = 0; index < light.length; index++) if (light[index] !== Light.none) pixels.push(index);
  return Int32Array.from(pixels);
}

/** For each index of the figure, its position in `pixels`, or −1. */
export function positionsInPixels({ light, pixels }: UprightFigure): Int32Array {
  const positions = new Int32Array(light.length).fill(-1);
  for (let position = 0; position < pixels.length; position++) positions[pixels[position]] = position;
  return positions;
}

export function chinOf({ head }: UprightFigure): Point {
  return { x: head.x + (head.width - 1) / 2, y: head.y + head.height };
}

/** In eighths of a turn, from −4 to 3: how far the head is turned from the body. */
export function headTurnOf({ facing, headFacing }: UprightFigure): number {
  return ((FACINGS.indexOf(headFacing) - FACINGS.indexOf(facing) + 12) % 8) - 4;
}

/** @param chinY the first row under the head. */
export function measureStature(standing: BytePlane, chinY: number): Stature {
  const { width, values } = standing;
  const isBody = (index: number): boolean => values[index] !== 0 && index >= chinY * width;
  const length = Math.max(3, boundsOf(standing, isBody)?.height ?? 0);
  return { length, width: Math.max(3, values.filter((_, index) => isBody(index)).length / length) };
}

/** @param cell a plane of `Light` values. */
export function placeFigure(cell: BytePlane, head: Head, facing: Facing, stature: Stature): FigureInCell {
  const isFlipped = looksLeft(facing);
  const grain = Math.ceil(stature.length / LONGEST_BODY);
  const upright = (x: number, y: number): Point => {
    const turned = turnBack(x, y, head.turns ?? 0);
    return { x: Math.floor((isFlipped ? -turned.x : turned.x) / grain), y: Math.floor(turned.y / grain) };
  };
  const uprightBox = ({ x, y, width, height }: Box): Box =>
    boxAround([upright(x, y), upright(x + width - 1, y + height - 1)]);

  const bounds = uprightBox(boundsOf(cell, (index) => cell.values[index] !== Light.none) ?? head);
  const indexOf = (cellIndex: number): number => {
    const { x, y } = upright(cellIndex % cell.width, Math.floor(cellIndex / cell.width));
    return (y - bounds.y) * bounds.width + x - bounds.x;
  };
  const light = new Uint8Array(bounds.width * bounds.height);
  for (const cellIndex of drawnPixelsOf(cell.values)) {
    const index = indexOf(cellIndex);
    // At a coarser grain the darkest pixel wins, which keeps thin lines.
    light[index] = Math.min(light[index] || 255, cell.values[cellIndex]);
  }
  const headBox = uprightBox(head);
  const figure: UprightFigure = {
    width: bounds.width,
    height: bounds.height,
    light,
    pixels: drawnPixelsOf(light),
    head: { ...headBox, x: headBox.x - bounds.x, y: headBox.y - bounds.y },
    facing: isFlipped ? twinOf(facing) : facing,
    headFacing: isFlipped ? twinOf(head.facing) : head.facing,
    stature: { length: stature.length / grain, width: stature.width / grain },
  };
  return { figure, isFlipped, indexOf };
}

/** Seen from the front or the back, a mirror image faces the same way, and is one more example. */
export function isSymmetricView({ facing }: UprightFigure): boolean {
  return twinOf(facing) === facing;
}

/** The part of an example that lies in a box, which may reach beyond it. */
export function cropExample({ figure, label }: TrainingExample, box: Box): TrainingExample {
  const crop = (values: Uint8Array): Uint8Array => cropValues(values, figure, box);
  const light = crop(figure.light);
  const head = movedBy(figure.head, { x: -box.x, y: -box.y });
  const { width, height } = box;
  return {
    figure: { ...figure, width, height, light, pixels: drawnPixelsOf(light), head },
    label: crop(label),
  };
}

export function mirrorFigure(figure: UprightFigure): UprightFigure {
  const { width, head } = figure;
  const light = flipPlane(figure.light, width);
  return {
    ...figure,
    light,
    pixels: drawnPixelsOf(light),
    head: { ...head, x: width - head.x - head.width },
    headFacing: twinOf(figure.headFacing),
  };
}

function turnBack(x: number, y: number, clockwiseTurns: number): Point {
  return clockwiseTurns === 0 ? { x, y } : turnBack(y, -x, clockwiseTurns - 1);
}
