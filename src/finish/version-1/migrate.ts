import { cheapest } from "../../input/lists.ts";
import { ORIGIN } from "../../pixels/geometry.ts";
import type { Painting, Patch } from "../../recipe/painting-model.ts";
import { cellsUnder, movedPatches } from "../../recipe/painting-move.ts";
import type { DressedFrame } from "../../skin/character.ts";
import type { Outfit } from "../../skin/compile.ts";
import type { Dresser } from "../../skin/dresser.ts";
import { holderOf } from "../../skin/gear/grip.ts";
import { movedPatch } from "../../skin/painting/move.ts";
import { stripOf } from "../../skin/painting/place.ts";
import { bodyChecksum, describeBeneath } from "../ground.ts";
import { type Account, accountant } from "./account.ts";
import type { Release } from "./bodies.ts";
import { type Ground, stepToMatch, varietyOf } from "./evidence.ts";
import { movedPlace, type Origin, originsOf } from "./origins.ts";
import { type Body, mapPlaces } from "./table.ts";

/** The largest mismatch at which the recipe's own body is given up for a usual one, and for any other. */
const BELIEVED_UP_TO = { usual: 0.4, other: 0.25 };
/** In ramps: a record with fewer could match another body by chance. */
const TELLING_VARIETY = 3;
/** An origin in this much doubt does not have the painting's cell. */
const WRONG_CELL = 0.5;
/** In pixels: how far `[beneath]` is looked for on a pose that the table lacks, and on a held thing. */
const SEARCHED = { pose: 6, grip: 3 };
/** Past this many pixels, a painting is taken to be of the body that its cell suggests. */
const MOST_WEIGHED = 4096;
/** In place of a checksum: it was not made on the present body. */
const ANOTHER_BODY = "unknown";

export function isVersion1({ cell, figure }: Painting): boolean {
  return cell !== undefined && figure === undefined;
}

/**
 * Gives a painting of version 1 the figure and the parts that it was made on. Its key and cell narrow down the bodies,
 * and `[beneath]` chooses among them. The recipe's own body is believed until the evidence is against it.
 * @param expected what the recipe that it was made for says of the body.
 */
export function migrated(
  painting: Painting,
  outfit: Outfit,
  expected: Body,
  dresser: Dresser,
  release: Release,
): Painting {
  const found = stripOf(painting, outfit.template);
  const frame = found && dresser.dressStep(found.animation, found.strip, painting.position ?? 0, []);
  const [own, findOthers] = originsOf(painting, { outfit, expected, frame }, release);
  const size = painting.patches.reduce((sum, { cells }) => sum + cells.length, painting.beneath.length);
  const likeliest = (): Origin =>
    own.doubt === 0 ? own : cheapest([own, ...findOthers()], ({ doubt }) => doubt);
  // Nothing shows that a painting for any character was made on this template, or on one like it.
  const isForeign = ({ doubt }: Origin): boolean =>
    doubt >= WRONG_CELL && painting.isShared === true && painting.key !== outfit.template.name;

  const ground: Ground = (at) => (frame ? describeBeneath(outfit, painting, frame, at) : "");
  const isPlaced = !painting.whole && painting.position !== undefined && size > 0 && size <= MOST_WEIGHED;
  if (!frame || !isPlaced) {
    const origin = likeliest();
    if (isForeign(origin)) return painting;
    return {
      ...painting,
      figure: origin.figure,
      body: origin === own && !own.shape ? undefined : ANOTHER_BODY,
    };
  }

  const accountOf = accountant(painting, outfit, frame, ground);
  const first = accountOf(own);
  const chosen =
    own.doubt === 0 && first.mismatch === 0 ? first : bestAccount(first, findOthers(), accountOf, ground);
  const { origin, mismatch } = chosen;
  if (isForeign(origin) && (painting.beneath.length === 0 || mismatch > BELIEVED_UP_TO.other))
    return painting;
  if (origin === own && !own.shape)
    return {
      ...chosen.painting,
      figure: origin.figure,
      body: own.doubt === 0 ? bodyChecksum(frame.base, outfit.template) : ANOTHER_BODY,
    };
  const patches = chosen.painting.patches.map((patch) =>
    withTrueGrip(patch, chosen.painting, frame, outfit, ground),
  );
  return { ...painting, figure: origin.figure, patches, body: ANOTHER_BODY };
}

function bestAccount(
  own: Account,
  others: Origin[],
  accountOf: (origin: Origin) => Account,
  ground: Ground,
): Account {
  const { beneath } = own.painting;
  const least = Math.min(own.origin.doubt, ...others.map(({ doubt }) => doubt));
  const likely = others.filter(({ doubt }) => doubt < least + WRONG_CELL);
  const foreign = likely.filter(({ figure }) => figure.plan !== own.origin.figure.plan);
  const accounts = likely.filter((origin) => !foreign.includes(origin)).map(accountOf);
  const costOf = ({ origin, mismatch }: Account): number => origin.doubt + mismatch;
  if (accounts.length === 0 && foreign.length > 0 && own.mismatch > 0 && own.origin.doubt >= WRONG_CELL)
    return { ...own, origin: foreign[0] };
  if (own.origin.doubt > 0) return cheapest([own, ...accounts], costOf);

  // A change of clothes spoils the match too, and must not send a patch to wherever the old cloth still shows.
  const partsOf = ({ painting }: Account): string => String(painting.patches.map(({ on }) => on?.part));
  const isTelling = varietyOf(beneath) >= TELLING_VARIETY;
  const believed = accounts.filter((other) => {
    if (other.mismatch >= own.mismatch / 2) return false;
    if (other.origin.isUsual) return other.mismatch <= BELIEVED_UP_TO.usual;
    return other.mismatch <= BELIEVED_UP_TO.other && (isTelling || partsOf(other) !== partsOf(own));
  });
  if (believed.length > 0) return cheapest(believed, costOf);

  const step = isTelling ? stepToMatch(beneath, ground, SEARCHED.pose) : undefined;
  const { places } = own.origin;
  return step && places
    ? accountOf({ ...own.origin, places: mapPlaces(places, (place) => movedPlace(place, step, -1)) })
    : own;
}

/** The table knows where a hand was, but a held thing may have been drawn a pixel or two aside. */
function withTrueGrip(
  patch: Patch,
  painting: Painting,
  frame: DressedFrame,
  outfit: Outfit,
  ground: Ground,
): Patch {
  const { on } = patch;
  if (!on || holderOf(on.part) === undefined) return patch;
  const alone = { ...painting, patches: [patch], beneath: cellsUnder(patch, painting) };
  const { beneath } = movedPatches(alone, () => movedPatch(patch, frame, outfit.template) ?? patch);
  const step = stepToMatch(beneath, ground, SEARCHED.grip) ?? ORIGIN;
  return { ...patch, on: { ...on, ...movedPlace(on, step, -1) } };
}
