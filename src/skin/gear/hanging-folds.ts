/** How a pixel of hanging cloth lies: on the crest beside a fold, in the fold, or neither. */
export type Relief = "crest" | "trough" | "flat";

/** How far down the cloth each fold starts, in turn. Even ones would read as stripes. */
const STARTS = [0.12, 0.4, 0.22, 0.5];
/** A fold at the hem takes this share of the way to the next, and at most this many pixels. */
const WIDEST = 0.3;
const MOST_PIXELS = 3;

/**
 * On a large figure, a fold is a wedge that opens toward the hem, with a lit crest on its right.
 * @param around degrees round the body, which fall from left to right.
 * @param step a pixel's worth of those.
 * @param share from 0 at the top to 1 at the hem.
 */
export function reliefAt(folds: number, around: number, step: number, share: number): Relief {
  if (folds === 0) return "flat";
  const apart = 360 / folds;
  const turns = (around + 720) / apart + 0.5;
  const fold = Math.floor(turns);
  const start = STARTS[(fold % folds) % STARTS.length];
  const next = STARTS[((fold + 1) % folds) % STARTS.length];
  const opened = (share - start) / (1 - start);
  const width = Math.max(1, Math.round(Math.min(MOST_PIXELS, (apart / step) * WIDEST) * opened));
  if (opened >= 0 && ((turns - fold) * apart) / step < width) return "trough";
  return share > next + 0.15 && ((fold + 1 - turns) * apart) / step <= 1 && apart / step > 4
    ? "crest"
    : "flat";
}
