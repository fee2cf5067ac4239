import { signal } from "@preact/signals";
import type { Point } from "../../../pixels/geometry.ts";
import { type Ink, type InkLayer, inkAt, NO_INK, type Swatch, type SwatchRow, swatchesOf } from "./layer.ts";
import { lineBetween, regionAt } from "./shapes.ts";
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
}

/** The tool, colour and view that the artist has chosen. They outlast a change of frame. */
export class Kit {
  readonly tool = signal<PaintTool>("Pencil");
  /** Undefined fits the picture to the window. */
  readonly zoom = signal<number | undefined>(undefined);
  readonly showsGrid = signal(true);
  readonly showsOnion = signal(false);
  private readonly ink = signal<Ink>(NO_INK);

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
    const swatches = swatchesOf(palette);
    const present = swatches.indexOf(this.swatchIn(palette) as Swatch);
    if (swatches.length > 0) this.choose(swatches[(present + step + swatches.length) % swatches.length].ink);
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
    const points =
      tool === "Fill" ? regionAt(isMasked ? seenOn(surface) : sketch.layer.value, to) : lineBetween(from, to);
    const allowed = isMasked && beneath && ink ? points.filter((at) => inkAt(beneath, at)) : points;
    sketch.paint(allowed.map((at) => ({ ...at, ink })));
  }
}

export function seenOn({ sketch, beneath }: PaintTarget): InkLayer {
  const layer = sketch.layer.value;
  return beneath ? { ...layer, inks: layer.inks.map((ink, index) => ink || beneath.inks[index]) } : layer;
}
