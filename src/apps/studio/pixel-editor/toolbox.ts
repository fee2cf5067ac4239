import { signal } from "@preact/signals";
import { isInside, lineBetween, type Point, padded } from "../../../pixels/geometry.ts";
import { neighborOf } from "../ui/neighbor.ts";
import { type Ink, type InkLayer, inkAt, NO_INK, type Swatch, type SwatchRow, swatchesOf } from "./layer.ts";
import { regionAt } from "./region.ts";
import type { Sketch } from "./sketch.ts";

export const TOOL_KEYS = { Pencil: "b", Eraser: "e", Fill: "g", Pick: "i" } as const;

export type PaintTool = keyof typeof TOOL_KEYS;

/** What the tools work on. */
export interface PaintTarget {
  readonly sketch: Sketch;
  readonly palette: readonly SwatchRow[];
  /** What shows through unpainted pixels. It can be picked. */
  readonly beneath?: InkLayer;
  /** Paint goes only where `beneath` has something, and a fill keeps to one of its areas. */
  readonly isMasked?: boolean;
  /** What a fill keeps to where no strokes enclose it. */
  readonly areas?: InkLayer;
}

/** The tool, colour and view that the artist has chosen. They outlast a change of frame. */
export class Toolbox {
  readonly tool = signal<PaintTool>("Pencil");
  /** Undefined fits the picture to the window. */
  readonly zoom = signal<number | undefined>(undefined);
  readonly showsGrid = signal(true);
  readonly showsOnion = signal(false);
  private readonly ink = signal<Ink>(NO_INK);

  private readonly onOpenFill?: () => void;

  /** @param onOpenFill is told of a fill that nothing holds in, and that therefore paints nothing. */
  constructor(onOpenFill?: () => void) {
    this.onOpenFill = onOpenFill;
  }

  /** The chosen swatch, or the first if this palette lacks it. */
  swatchIn(palette: readonly SwatchRow[]): Swatch | undefined {
    const swatches = swatchesOf(palette);
    return swatches.find(({ ink }) => ink === this.ink.value) ?? swatches[0];
  }

  choose(ink: Ink): void {
    this.ink.value = ink;
    if (this.tool.value !== "Fill") this.tool.value = "Pencil";
  }

  stepColor(palette: readonly SwatchRow[], step: number): void {
    const present = this.swatchIn(palette);
    if (present) this.choose(neighborOf(swatchesOf(palette), present, step).ink);
  }

  /** Drags a tool between two pixels. Fill and pick act at the second. */
  use(tool: PaintTool, surface: PaintTarget, from: Point, to: Point): void {
    const { sketch, palette, beneath, isMasked } = surface;
    if (tool === "Pick") {
      const seen = inkAt(seenOn(surface), to);
      if (swatchesOf(palette).some(({ ink }) => ink === seen)) this.choose(seen as Ink);
      return;
    }
    const ink = tool === "Eraser" ? NO_INK : (this.swatchIn(palette)?.ink ?? NO_INK);
    const points = tool === "Fill" ? filledFrom(to, surface) : lineBetween(from, to);
    if (points.length === 0) this.onOpenFill?.();
    const allowed = isMasked && beneath && ink ? points.filter((at) => inkAt(beneath, at)) : points;
    sketch.paint(allowed.map((at) => ({ ...at, ink })));
  }
}

/** The empty room round a figure is never filled, since that would make the whole board one block. */
function filledFrom(start: Point, surface: PaintTarget): Point[] {
  if (surface.isMasked) return regionAt(seenOn(surface), start);
  const layer = surface.sketch.layer.value;
  const region = regionAt(layer, start);
  const inner = padded(layer, -1);
  if (inkAt(layer, start) !== NO_INK || region.every(({ x, y }) => isInside(inner, x, y))) return region;
  const { areas } = surface;
  if (!areas || !inkAt(areas, start)) return [];
  return regionAt(
    { ...areas, inks: areas.inks.map((area, index) => (layer.inks[index] ? NO_INK : area)) },
    start,
  );
}

export function seenOn({ sketch, beneath }: PaintTarget): InkLayer {
  const layer = sketch.layer.value;
  return beneath ? { ...layer, inks: layer.inks.map((ink, index) => ink || beneath.inks[index]) } : layer;
}
