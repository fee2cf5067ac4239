import { cheapest } from "../../base/lists.ts";
import type { Painting } from "../../recipe/painting/model.ts";
import type { Outfit } from "../../skin/compile.ts";
import type { Dresser } from "../../skin/dresser.ts";
import { stripOf } from "../../skin/painting/place.ts";
import { bodyChecksum } from "../ground.ts";
import { type Release, WRONG_CELL } from "./bodies.ts";
import { type Hypothesis, hypothesisMaker } from "./hypothesis.ts";
import type { looselyHeld } from "./loosely-held.ts";
import { type Origin, originsOf } from "./origins.ts";
import type { Body } from "./table.ts";

/** The largest mismatch at which the recipe's own body is given up for a usual one, and for any other. */
const BELIEVED_UP_TO = { usual: 0.4, other: 0.25 };
const BETTER_THAN_REDRAWN = 0.5;
/** Past this many pixels, a painting stays on the pivot of the body that its cell suggests. */
const MOST_WEIGHED = 4096;
/** In place of a checksum: it was not made on the present body. */
const ANOTHER_BODY = "unknown";

export function isVersion1({ cell, figure }: Painting): boolean {
  return cell !== undefined && figure === undefined;
}

/**
 * Gives a painting of version 1 the figure and the parts that it was made on. Its key and cell narrow down the bodies,
 * and `[beneath]` chooses among them. If they suit none, it comes back as it is.
 * @param expected what the recipe that it was made for says of the body.
 */
export function migrated(
  painting: Painting,
  outfit: Outfit,
  expected: Body,
  { now: dresser, loosely }: { now: Dresser; loosely: ReturnType<typeof looselyHeld> },
  release: Release,
): Painting {
  const { whole, position, patches, beneath, isShared, key } = painting;
  const found = stripOf(painting, outfit.template);
  const frame = found && dresser.dressStep(found.animation, found.strip, position ?? 0, []);
  const [own, findOthers] = originsOf(painting, { outfit, expected, frame }, release);
  const isPresent = (origin: Origin): boolean => origin === own && own.doubt === 0 && !own.shape;
  const size = patches.reduce((sum, { cells }) => sum + cells.length, beneath.length);

  if (!frame || whole || position === undefined || size === 0 || size > MOST_WEIGHED) {
    const origin = own.doubt === 0 ? own : cheapest([own, ...findOthers()], ({ doubt }) => doubt);
    // Nothing shows that a painting for others too was made on this template, or on one like it.
    if (origin.doubt >= WRONG_CELL && isShared && key !== outfit.template.name) return painting;
    return { ...painting, figure: origin.figure, body: isPresent(origin) ? undefined : ANOTHER_BODY };
  }

  const hypothesisFor = hypothesisMaker(painting, outfit, frame, own.shape !== undefined, loosely(painting));
  const first = hypothesisFor(own);
  const best = costOf(first) === 0 ? first : bestHypothesis(first, findOthers(), hypothesisFor);
  const { origin, mismatch } = best;
  if (origin.doubt >= WRONG_CELL && (beneath.length === 0 || mismatch > BELIEVED_UP_TO.other))
    return painting;
  const body = isPresent(origin) ? bodyChecksum(frame.base, outfit.template) : ANOTHER_BODY;
  return { ...best.painting, figure: origin.figure, body };
}

function bestHypothesis(
  own: Hypothesis,
  others: Origin[],
  hypothesisFor: (origin: Origin) => Hypothesis,
): Hypothesis {
  const least = Math.min(own.origin.doubt, ...others.map(({ doubt }) => doubt));
  const likely = others.filter(({ doubt }) => doubt < least + WRONG_CELL).sort((a, b) => a.doubt - b.doubt);
  const alike = likely.filter(({ figure }) => figure.plan === own.origin.figure.plan);
  // Only another kind of body has its cell.
  if (alike.length === 0 && likely.length > 0 && own.mismatch > 0 && own.origin.doubt >= WRONG_CELL)
    return { ...own, origin: likely[0] };

  let best = own;
  for (const origin of alike) {
    if (origin.doubt >= costOf(best)) break;
    const other = hypothesisFor(origin);
    if (costOf(other) < costOf(best) && (own.origin.doubt > 0 || isBelieved(other, own))) best = other;
  }
  return best;
}

function costOf({ origin, mismatch }: Hypothesis): number {
  return origin.doubt + mismatch;
}

/**
 * A change of clothes spoils the match too, and must not send a patch to wherever the old cloth still shows. Nor
 * does a frame that has been redrawn match itself, so another body must then match far better.
 */
function isBelieved({ origin, mismatch }: Hypothesis, own: Hypothesis): boolean {
  if (own.origin.shape && mismatch > own.mismatch * BETTER_THAN_REDRAWN) return false;
  return mismatch <= (origin.isUsual ? BELIEVED_UP_TO.usual : BELIEVED_UP_TO.other);
}
