import { cheapest, cheapestFirst } from "../../../base/lists.ts";
import { sum } from "../../../base/statistics.ts";
import { movedBy } from "../../../pixels/geometry.ts";
import type { Item } from "../../../recipe/model.ts";
import { FEATURES, SLOTS, type Slot } from "../../../recipe/slots.ts";
import { yawOf } from "../../../template/facing.ts";
import type { StandingBody } from "../body.ts";
import type { CostModel, TargetView } from "../target.ts";
import { type Coloring, ColorSolver } from "./color-solver.ts";
import { type Garment, garmentsOf, isImplied, putOn, takeOff } from "./garments.ts";
import { bodyHolding, rendererFor } from "./outfit-renderer.ts";

/** An outfit on a body, in its best colours, against the views as they are placed. */
export interface ScoredOutfit extends Coloring {
  readonly body: StandingBody;
  readonly outfit: readonly Garment[];
  readonly views: readonly TargetView[];
}

interface SweepOptions {
  /** An item that is not to be tried. */
  readonly barred?: Item;
  /** Whether to try only what did well before. Each new body compiles and draws afresh all that is tried on it. */
  readonly isQuick?: boolean;
}

export const QUICKLY: SweepOptions = { isQuick: true };

/** What covers most is chosen first, so that nothing small is worn only to stand in for it. */
export const FIRST_SLOTS: readonly Slot[] = [
  "head",
  "hair",
  "headwear",
  "top",
  "bottom",
  "footwear",
  "back",
  "coat",
];
/** Eyes, a nose and the like are a few pixels, which tell nothing until all else is in place. */
export const FINE_SLOTS: readonly Slot[] = FEATURES.filter((slot) => slot !== "head");
export const LATER_SLOTS = SLOTS.filter((slot) => !FIRST_SLOTS.includes(slot) && !FINE_SLOTS.includes(slot));
const SLOT_ORDER: readonly Slot[] = [...FIRST_SLOTS, ...LATER_SLOTS];
const SHORTLIST = 2;
/** A quick sweep tries only this many of a slot's garments. */
const CONTENDERS = 7;
/** An outfit that costs at most this many times the best is worth improving. */
const PROMISING = 1.3;
const SHIFTS = [0, -1, 1, -2, 2].flatMap((x) => [0, -1, 1].map((y) => ({ x, y })));

/** A greedy search of the wardrobe, slot by slot. */
export class OutfitSearch {
  private readonly costModel: CostModel;
  private readonly solver: ColorSolver;
  private readonly garments: readonly Garment[];
  private readonly items: readonly Item[];
  /** The garments that did best when each slot was last swept in full. */
  private readonly contenders = new Map<Slot, readonly Garment[]>();

  constructor(costModel: CostModel, items: readonly Item[]) {
    this.costModel = costModel;
    this.items = items;
    this.solver = new ColorSolver(costModel, items);
    this.garments = garmentsOf(items);
  }

  /** @param share of the mockup's views that these are. */
  try(
    standing: StandingBody,
    outfit: readonly Garment[],
    views: readonly TargetView[],
    share = 1,
  ): ScoredOutfit {
    const body = bodyHolding(standing, outfit);
    const renderer = rendererFor(body, this.items);
    const images = renderer.dress(outfit, views);
    const { cost, colors } = this.solver.solve(images, views, renderer.materials);
    const chosen = outfit.map(({ item }) => item).filter((item) => !isImplied(item, outfit));
    const penalties = sum(chosen.map((item) => this.costModel.itemPenalty(item)));
    return {
      body,
      outfit,
      views,
      colors,
      cost: cost + (penalties + (this.costModel.outfitPenalty?.(chosen) ?? 0)) * share,
    };
  }

  /** Gives each slot in turn its best item, or none. */
  sweep(start: ScoredOutfit, slots = SLOT_ORDER, { barred, isQuick }: SweepOptions = {}): ScoredOutfit {
    let best = start;
    for (const slot of slots) {
      const { body, outfit, views } = best;
      const known = isQuick ? this.contenders.get(slot) : undefined;
      const options = (known ?? this.garments).filter(
        ({ item }) => item.slot === slot && item !== barred && this.costModel.itemPenalty(item) < Infinity,
      );
      const worn = outfit.filter(({ item }) => item.slot === slot);
      const outfits = [
        ...worn.map((garment) => takeOff(outfit, garment)),
        ...options
          .filter((garment) => !outfit.includes(garment))
          .map((garment) => putOn(outfit, garment, this.garments)),
      ];
      const ranked = this.ranked(body, outfits, views);
      if (!known) {
        const added = ranked.flatMap((other) => other.filter((garment) => garment.item.slot === slot));
        this.contenders.set(slot, [...new Set([...worn, ...added])].slice(0, CONTENDERS));
      }
      const trials = ranked.slice(0, SHORTLIST).map((other) => this.try(body, other, views));
      best = cheapest([best, ...trials], ({ cost }) => cost);
    }
    return best;
  }

  /** Sweeps until nothing changes. */
  settle(start: ScoredOutfit, options?: SweepOptions): ScoredOutfit {
    const next = this.sweep(start, SLOT_ORDER, options);
    return next === start ? start : this.settle(next, options);
  }

  /** Takes each item off and dresses again without it, since one wrong item can stand in for two right ones. */
  reconsider(start: ScoredOutfit): ScoredOutfit {
    let best = start;
    for (const garment of start.outfit) {
      if (!best.outfit.includes(garment) || FINE_SLOTS.includes(garment.item.slot)) continue;
      const outfit = takeOff(best.outfit, garment);
      const slots = slotsNear(garment.item.slot);
      const without = this.sweep(this.try(best.body, outfit, best.views), slots, { barred: garment.item });
      const isPromising = without.outfit !== outfit && without.cost < best.cost * PROMISING;
      const again = isPromising ? this.sweep(without, slots) : without;
      if (again.cost < best.cost) best = again;
    }
    return best;
  }

  /** Moves each view to where it best matches the figure. */
  align(trial: ScoredOutfit): ScoredOutfit {
    const renderer = rendererFor(trial.body, this.items);
    const images = renderer.dress(trial.outfit, trial.views);
    const views = trial.views.map((view, position) =>
      cheapest(
        SHIFTS.map((shift) => movedBy(view, shift)),
        (moved) => this.solver.solve([images[position]], [moved], renderer.materials).cost,
      ),
    );
    const aligned = this.try(trial.body, trial.outfit, views);
    return aligned.cost < trial.cost ? aligned : trial;
  }

  /** The best first. Of many views, one from the front and one from behind tell most of what all would. */
  private ranked(
    body: StandingBody,
    outfits: readonly (readonly Garment[])[],
    views: readonly TargetView[],
  ): readonly (readonly Garment[])[] {
    if (outfits.length <= SHORTLIST) return outfits;
    const rear = cheapest(views.slice(1), ({ facing }) => Math.abs(yawOf(facing) - 150));
    const few = views.length <= 3 ? views : [views[0], rear];
    return cheapestFirst(outfits, (outfit) => this.try(body, outfit, few, few.length / views.length).cost);
  }
}

export const HEAD_SLOTS: readonly Slot[] = ["hair", "headwear", "facial_hair", "face", "mask", ...FEATURES];

function slotsNear(slot: Slot): Slot[] {
  return SLOT_ORDER.filter((other) => HEAD_SLOTS.includes(other) === HEAD_SLOTS.includes(slot));
}
