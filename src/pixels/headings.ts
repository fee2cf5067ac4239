import { bestOf, range } from "../base/lists.ts";
import type { Point } from "./geometry.ts";
import { lengthened } from "./lengthen.ts";
import { cellAt, type DrawnCell, type Stamp, stampOfCells, turnStamp } from "./stamp.ts";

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
/** Where in a pixel a slope takes its first step. */
const PHASE = 0.3;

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
    steps === EIGHTH_TURN && diagonal ? diagonal : tilted(upright, (Math.sign(steps) * across) / up);
  return turnStamp(slanted, PIN, quarters % 4);
}

/** Changes a wide drawing by a function that is meant for tall ones. */
export function alongLength(stamp: Stamp, change: (tall: Stamp) => Stamp): Stamp {
  return stamp.width > stamp.height ? turnStamp(change(turnStamp(stamp, PIN, 3)), PIN, 1) : change(stamp);
}

/**
 * Leans a drawing by sliding whole columns and then whole rows, so a shaft keeps its width and takes even steps, and
 * a guard or a head stays square to it.
 */
function tilted(stamp: Stamp, slope: number): Stamp {
  if (slope === 0 || stamp.cells.every((cell) => cell === 0)) return stamp;
  const cos = 1 / Math.sqrt(1 + slope * slope);
  const slid = (by: number, line: number): number => Math.sign(by) * Math.floor(Math.abs(by) * line + PHASE);
  return alongLength(stamp, (tall) => {
    const short = lengthened(tall, cos, false);
    const reach = Math.max(short.width, short.height) + Math.max(Math.abs(short.x), Math.abs(short.y));
    const drawn: DrawnCell[] = [];
    for (let y = -reach; y <= reach; y++) {
      for (let wide = -reach; wide <= reach; wide++) {
        const column = Math.round(wide * cos);
        const cell = cellAt(short, column - short.x, y - Math.round(slope * cos * column) - short.y);
        if (cell !== 0) drawn.push({ x: wide + slid(slope, -y), y, cell });
      }
    }
    return drawn.length > 0 ? stampOfCells(drawn) : tall;
  });
}
