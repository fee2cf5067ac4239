import { remembered } from "../../../base/remembered.ts";
import type { RampSlots } from "../../../pixels/lock/ramp.ts";
import type { Item } from "../../../recipe/model.ts";
import type { Material } from "../../../skin/materials.ts";
import { BARE_RAMPS } from "../draft/bare-draft.ts";
import { type ColorSlot, type CostModel, costUncovered, paintOf, type TargetView } from "../target.ts";
import type { MaterialImage } from "./outfit-renderer.ts";

/** The best colours for some renders, and what is still wrong in them. */
export interface Coloring {
  readonly cost: number;
  /** By ramp (`skin`, `eyes` or `ITEM:SLOT`). A ramp that is best left as it is has no entry. */
  readonly colors: ReadonlyMap<string, RampSlots>;
}

/** What a material costs on each kind of pixel. */
interface MaterialCosts {
  /** Absent for a colour that cannot change. */
  readonly ramp?: string;
  readonly usual: Float32Array;
  /** For each kind, a cost for each choice. */
  readonly byChoice: Float32Array;
}

/** Solves every ramp's colour from the pixels that it covers. */
export class ColorSolver {
  private readonly costModel: CostModel;
  private readonly colorSlots: Map<string, ColorSlot>;
  private readonly byName = new Map<string, MaterialCosts>();
  private readonly bySlot = new Map<string, Float32Array>();
  private readonly uncoveredCosts = new WeakMap<Uint16Array, number>();
  private counts = new Uint16Array(0);

  constructor(costModel: CostModel, items: readonly Item[]) {
    this.costModel = costModel;
    const bare = [...BARE_RAMPS].map(([name, usual]): [string, ColorSlot] => [name, { name, usual }]);
    const ofItems = items.flatMap((item) =>
      [...item.colors].map(([name, { slots }]): [string, ColorSlot] => [
        `${item.name}:${name}`,
        { name, item, usual: slots },
      ]),
    );
    this.colorSlots = new Map([...bare, ...ofItems]);
  }

  solve(
    images: readonly MaterialImage[],
    views: readonly TargetView[],
    materials: readonly Material[],
  ): Coloring {
    const { costModel } = this;
    const choiceCount = costModel.ramps.length;
    const { pairs, silhouette } = this.tally(images, views, materials.length);
    const totals = new Map<string, { usual: number; pixels: number; byChoice: Float32Array }>();
    let cost = silhouette;
    for (const pair of pairs) {
      const count = this.counts[pair];
      const kind = pair % costModel.kindCount;
      const { ramp, usual, byChoice } = this.costsOf(materials[(pair - kind) / costModel.kindCount]);
      this.counts[pair] = 0;
      if (ramp === undefined) {
        cost += count * usual[kind];
        continue;
      }
      const sums = totals.get(ramp) ?? { usual: 0, pixels: 0, byChoice: new Float32Array(choiceCount) };
      totals.set(ramp, sums);
      sums.usual += count * usual[kind];
      sums.pixels += count;
      for (let choice = 0; choice < choiceCount; choice++)
        sums.byChoice[choice] += count * byChoice[kind * choiceCount + choice];
    }

    const colors = new Map<string, RampSlots>();
    for (const [ramp, { usual, pixels, byChoice }] of totals) {
      const slot = this.colorSlots.get(ramp) as ColorSlot;
      let least = usual + costModel.colorPenalty(slot, undefined, pixels);
      for (let choice = 0; choice < choiceCount; choice++) {
        const withChoice = byChoice[choice] + costModel.colorPenalty(slot, choice, pixels);
        if (withChoice >= least) continue;
        least = withChoice;
        colors.set(ramp, costModel.ramps[choice]);
      }
      cost += least;
    }
    return { cost, colors };
  }

  /** Counts how often each material lies on each kind of pixel, and adds up the cost of the pixels that only one side has. */
  private tally(
    images: readonly MaterialImage[],
    views: readonly TargetView[],
    materialCount: number,
  ): { pairs: number[]; silhouette: number } {
    const { kindCount, overhang, uncovered } = this.costModel;
    if (this.counts.length < materialCount * kindCount)
      this.counts = new Uint16Array(2 * materialCount * kindCount);
    const { counts } = this;
    const pairs: number[] = [];
    let silhouette = 0;
    for (const [position, { x, y, width, height, material }] of images.entries()) {
      const view = views[position];
      silhouette += remembered(this.uncoveredCosts, view.kinds, () => costUncovered(view, this.costModel));
      for (let row = 0; row < height; row++) {
        const viewRow = y + row - view.y;
        for (let column = 0; column < width; column++) {
          const shown = material[row * width + column];
          if (shown === 0) continue;
          const viewColumn = x + column - view.x;
          const isInside =
            viewColumn >= 0 && viewColumn < view.width && viewRow >= 0 && viewRow < view.height;
          const kind = isInside ? view.kinds[viewRow * view.width + viewColumn] : 0;
          if (kind === 0) {
            silhouette += overhang;
            continue;
          }
          silhouette -= uncovered[kind];
          if (counts[shown * kindCount + kind]++ === 0) pairs.push(shown * kindCount + kind);
        }
      }
    }
    return { pairs, silhouette };
  }

  private costsOf(material: Material): MaterialCosts {
    return (
      this.byName.get(material.name) ?? remembered(this.byName, material.name, () => this.measure(material))
    );
  }

  private measure({ name, color }: Material): MaterialCosts {
    const { kindCount, costOf, ramps } = this.costModel;
    const [ramp, slot = name] = name.split(".");
    const slots = this.colorSlots.get(ramp)?.usual;
    const paint = slots ? paintOf(slots, slot) : { color, base: color, isInk: name === "ink" };
    const usual = new Float32Array(kindCount).map((_, kind) => (kind === 0 ? 0 : costOf(kind, paint)));
    const byChoice = remembered(this.bySlot, slots ? slot : "base", () => {
      const paints = ramps.map((choice) => paintOf(choice, slots ? slot : "base"));
      return new Float32Array(kindCount * ramps.length).map((_, index) =>
        index < ramps.length ? 0 : costOf(Math.floor(index / ramps.length), paints[index % ramps.length]),
      );
    });
    return { ramp: slots && ramp, usual, byChoice };
  }
}
