import { reactive } from "vue";
import { type Facing, facingAtYaw, turnBetween } from "../../../src/template/facing.ts";
import type { Reel } from "../../gallery/model.ts";

/** In milliseconds: how long an action rests before it plays again, and the least that a turning figure faces one way. */
const REST = 600;
const TURN = 1200;

export type View = Facing | "turning";

/** Shared by every sprite. `dot` is the size of one of the screen's own pixels, in those of CSS. */
export const playback = reactive({ isPlaying: true, time: 0, dot: 1 });

let watchers = 0;
let request = 0;

/** Keeps time while any sprite is in sight. It returns the function that ends this one's watch. */
export function watchClock(): () => void {
  const tick = (now: number): void => {
    if (playback.isPlaying) playback.time = now;
    playback.dot = 1 / devicePixelRatio;
    request = requestAnimationFrame(tick);
  };
  if (watchers++ === 0) request = requestAnimationFrame(tick);
  return () => {
    if (--watchers === 0) cancelAnimationFrame(request);
  };
}

if (!import.meta.env.SSR) {
  const calm = matchMedia("(prefers-reduced-motion: reduce)");
  const follow = (): void => {
    playback.isPlaying = !calm.matches;
  };
  calm.addEventListener("change", follow);
  follow();
}

/** The cell of the sheet that shows at a time. Before the clock starts, an action is caught in its middle. */
export function cellAt({ rows, loop }: Reel, view: View, time: number): { row: number; column: number } {
  const lengthOf = (row: number): number => rows[row].ms.reduce((sum, ms) => sum + ms, loop ? 0 : REST);
  // It turns only between two plays.
  const stay = lengthOf(0) * Math.ceil(TURN / lengthOf(0));
  const facing = view === "turning" ? facingAtYaw(45 * (1 + Math.floor(time / stay))) : view;
  // Some moves lack some facings, and show the nearest.
  const turns = rows.map(({ direction }) => (direction === "all" ? 0 : turnBetween(direction, facing)));
  const row = turns.indexOf(Math.min(...turns));
  const { ms } = rows[row];
  if (time === 0) return { row, column: loop ? 0 : ms.length >> 1 };
  let left = time % lengthOf(row);
  let column = 0;
  while (column < ms.length - 1 && left >= ms[column]) left -= ms[column++];
  return { row, column };
}
