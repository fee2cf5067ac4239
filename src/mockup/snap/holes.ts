import { median, quantile } from "../../base/statistics.ts";
import type { Rgba } from "../../pixels/color.ts";
import type { Box } from "../../pixels/geometry.ts";
import { type Image, opaqueBounds } from "../../pixels/image.ts";
import { neighborsOf, outlineOf, type Region } from "../../pixels/regions.ts";
import { type Backdrop, isKey } from "./backdrop.ts";
import { channelGap, lumaOf } from "./measures.ts";

/** Paint at the figure's edge, such as a cap; paint within it, such as a shirt; or a gap between its limbs. */
export type Enclosure = "edge" | "within" | "hole";

/** From a patch to the outside, along a row or a column. */
interface Crossing {
  readonly cells: readonly number[];
  /** From one cell's index to the next one's. */
  readonly step: number;
}

/** The share of a hole's shore that must look like the figure's outline: with noise, and without. */
const OUTLINED = { noisy: 0.75, exact: 0.5 };
const SAME_COLOR = 32;
/** Eyes and glints are no larger than this many cells, and lie in this top share of a figure. */
const EYE_CELLS = 6;
const HEAD_SHARE = 0.45;
/** The legs part below this share of a figure's height. */
const TRUNK_SHARE = 0.6;
/** An outline is no thicker than this, and this much darker than what it holds. */
const THICKEST_LINE = 2;
const LINE_CONTRAST = 16;
/** Only the outline lies beyond this share of a painted patch's whole shore, or of one side of it. */
const BARE = { shore: 0.6, side: 0.5 };
/** The body lies beyond this share of the side opposite, and is over this many lines thick. */
const BACKED = 0.75;
const BODY_LINES = 5;

/** Tells the holes in a figure from its own paint of the backdrop's colour. */
export class HoleFinder {
  private readonly figure: Image;
  private readonly backdrop: Backdrop;
  private readonly box: Box;
  private readonly middle: number;
  private readonly outlineColors: readonly Rgba[];
  private readonly inkLuma: number;
  /** How thick the outline is, or 0 if there is none. */
  private readonly line: number;

  /** @param figure has its outside cleared and nothing else, and is not blank. */
  constructor(figure: Image, backdrop: Backdrop) {
    const { pixels } = figure;
    const edge = outlineOf(figure).map((cell) => pixels[cell]);
    this.figure = figure;
    this.backdrop = backdrop;
    this.box = opaqueBounds(figure) as Box;
    this.middle = trunkColumn(figure);
    this.outlineColors = [...new Set(edge)];
    this.inkLuma = quantile(edge.map(lumaOf), 0.9);
    this.line = this.outlineThickness();
  }

  /** @param gapOf gives a patch's usual `channelGap` from the backdrop. */
  kindsOf(patches: readonly Region[], gapOf: (patch: Region) => number): Enclosure[] {
    const { color, tolerance } = this.backdrop;
    const kinds = patches.map((patch) => this.kindOf(patch, gapOf(patch)));
    if (tolerance > 0 || isPaintColor(color)) return kinds;
    // Few artists paint in the very colour of their backdrop, so a speck of it is paint only where more of it is.
    const isUsed = patches.some(
      ({ indices }, index) => indices.length > EYE_CELLS && kinds[index] !== "hole",
    );
    return isUsed ? kinds : kinds.fill("hole");
  }

  private kindOf(patch: Region, gap: number): Enclosure {
    const { color, tolerance } = this.backdrop;
    const crossings = this.crossingsFrom(patch);
    const inked = shareOf(crossings, ({ cells }) => this.isInk(cells[0]));
    const isOutlined = inked >= (tolerance === 0 ? OUTLINED.exact : OUTLINED.noisy);
    // No artist uses the key colour.
    if (isKey(color)) return gap <= tolerance * 0.4 || isOutlined ? "hole" : "within";
    if (this.isAtEdge(crossings)) return "edge";

    const isSmall = patch.indices.length <= EYE_CELLS;
    const mayBeEye =
      isSmall && isPaintColor(color) && patch.y < this.box.y + (this.box.height - 1) * HEAD_SHARE;
    // A small hole takes on some of its shore's colour.
    const matches = gap <= tolerance * (isSmall ? 0.65 : 0.4);
    return matches && isOutlined && !mayBeEye && !this.isOnTrunk(patch) ? "hole" : "within";
  }

  /**
   * An outline has the outside on one side and paint on the other. So a hole has limbs beyond its shore, whereas a
   * sleeve has only the line. A bow's string has nothing on either side, but a bow has no body behind it.
   */
  private isAtEdge(crossings: readonly Crossing[]): boolean {
    const {
      line,
      figure: { width },
    } = this;
    if (line === 0) return false;
    const isBare = ({ cells }: Crossing): boolean => cells.length <= line + 1 && cells.every(this.isInk);
    const isBacked = ({ cells }: Crossing): boolean => cells.length > line * BODY_LINES;
    const toward = (wanted: number): Crossing[] => crossings.filter(({ step }) => step === wanted);
    const isOnBody = [-1, 1, -width, width].some(
      (step) => shareOf(toward(step), isBare) >= BARE.side && shareOf(toward(-step), isBacked) >= BACKED,
    );
    // A line under the feet alone closes the gap between the legs.
    const hasSides = crossings.filter((one) => one.step !== width && isBare(one)).length > 1;
    return hasSides && (isOnBody || shareOf(crossings, isBare) >= BARE.shore);
  }

  /** Nothing shows through the middle of a head or a chest. */
  private isOnTrunk({ x, y, width, height }: Region): boolean {
    const { box, middle } = this;
    const isCentral = x < middle && x + width - 1 > middle;
    return this.line > 0 && isCentral && y + height / 2 < box.y + box.height * TRUNK_SHARE;
  }

  private readonly isInk = (cell: number): boolean => {
    const color = this.figure.pixels[cell];
    return (
      lumaOf(color) <= this.inkLuma + 12 &&
      this.outlineColors.some((ink) => channelGap(ink, color) <= SAME_COLOR)
    );
  };

  private crossingsFrom({ indices }: Region): Crossing[] {
    const { figure } = this;
    const inside = new Set(indices);
    return [...indices].flatMap((cell) =>
      neighborsOf(cell, figure)
        .filter((next) => !inside.has(next))
        .map((next) => ({ cells: this.runFrom(next, next - cell), step: next - cell })),
    );
  }

  private outlineThickness(): number {
    const { figure } = this;
    const { pixels } = figure;
    const inward = outlineOf(figure).flatMap((cell) =>
      neighborsOf(cell, figure)
        .filter((outside) => pixels[outside] === 0)
        .map((outside) => this.runFrom(cell, cell - outside).map((along) => pixels[along])),
    );
    const lines = inward.flatMap((colors) => {
      const depth = colors.findIndex((color) => channelGap(color, colors[0]) > SAME_COLOR);
      const isLine =
        depth > 0 && depth <= THICKEST_LINE && lumaOf(colors[depth]) > lumaOf(colors[0]) + LINE_CONTRAST;
      return isLine ? depth : [];
    });
    return lines.length >= inward.length * 0.4 ? Math.round(median(lines)) : 0;
  }

  /** The cells up to the outside. A cutout has a margin, so no row runs into the next. */
  private runFrom(start: number, step: number): number[] {
    const cells: number[] = [];
    for (let cell = start; this.figure.pixels[cell]; cell += step) cells.push(cell);
    return cells;
  }
}

/** White and black, which any figure may have. */
function isPaintColor(color: Rgba): boolean {
  return lumaOf(color) > 235 || lumaOf(color) < 12;
}

/** The middle of the fullest columns, which an outstretched arm or a weapon hardly moves. */
function trunkColumn({ width, pixels }: Image): number {
  const counts = new Array<number>(width).fill(0);
  for (const [cell, color] of pixels.entries()) if (color !== 0) counts[cell % width]++;
  const least = Math.max(...counts) * 0.6;
  return median([...counts.keys()].filter((x) => counts[x] >= least));
}

function shareOf(crossings: readonly Crossing[], test: (crossing: Crossing) => boolean): number {
  return crossings.filter(test).length / crossings.length;
}
