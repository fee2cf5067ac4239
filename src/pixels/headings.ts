import { bestOf, cheapest, range } from "../base/lists.ts";
import { remembered } from "../base/remembered.ts";
import type { Point } from "./geometry.ts";
import { knobbed } from "./knob.ts";
import { lengthened } from "./lengthen.ts";
import { cellAt, drawnCellsOf, type Stamp, stampOfCells, turnStamp } from "./stamp.ts";

/** Only slopes whose steps are all one length look drawn. These run clockwise from straight up, as [across, up]. */
const QUARTER = [
  [0, 1],
  [1, 4],
  [1, 2],
  [1, 1],
  [2, 1],
  [4, 1],
] as const;

export const QUARTER_TURN = QUARTER.length;
export const WHOLE_TURN = 4 * QUARTER_TURN;
export const EIGHTH_TURN = QUARTER_TURN / 2;

/** A box of one pixel, about which a held thing is turned. */
const PIN = { width: 1, height: 1 };
/** Where in a pixel a slope may take its first step. The most even come first, and so win a tie. */
const PHASES = [0.4, 0.6, 0.15, 0.85];
/** A bump or a dent is as ugly as this many corners. */
const BUMP_COST = 3;

/** By steps from upright. The other quarters are exact turns of these. */
const tilts = new WeakMap<Stamp, Map<number, Stamp>>();

/** Unit vectors on screen, clockwise from straight up. A heading is a position in this list. */
export const HEADINGS: readonly Point[] = range(0, WHOLE_TURN - 1).map((heading) => {
  const [across, up] = QUARTER[heading % QUARTER_TURN];
  const length = Math.sqrt(across * across + up * up);
  let [x, y] = [across / length, -up / length];
  for (let turn = QUARTER_TURN; turn <= heading; turn += QUARTER_TURN) [x, y] = [0 - y, x];
  return { x, y };
});

/** @param step 1 chooses among all headings, and `EIGHTH_TURN` among eight. */
export function nearestHeading(x: number, y: number, step = 1): number {
  const choices = range(0, WHOLE_TURN / step - 1).map((count) => count * step);
  return bestOf(choices, (heading) => HEADINGS[heading].x * x + HEADINGS[heading].y * y);
}

export function turnedBy(heading: number, steps: number): number {
  return (heading + steps + WHOLE_TURN) % WHOLE_TURN;
}

/** A drawing that points up, turned about 0, 0 to a heading. The diagonal one, if there is one, serves the four corners. */
export function turnedTo(heading: number, upright: Stamp, diagonal?: Stamp): Stamp {
  const quarters = Math.floor((heading + EIGHTH_TURN - 1) / QUARTER_TURN);
  const steps = heading - quarters * QUARTER_TURN;
  const [across, up] = QUARTER[Math.abs(steps)];
  const slanted =
    steps === EIGHTH_TURN && diagonal
      ? diagonal
      : remembered(
          remembered(tilts, upright, () => new Map()),
          steps,
          () => tilted(upright, (Math.sign(steps) * across) / up),
        );
  return turnStamp(slanted, PIN, quarters % 4);
}

/** Changes a wide drawing by a function that is meant for tall ones. */
export function alongLength(stamp: Stamp, change: (tall: Stamp) => Stamp): Stamp {
  return stamp.width > stamp.height ? turnStamp(change(turnStamp(stamp, PIN, 3)), PIN, 1) : change(stamp);
}

/**
 * Leans a drawing by sliding whole columns and then whole rows, so a shaft keeps its width and takes even steps, and
 * a guard or a head stays square to it. The steps are put where they break its outline least, and a knob takes none.
 */
function tilted(stamp: Stamp, slope: number): Stamp {
  if (slope === 0 || stamp.cells.every((cell) => cell === 0)) return stamp;
  const cos = 1 / Math.sqrt(1 + slope * slope);
  // Sliding narrows a thing, so some columns are drawn twice. On a gentle slope that would only fatten a prong.
  const narrowing = Math.abs(slope) < 1 ? 1 : cos;
  return alongLength(stamp, (tall) => {
    const cells = drawnCellsOf(lengthened(tall, cos, false));
    const { stem, knob, middle } = knobbed(cells) ?? { stem: cells, knob: [], middle: 0 };
    const tries = PHASES.flatMap((columnPhase) => {
      const slid = stem.flatMap(({ x, y, cell }) =>
        range(Math.ceil((x - 0.5) / narrowing), Math.ceil((x + 0.5) / narrowing) - 1).map((wide) => ({
          x: wide,
          y: y + slideOf(x, slope * cos, columnPhase),
          cell,
        })),
      );
      return PHASES.map((rowPhase) =>
        stampOfCells([
          ...slid.map((one) => ({ ...one, x: one.x + slideOf(-one.y, slope, rowPhase) })),
          ...knob.map((one) => ({ ...one, x: one.x + slideOf(-middle, slope, rowPhase) })),
        ]),
      );
    });
    return cheapest(tries, roughnessOf);
  });
}

function slideOf(line: number, slope: number, phase: number): number {
  return Math.sign(slope) * Math.floor(Math.abs(slope) * line + phase);
}

/** Counts the corners of a drawing's outline, and its bumps and dents of one pixel. */
function roughnessOf(stamp: Stamp): number {
  const at = (x: number, y: number): number => Number(cellAt(stamp, x, y) !== 0);
  let roughness = 0;
  for (let y = -1; y < stamp.height; y++) {
    for (let x = -1; x < stamp.width; x++) {
      const here = at(x, y);
      const corners = Math.abs(here - at(x + 1, y) - at(x, y + 1) + at(x + 1, y + 1));
      const unlike = Math.abs(4 * here - at(x - 1, y) - at(x + 1, y) - at(x, y - 1) - at(x, y + 1));
      roughness += corners + (unlike > 2 ? BUMP_COST * (unlike - 2) : 0);
    }
  }
  return roughness;
}
