import { CERTAIN } from "../review/confidence.ts";
import { hasBody, type SourceDrawing } from "./drawing.ts";
import { type Labelling, withPaintedExtras } from "./labelling.ts";
import type { PartTable } from "./part-table.ts";

/** Runs a labeller on the drawings that show the body. The others have nothing to guess, and nothing to teach. */
export function labelBodies(
  given: readonly SourceDrawing[],
  parts: PartTable,
  label: (bodies: readonly SourceDrawing[]) => Labelling[],
): Labelling[] {
  const drawings = given.map((drawing) => withPaintedExtras(drawing, parts));
  const bodies = drawings.filter(hasBody);
  const labellings = bodies.length > 0 ? label(bodies) : [];
  return drawings.map(
    (drawing) =>
      labellings[bodies.indexOf(drawing)] ?? {
        label: drawing.extras.slice(),
        confidence: new Uint8Array(drawing.extras.length).fill(CERTAIN),
      },
  );
}
