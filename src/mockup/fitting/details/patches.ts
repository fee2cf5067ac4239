import { bestOf, cheapest, range } from "../../../base/lists.ts";
import { sum } from "../../../base/statistics.ts";
import type { TomlValue } from "../../../base/toml-text.ts";
import type { RampSlots } from "../../../pixels/lock/ramp.ts";
import { baseOf } from "../../../recipe/retint.ts";
import { hasLabel, labelSetOf } from "../../../template/body-plan.ts";
import { TONE_NAMES, Tone } from "../../../template/tone.ts";
import { wearableRamps } from "../draft/bare-draft.ts";
import { nameRamp, type RecipeDraft, withRule } from "../draft/draft.ts";
import { type DraftPixel, type FitContext, scoreDraft } from "../draft/score-draft.ts";
import { paintOf } from "../target.ts";

/** Parts that are painted alike, and what the colours of the whole and of a patch are called. */
interface PatchedPart {
  readonly part: string;
  readonly whole: string;
  readonly patch: string;
  /** The steps in which a patch's ends are chosen. */
  readonly rings: number;
}

const PATCHED_PARTS: readonly PatchedPart[] = [
  { part: "torso", whole: "top", patch: "trim", rings: 8 },
  { part: "legs", whole: "trousers", patch: "boots", rings: 5 },
  { part: "arms", whole: "sleeves", patch: "cuffs", rings: 5 },
  { part: "feet", whole: "shoes", patch: "shoes", rings: 1 },
  { part: "hands", whole: "gloves", patch: "gloves", rings: 1 },
  { part: "neck", whole: "collar", patch: "collar", rings: 1 },
];
const ONE_SIDED: readonly PatchedPart[] = ["r", "l"].flatMap((side) => [
  { part: `arm_${side}`, whole: "sleeve", patch: "armband", rings: 5 },
  { part: `leg_${side}`, whole: "leg", patch: "legband", rings: 5 },
  { part: `hand_${side}`, whole: "glove", patch: "glove", rings: 1 },
]);

type Arc = readonly [from: number, to: number];

/** A panel down the front, or everything but one. */
const TORSO_ARCS: readonly Arc[] = [15, 30, 45].flatMap((half): Arc[] => [
  [-half, half],
  [half, 360 - half],
]);
const MOST_PATCHES = 16;

interface RingPatch {
  readonly region: PatchedPart;
  readonly first: number;
  readonly last: number;
  readonly arc?: Arc;
  readonly ramp: RampSlots;
  readonly gain: number;
}

export interface PatchOptions {
  /** The least that a patch must gain, in wholly wrong pixels. */
  readonly leastGain: number;
  /** Run on the draft after each patch. */
  readonly refine?: (draft: RecipeDraft) => RecipeDraft;
  /** Degrees by which the front of the mockup's torso may be turned from the body's. */
  readonly slack?: number;
  /** How much each pixel of a patch must gain, where the mockup lies only roughly on the body. */
  readonly doubt?: number;
  /** A ramp that no patch can be of. */
  readonly barred?: RampSlots;
  /** Items that a patch is not to paint over. */
  readonly kept?: readonly string[];
  /** Whether to gain nothing by painting an item in its own colour, which only wipes out its seams. */
  readonly keepsShading?: boolean;
  /** Whether to paint both sides alike, where what differs between them may be something held. */
  readonly isEven?: boolean;
  /** Parts to leave as they are. */
  readonly spared?: readonly string[];
  /** Whether to stop before the rings and panels. */
  readonly wholePartsOnly?: boolean;
}

/** Paints what is still the wrong colour, the largest gain first: whole parts, then rings and panels. */
export function addPatches(start: RecipeDraft, context: FitContext, options: PatchOptions): RecipeDraft {
  const { leastGain, refine = (patched): RecipeDraft => patched, spared = [] } = options;
  const untouchable = labelSetOf(context.body.template.plan, spared);
  // A patch that has been painted once has had its turn, even if something later covered it.
  const tried = new Set<string>();
  const placeOf = ({ region, first, last, arc }: RingPatch): string =>
    arc
      ? `${region.part} ${arc[0] < 0 ? "front" : "sides"}`
      : `${region.part} ${first / region.rings} ${(last + 1) / region.rings}`;
  let draft = start;
  const wholeParts = PATCHED_PARTS.map((region) => ({ ...region, rings: 1 }));
  for (const regions of options.wholePartsOnly
    ? [wholeParts]
    : [wholeParts, [...PATCHED_PARTS, ...(options.isEven ? [] : ONE_SIDED)]]) {
    for (let count = 0; count < MOST_PATCHES; count++) {
      const samples = scoreDraft(draft, context).samples.filter(({ label }) => !hasLabel(untouchable, label));
      const own = wearableRamps(draft);
      const patches = regions.flatMap((region) => patchesOn(region, samples, own, context, options));
      const untried = patches.filter((patch) => !tried.has(placeOf(patch)));
      const best = bestOf(untried, ({ gain }) => gain);
      if (!best || best.gain < leastGain) break;
      tried.add(placeOf(best));
      draft = refine(withPatch(draft, best));
    }
  }
  return draft;
}

/** The best patch in each ramp, for each arc. */
function patchesOn(
  region: PatchedPart,
  samples: readonly DraftPixel[],
  own: readonly RampSlots[],
  { body, costModel }: FitContext,
  { leastGain: penalty, slack = 0, doubt = 0, barred, kept = [], keepsShading }: PatchOptions,
): RingPatch[] {
  const labels = labelSetOf(body.template.plan, [region.part]);
  const onPart = samples.filter(({ label, kind }) => kind !== 0 && hasLabel(labels, label));
  const arcs = region.part === "torso" && region.rings > 1 ? TORSO_ARCS : [];
  const turns = [...new Set([0, slack, -slack])];
  const placings = [
    { arc: undefined, turn: 0 },
    ...arcs.flatMap((arc) => turns.map((turn) => ({ arc, turn }))),
  ];
  return [...new Set([...own, ...costModel.ramps])]
    .filter((ramp) => !barred || baseOf(ramp) !== baseOf(barred))
    .flatMap((ramp) => {
      const paints = TONE_NAMES.map((slot) => paintOf(ramp, slot));
      const gains = onPart.map(({ cost, kind, tone, paint, item = "" }) =>
        kept.includes(item)
          ? -penalty
          : keepsShading && paint.base === baseOf(ramp)
            ? -doubt
            : cost - costModel.costOf(kind, paints[tone]) - (tone === Tone.ink ? 0 : doubt),
      );
      // Each thing that makes the recipe longer or odder has to earn its place.
      const penalties = (own.includes(ramp) ? 0 : penalty / 2) + (ONE_SIDED.includes(region) ? penalty : 0);
      return placings.map(({ arc, turn }): RingPatch => {
        const byRing = new Float64Array(region.rings);
        for (const [index, { along, around }] of onPart.entries()) {
          if (!arc || (around + turn - arc[0] + 720) % 360 <= arc[1] - arc[0])
            byRing[Math.min(region.rings - 1, Math.floor(along * region.rings))] += gains[index];
        }
        const { first, last, gain } = bestRun(byRing);
        return { region, first, last, arc, ramp, gain: gain - penalties - (arc ? penalty / 4 : 0) };
      });
    });
}

/** The consecutive rings that gain most; the longest run, among equals. */
function bestRun(gains: Float64Array): Pick<RingPatch, "first" | "last" | "gain"> {
  const runs = range(0, gains.length - 1).flatMap((first) =>
    range(first, gains.length - 1).map((last) => ({
      first,
      last,
      gain: sum(gains.subarray(first, last + 1)),
    })),
  );
  return cheapest(runs, ({ first, last, gain }) => -gain - 0.01 * (last - first));
}

function withPatch(start: RecipeDraft, { region, first, last, arc, ramp }: RingPatch): RecipeDraft {
  const isWholeLength = first === 0 && last === region.rings - 1;
  const isBelt = region.part === "torso" && !arc && first >= region.rings * 0.6;
  const ringName = isBelt ? "belt" : region.patch;
  const panelName = isWholeLength && arc && arc[0] < -15 ? "shirt" : region.patch;
  const usual = arc ? panelName : isWholeLength ? region.whole : ringName;
  const [draft, color] = nameRamp(start, ramp, [usual, `${region.whole}_trim`]);
  const isUnpainted = draft.wear.length === 0 && !draft.rules.some(({ keys }) => keys.type === "surface");
  if (isWholeLength && !arc && isUnpainted)
    return { ...draft, parts: new Map([...draft.parts, [region.part, color]]) };

  const keys: Record<string, TomlValue> = { type: "surface", part: region.part };
  if (!isWholeLength) keys.along = [first / region.rings, (last + 1) / region.rings];
  if (arc) keys.around = arc;
  return withRule(draft, { keys: { ...keys, color } });
}
