import { blueOf, greenOf, type Rgba, redOf } from "../../pixels/color.ts";
import { type Box, boundsOf } from "../../pixels/geometry.ts";
import { Agreement, type Axis } from "./agreement.ts";
import { contrast } from "./distance.ts";
import { BORDER, drawnPositions, neighbourOffsets, type PictureOverlay, spread } from "./overlay.ts";

/** The sums that coherence is made of. Each is a sum over places, so part of a picture can be recounted. */
export interface StructureTally {
  renderEdges: number;
  renderEdgesFound: number;
  mockupEdges: number;
  mockupEdgesFound: number;
  /** Rows and columns, each weighed by its opaque pixels. */
  lines: number;
  linesAgreed: number;
  pixels: number;
  spoiled: number;
}

/** Every place whose count depends on some pixels. */
export interface AffectedPlaces {
  readonly around: readonly number[];
  /** For each axis. */
  readonly edges: readonly (readonly number[])[];
  readonly lines: readonly (readonly Line[])[];
}

/** The first and last position of a row or column. */
type Line = readonly [first: number, last: number];

const BRIGHTER_THAN_WHITE = 10 * 256;

/** The edges and areas of an overlay, kept up to date as its render changes. */
export class Structure {
  private readonly overlay: PictureOverlay;
  private readonly axes: readonly Axis[];
  private readonly agreement: Agreement;
  private bounds: Box;

  constructor(overlay: PictureOverlay) {
    const { render, mockup, width } = overlay;
    const plane = (): Float32Array => new Float32Array(render.length);
    this.overlay = overlay;
    const drawn = drawnPositions(overlay);
    const nothing = { x: BORDER, y: BORDER, width: 1, height: 1 };
    this.bounds = boundsOf(overlay, (index) => render[index] !== 0 || mockup[index] !== 0) ?? nothing;
    this.axes = [1, width].map((step) => ({ step, render: plane(), mockup: plane() }));
    for (const axis of this.axes) measureEdges(mockup, drawn, axis.step, axis.mockup);
    this.refresh(drawn);
    this.agreement = new Agreement(overlay, this.axes, drawn);
  }

  /** Must follow a change to these pixels of the render. */
  refresh(pixels: readonly number[]): void {
    for (const { step, render } of this.axes) measureEdges(this.overlay.render, pixels, step, render);
  }

  reachOf(pixels: readonly number[]): AffectedPlaces {
    const { overlay } = this;
    const { width } = overlay;
    const rows = new Set(pixels.map((index) => Math.floor(index / width)));
    const columns = new Set(pixels.map((index) => index % width));
    const left = Math.min(this.bounds.x, ...columns);
    const right = Math.max(this.bounds.x + this.bounds.width - 1, ...columns);
    const top = Math.min(this.bounds.y, ...rows);
    const bottom = Math.max(this.bounds.y + this.bounds.height - 1, ...rows);
    // These pixels may be about to be drawn, and later lines must then run far enough to count them.
    this.bounds = { x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
    return {
      around: spread(overlay, pixels, [0, ...neighbourOffsets(overlay)]),
      edges: this.axes.map(({ step }) => spread(overlay, pixels, [-2 * step, -step, 0, step])),
      lines: [
        [...rows].map((y): Line => [y * width + left, y * width + right]),
        [...columns].map((x): Line => [top * width + x, bottom * width + x]),
      ],
    };
  }

  tally(reach: AffectedPlaces): StructureTally {
    const tally = {
      renderEdges: 0,
      renderEdgesFound: 0,
      mockupEdges: 0,
      mockupEdgesFound: 0,
      lines: 0,
      linesAgreed: 0,
      pixels: 0,
      spoiled: 0,
    };
    for (const [position, axis] of this.axes.entries()) {
      this.tallyEdges(axis, reach.edges[position], tally);
      for (const line of reach.lines[position]) this.tallyLine(axis, line, tally);
    }
    for (const index of reach.around) {
      if (this.overlay.render[index] === 0) continue;
      tally.pixels++;
      tally.spoiled += this.agreement.spoiledBy(index);
    }
    return tally;
  }

  private tallyEdges({ step, render, mockup }: Axis, edges: readonly number[], tally: StructureTally): void {
    for (const index of edges) {
      if (render[index] !== 0) {
        tally.renderEdges += Math.abs(render[index]);
        tally.renderEdgesFound += foundNearby(render[index], mockup, index, step);
      }
      if (mockup[index] !== 0 && !this.agreement.bordersASpeck(index, step)) {
        tally.mockupEdges += Math.abs(mockup[index]);
        tally.mockupEdgesFound += foundNearby(mockup[index], render, index, step);
      }
    }
  }

  /**
   * Counts the pairs of pixels on a line with no edge between them: in the render, in the mockup, and in both.
   * A faint edge parts a pair only in proportion. The line's agreement is the Dice coefficient of the counts.
   */
  private tallyLine(axis: Axis, [first, last]: Line, tally: StructureTally): void {
    const { render, mockup } = this.overlay;
    const { step } = axis;
    // How many pixels up to this one are in its area.
    let inRender = 0;
    let inMockup = 0;
    let inBoth = 0;
    let pairs = 0;
    let sharedPairs = 0;
    let opaque = 0;
    for (let index = first; index <= last; index += step) {
      const renderLink = 1 - Math.abs(axis.render[index - step]);
      const mockupLink = this.agreement.bordersASpeck(index - step, step)
        ? renderLink
        : 1 - Math.abs(axis.mockup[index - step]);
      const isRender = render[index] !== 0;
      const isMockup = mockup[index] !== 0;
      inRender = isRender ? 1 + inRender * renderLink : 0;
      inMockup = isMockup ? 1 + inMockup * mockupLink : 0;
      inBoth = isRender && isMockup ? 1 + inBoth * Math.min(renderLink, mockupLink) : 0;
      pairs += inRender + inMockup;
      sharedPairs += inBoth;
      opaque += (isRender ? 1 : 0) + (isMockup ? 1 : 0);
    }
    tally.lines += opaque;
    if (opaque > 0) tally.linesAgreed += (opaque * 2 * sharedPairs) / pairs;
  }
}

function measureEdges(
  image: Uint32Array,
  pixels: readonly number[],
  step: number,
  edges: Float32Array,
): void {
  for (const index of pixels) {
    edges[index - step] = edgeBetween(image[index - step], image[index]);
    edges[index] = edgeBetween(image[index], image[index + step]);
  }
}

function edgeBetween(from: Rgba, to: Rgba): number {
  const strength = contrast(from, to);
  return strength > 0 && brightness(to) < brightness(from) ? -strength : strength;
}

/** The background is brightest, so that a silhouette's edge points the same way whatever its colour. */
function brightness(color: Rgba): number {
  return color === 0 ? BRIGHTER_THAN_WHITE : 3 * redOf(color) + 6 * greenOf(color) + blueOf(color);
}

/** How much of an edge the other picture has too, pointing the same way, within a pixel. */
function foundNearby(edge: number, other: Float32Array, index: number, step: number): number {
  const sign = edge > 0 ? 1 : -1;
  const strongest = Math.max(0, sign * other[index - step], sign * other[index], sign * other[index + step]);
  return Math.min(sign * edge, strongest);
}
