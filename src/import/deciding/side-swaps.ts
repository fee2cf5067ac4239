import { groupBy } from "../../base/lists.ts";
import { remembered } from "../../base/remembered.ts";
import { median, sum } from "../../base/statistics.ts";
import { hasLabel } from "../../template/body-plan.ts";
import type { PartTable } from "../labels/part-table.ts";
import { type LabelledFrame, type SideSigns, sideSignsOf } from "./side-signs.ts";

export interface LabelledStrip {
  readonly frames: readonly LabelledFrame[];
  readonly loops: boolean;
}

/** A step of a strip whose left and right limbs are the wrong way round. */
export interface SideSwap {
  readonly position: number;
  /** A pair's name, such as `arms`. */
  readonly limbs: string;
}

/** One showing of a pair of limbs, and the showings before and after it in the same view. */
interface Sighting {
  readonly signs: SideSigns;
  readonly view: string;
  readonly neighbours: Sighting[];
}

/** What is usual for each sign in one view: its value, how far frames stray from that, and how far it steps. */
type Habits = readonly { readonly usual: number; readonly spread: number; readonly step: number }[];

/** For each of the `SideSigns`: how much it counts against the whole view, and against the next frame. */
const WEIGHTS = [
  { usual: 1, beside: 0.5 },
  { usual: 0.5, beside: 0.3 },
  { usual: 0, beside: 0.3 },
  { usual: 1, beside: 0.5 },
  { usual: 1, beside: 0.5 },
  { usual: 1, beside: 0.5 },
] as const;
/** A sign is expected to stray by this multiple of its median, and by some more, since labels are not exact. */
const LEEWAY = { times: 1.5, spread: 0.05, step: 0.08 } as const;
/** The log of the odds against a frame's sides from which they are taken to be swapped. */
const LEAST_DOUBT = 3;

export function swapSides(label: Uint8Array, name: string, parts: PartTable): Uint8Array {
  const limbs = parts.limbs.get(name) ?? 0;
  return label.map((value) => (hasLabel(limbs, value) ? parts.twins[value] : value));
}

/**
 * For each strip of a template, the frames whose limbs would be far likelier the other way round. In fast motion
 * limbs do change places, but a near limb stays lighter or larger, and each stays on its own shoulder or hip. Which
 * of these hold in a view is learnt from the template itself.
 */
export function findSideSwaps(strips: readonly LabelledStrip[], parts: PartTable): SideSwap[][] {
  const swaps = strips.map((): SideSwap[] => []);
  for (const [name, limbs] of parts.limbs) {
    const known = new Map<LabelledFrame, SideSigns | undefined>();
    const signsOf = (frame: LabelledFrame): SideSigns | undefined =>
      remembered(known, frame, () => sideSignsOf(frame, limbs, parts));
    const sightings = strips.map((strip) => sightingsOf(strip, signsOf));
    const seen = sightings.flat().filter((one) => one !== undefined);
    const habits = new Map(
      [...groupBy(seen, ({ view }) => view)].map(([view, all]) => [view, habitsOf(all)]),
    );
    for (const [number, strip] of sightings.entries()) {
      const swapped = swappedAmong(
        strip.filter((one) => one !== undefined),
        habits,
      );
      for (const one of swapped) swaps[number].push({ position: strip.indexOf(one), limbs: name });
    }
  }
  return swaps;
}

function sightingsOf(
  { frames, loops }: LabelledStrip,
  signsOf: (frame: LabelledFrame) => SideSigns | undefined,
): (Sighting | undefined)[] {
  const sightings = frames.map((frame): Sighting | undefined => {
    const signs = signsOf(frame);
    return signs && { signs, view: `${frame.head.facing} ${frame.head.turns ?? 0}`, neighbours: [] };
  });
  for (const [position, one] of sightings.entries()) {
    const next = sightings[loops && frames.length > 2 ? (position + 1) % frames.length : position + 1];
    if (!one || next?.view !== one.view) continue;
    one.neighbours.push(next);
    next.neighbours.push(one);
  }
  return sightings;
}

function habitsOf(sightings: readonly Sighting[]): Habits {
  const middleOf = (values: readonly number[]): number => median(values.filter(Number.isFinite));
  return sightings[0].signs.map((_, sign) => {
    const values = sightings.map(({ signs }) => signs[sign]);
    const usual = middleOf(values);
    const steps = sightings.flatMap(({ signs, neighbours }) =>
      neighbours.map((other) => Math.abs(signs[sign] - other.signs[sign])),
    );
    return {
      usual,
      spread: LEEWAY.times * middleOf(values.map((value) => Math.abs(value - usual))) + LEEWAY.spread,
      step: LEEWAY.times * middleOf(steps) + LEEWAY.step,
    };
  });
}

/** The log of how much likelier a value is than its negative. The tails are heavy, so no one sign can decide. */
function supportFor(value: number, expected: number, spread: number): number {
  const misfit = (gap: number): number => Math.log(1 + (gap / spread) ** 2);
  return misfit(-value - expected) - misfit(value - expected) || 0;
}

/** Turns round the worst frame, until none is left that would be much better so. */
function swappedAmong(strip: readonly Sighting[], habits: ReadonlyMap<string, Habits>): Sighting[] {
  const swapped = new Set<Sighting>();
  const supportOf = (one: Sighting): number =>
    sum(
      (habits.get(one.view) as Habits).map(({ usual, spread, step }, sign) => {
        const value = one.signs[sign];
        const beside = one.neighbours.map((other) =>
          supportFor(value, other.signs[sign] * (swapped.has(other) ? -1 : 1), step),
        );
        return WEIGHTS[sign].usual * supportFor(value, usual, spread) + WEIGHTS[sign].beside * sum(beside);
      }),
    );
  for (;;) {
    const supports = strip.map((one) => (swapped.has(one) ? 0 : supportOf(one)));
    const least = Math.min(...supports);
    if (least >= -LEAST_DOUBT) return [...swapped];
    swapped.add(strip[supports.indexOf(least)]);
  }
}
