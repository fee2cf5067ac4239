import { cheapest } from "../base/lists.ts";
import { pixelsApart } from "./align.ts";
import type { Incoming } from "./incoming.ts";
import { asExported, withStrokes } from "./merge/seen.ts";

/** A picture, cut up and set beside one export that it may have been painted on. */
export interface BaselineMatch {
  readonly incoming: Incoming;
  /** It is the last export to the picture's own path. */
  readonly isNamed?: boolean;
  /** It is no export, but the character as it is now. */
  readonly isPresent?: boolean;
}

/** In pixels: another export must be this much nearer to count before the one of the picture's name. */
const CLEARLY_NEARER = 3;

/** The export that a picture was painted on: the one of its name, unless it is plainly of another, or else the nearest. */
export function likeliest<R extends BaselineMatch>(readings: readonly R[]): R {
  if (readings.length === 1) return readings[0];
  const named = readings.find(({ isNamed }) => isNamed);
  const distances = new Map(readings.map((reading) => [reading, distanceOf(reading)]));
  // A picture that was drawn from nothing is like no export.
  const alike = readings.filter(
    (reading) => reading.isNamed || reading.isPresent || (distances.get(reading) ?? 0) * 2 < drawnIn(reading),
  );
  const nearest = cheapest(alike.length > 0 ? alike : readings, (reading) => distances.get(reading) ?? 0);
  if (!named || nearest === named) return nearest;
  // Erasing or repeating a painting by hand makes a picture like another export, but nobody does that to a recipe's change.
  const both = [named, nearest];
  return distanceOf(nearest, both) + CLEARLY_NEARER < distanceOf(named, both) ? nearest : named;
}

/** @param unpainted the readings whose paintings' pixels do not count. */
function distanceOf({ incoming, isNamed }: BaselineMatch, unpainted: readonly BaselineMatch[] = []): number {
  let sum = 0;
  for (const [row, { frames, exported, seen }] of incoming.rows.entries()) {
    if (!exported) continue;
    const states = [...(seen ?? []), ...(isNamed || !seen ? asExported(exported) : [])];
    const images = states.flatMap(({ origin, strokes }) => {
      const { image } = exported.frames[origin];
      return image ? withStrokes(image, strokes) : [];
    });
    for (const [column, frame] of frames.entries()) {
      const painted = unpainted
        .map((other) => other.incoming.rows[row])
        .filter((other) => other?.frames[0].width === frame.width)
        .flatMap((other) => other.exported?.frames[column]?.painted ?? []);
      const ignored = new Set(painted);
      sum += Math.min(frame.pixels.length, ...images.map((image) => pixelsApart(frame, image, ignored)));
    }
  }
  return sum;
}

function drawnIn({ incoming }: BaselineMatch): number {
  const frames = incoming.rows.flatMap((row) => row.frames);
  return frames.reduce((sum, { pixels }) => sum + pixels.filter(Boolean).length, 0);
}
