import { remembered } from "../../../input/remembered.ts";
import type { Item } from "../../../recipe/model.ts";
import type { Material } from "../../../skin/materials.ts";
import { BARE_RAMPS } from "../bare-draft.ts";
import type { Slots } from "../draft.ts";
import { type ColorSlot, costUncovered, type Judge, paintOf, type TargetView } from "../target.ts";
import type { Look } from "./fitting-room.ts";

/** The best colours for some looks, and what is still wrong in them. */
export interface Dyeing {
  readonly cost: number;
  /** By ramp (`skin`, `eyes` or `ITEM:SLOT`). A ramp that is best left as it is has no entry. */
  readonly dyes: ReadonlyMap<string, Slots>;
}

/** What a material costs on each kind of pixel. */
interface Prices {
  /** Absent for a colour that cannot change. */
  readonly ramp?: string;
  readonly usual: Float32Array;
  /** For each kind, a cost for each dye. */
  readonly dyed: Float32Array;
}

/** Solves every ramp's colour from the pixels that it covers. */
export class Dyer {
  private readonly judge: Judge;
  private readonly colorSlots: Map<string, ColorSlot>;
  private readonly byName = new Map<string, Prices>();
  private readonly bySlot = new Map<string, Float32Array>();
  private readonly uncoveredCosts = new WeakMap<Uint16Array, number>();
  private counts = new Uint16Array(0);

  constructor(judge: Judge, items: readonly Item[]) {
    this.judge = judge;
    const bare = [...BARE_RAMPS].map(([name, usual]): [string, ColorSlot] => [name, { name, usual }]);
    const ofItems = items.flatMap((item) =>
      [...item.colors].map(([name, { slots }]): [string, ColorSlot] => [
        `${item.name}:${name}`,
        { name, item, usual: slots },
      ]),
    );
    this.colorSlots = new Map([...bare, ...ofItems]);
  }

  solve(looks: readonly Look[], views: readonly TargetView[], materials: readonly Material[]): Dyeing {
    const { judge } = this;
    const dyeCount = judge.dyes.length;
    const { pairs, silhouette } = this.tally(looks, views, materials.length);
    const ramps = new Map<string, { usual: number; pixels: number; dyed: Float32Array }>();
    let cost = silhouette;
    for (const pair of pairs) {
      const count = this.counts[pair];
      const kind = pair % judge.kindCount;
      const { ramp, usual, dyed } = this.pricesOf(materials[(pair - kind) / judge.kindCount]);
      this.counts[pair] = 0;
      if (ramp === undefined) {
        cost += count * usual[kind];
        continue;
      }
      const sums = ramps.get(ramp) ?? { usual: 0, pixels: 0, dyed: new Float32Array(dyeCount) };
      ramps.set(ramp, sums);
      sums.usual += count * usual[kind];
      sums.pixels += count;
      for (let dye = 0; dye < dyeCount; dye++) sums.dyed[dye] += count * dyed[kind * dyeCount + dye];
    }

    const dyes = new Map<string, Slots>();
    for (const [ramp, { usual, pixels, dyed }] of ramps) {
      const slot = this.colorSlots.get(ramp) as ColorSlot;
      let least = usual + judge.dyeToll(slot, undefined, pixels);
      for (let dye = 0; dye < dyeCount; dye++) {
        const withDye = dyed[dye] + judge.dyeToll(slot, dye, pixels);
        if (withDye >= least) continue;
        least = withDye;
        dyes.set(ramp, judge.dyes[dye]);
      }
      cost += least;
    }
    return { cost, dyes };
  }

  /** Counts how often each material lies on each kind of pixel, and prices the pixels that only one side has. */
  private tally(
    looks: readonly Look[],
    views: readonly TargetView[],
    materialCount: number,
  ): { pairs: number[]; silhouette: number } {
    const { kindCount, overhang, uncovered } = this.judge;
    if (this.counts.length < materialCount * kindCount)
      this.counts = new Uint16Array(2 * materialCount * kindCount);
    const { counts } = this;
    const pairs: number[] = [];
    let silhouette = 0;
    for (const [position, { x, y, width, height, material }] of looks.entries()) {
      const view = views[position];
      silhouette += remembered(this.uncoveredCosts, view.kinds, () => costUncovered(view, this.judge));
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

  private pricesOf(material: Material): Prices {
    return (
      this.byName.get(material.name) ?? remembered(this.byName, material.name, () => this.price(material))
    );
  }

  private price({ name, color }: Material): Prices {
    const { kindCount, costOf, dyes } = this.judge;
    const [ramp, slot = name] = name.split(".");
    const slots = this.colorSlots.get(ramp)?.usual;
    const paint = slots ? paintOf(slots, slot) : { color, base: color, isInk: name === "ink" };
    const usual = new Float32Array(kindCount).map((_, kind) => (kind === 0 ? 0 : costOf(kind, paint)));
    const dyed = remembered(this.bySlot, slots ? slot : "base", () => {
      const paints = dyes.map((dye) => paintOf(dye, slots ? slot : "base"));
      return new Float32Array(kindCount * dyes.length).map((_, index) =>
        index < dyes.length ? 0 : costOf(Math.floor(index / dyes.length), paints[index % dyes.length]),
      );
    });
    return { ramp: slots && ramp, usual, dyed };
  }
}
