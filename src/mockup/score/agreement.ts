import { colorDistance, contrast } from "./distance.ts";
import { neighbourOffsets, type PictureOverlay } from "./overlay.ts";

/** Edges between each pixel and the next along one axis: their contrast, negative where it gets darker. */
export interface Axis {
  readonly step: number;
  readonly render: Float32Array;
  readonly mockup: Float32Array;
}

/** A pixel this far from all of its neighbours is wholly alone. There is no floor: faint speckle counts too. */
const LONE_DISTANCE = 120;
/** A mockup's pixel that is lonelier than this may be noise, so a render may keep it or leave it out. */
const SPECK = 0.75;
/** A stray pixel spoils the 3×3 around it. */
const SPOILED_BY_A_STRAY = 9;
/** In random noise a pixel has edges on two sides of four, and that spoils it wholly. */
const EDGES_OF_NOISE = 2;

/** Whether a render's pixels agree with their neighbours as well as the mockup's do. */
export class Agreement {
  private readonly overlay: PictureOverlay;
  private readonly axes: readonly Axis[];
  private readonly neighbours: readonly number[];
  private readonly mockupLoneliness: Float64Array;
  /** The most edges that any of the mockup's pixels has, within one of each place. */
  private readonly allowedEdges: Float64Array;

  constructor(overlay: PictureOverlay, axes: readonly Axis[], drawn: readonly number[]) {
    this.overlay = overlay;
    this.axes = axes;
    this.neighbours = neighbourOffsets(overlay);
    this.mockupLoneliness = new Float64Array(overlay.mockup.length);
    this.allowedEdges = new Float64Array(overlay.mockup.length);
    const around = [0, ...this.neighbours];
    for (const index of drawn.filter((position) => overlay.mockup[position] !== 0)) {
      this.mockupLoneliness[index] = this.loneliness(overlay.mockup, index);
      const edges = edgesAround(axes[0].mockup, axes[1].mockup, index, overlay.width);
      for (const offset of around)
        this.allowedEdges[index + offset] = Math.max(this.allowedEdges[index + offset], edges);
    }
  }

  /** How many pixels' worth a drawn pixel of the render spoils, by being a stray or in a busier place than the mockup's. */
  spoiledBy(index: number): number {
    const { render, mockup, width } = this.overlay;
    const edges = edgesAround(this.axes[0].render, this.axes[1].render, index, width);
    const noise = mockup[index] === 0 ? 0 : Math.max(0, edges - this.allowedEdges[index]) / EDGES_OF_NOISE;
    const loneliness = this.loneliness(render, index);
    if (loneliness === 0) return noise;
    const excused = this.mockupLoneliness[index] * (1 - contrast(render[index], mockup[index]));
    return noise + SPOILED_BY_A_STRAY * Math.max(0, loneliness - excused);
  }

  /** Whether the mockup's edge between a pixel and the next is only that of a lone pixel. */
  bordersASpeck(index: number, step: number): boolean {
    return this.mockupLoneliness[index] > SPECK || this.mockupLoneliness[index + step] > SPECK;
  }

  /** From 0 to 1: how far a pixel is from the neighbour that is most like it. */
  private loneliness(pixels: Uint32Array, index: number): number {
    const color = pixels[index];
    for (const offset of this.neighbours) if (pixels[index + offset] === color) return 0;
    let least = LONE_DISTANCE;
    for (const offset of this.neighbours) {
      if (pixels[index + offset] !== 0) least = Math.min(least, colorDistance(color, pixels[index + offset]));
    }
    return least / LONE_DISTANCE;
  }
}

function edgesAround(across: Float32Array, down: Float32Array, index: number, width: number): number {
  return (
    Math.abs(across[index - 1]) +
    Math.abs(across[index]) +
    Math.abs(down[index - width]) +
    Math.abs(down[index])
  );
}
