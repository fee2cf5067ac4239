import { cheapest } from "../../base/lists.ts";
import { remembered } from "../../base/remembered.ts";
import { type Rgba, withAlpha } from "../color.ts";
import type { Image } from "../image.ts";
import { oklabDistance } from "../oklab.ts";
import { TOLD_APART } from "./ramp.ts";
import { type PaletteEntry, type Swatches, swatchOf } from "./swatches.ts";

/** How often a colour is used, and how many pixels of each other colour it touches. */
export interface ColorContacts {
  pixels: number;
  readonly touching: Map<Rgba, number>;
}

const STAND_INS = 6;
const ROUNDS = 4;
/** How much an edge's contrast counts, beside the colours on either side of it. */
const CONTRAST = 0.6;
const LOST_EDGE = 0.012;

/** The use of each colour in some pictures. Alpha is ignored. */
export function colorUses(pictures: readonly Image[]): Map<Rgba, ColorContacts> {
  const uses = new Map<Rgba, ColorContacts>();
  const useOf = (color: Rgba): ColorContacts =>
    remembered(uses, color, () => ({ pixels: 0, touching: new Map() }));
  const touch = (one: Rgba, other: Rgba): void => {
    const { touching } = useOf(one);
    touching.set(other, (touching.get(other) ?? 0) + 1);
  };
  for (const { pixels, width } of pictures) {
    const solid = pixels.map((color) => color && withAlpha(color, 255));
    for (const [index, color] of solid.entries()) {
      if (color === 0) continue;
      useOf(color).pixels++;
      for (const other of [(index + 1) % width === 0 ? 0 : solid[index + 1], solid[index + width]]) {
        if (!other || other === color) continue;
        touch(color, other);
        touch(other, color);
      }
    }
  }
  return uses;
}

/**
 * Moves the colours of finished pictures onto a palette. They have no ramps to go by, so what is kept is the
 * contrast between colours that touch: each in turn takes the stand-in that suits its neighbours best.
 */
export function lockTogether(swatches: Swatches, pictures: readonly Image[]): Map<Rgba, Rgba> {
  const uses = [...colorUses(pictures)].sort(([a, one], [b, other]) => one.pixels - other.pixels || a - b);
  const states = new Map(
    uses.map(([color, use]) => {
      const wanted = swatchOf(color);
      const standIns = swatches.standIns(wanted, STAND_INS);
      return [color, { ...use, wanted, aim: swatches.aimFor(wanted), standIns, found: standIns[0] }];
    }),
  );

  for (let round = 0; round < ROUNDS; round++) {
    for (const state of states.values()) {
      const costOf = (found: PaletteEntry): number => {
        let cost = state.pixels * swatches.cost(state.aim, found);
        for (const [color, length] of state.touching) {
          const other = states.get(color) ?? state;
          const step = state.aim.l - other.aim.l;
          const kept = found.l - other.found.l;
          const isEdge = oklabDistance(state.wanted, other.wanted) > 1.5 * TOLD_APART;
          const isLost = isEdge && (found === other.found || step * kept < 0);
          cost += length * (CONTRAST * (step - kept) ** 2 + (isLost ? LOST_EDGE : 0));
        }
        return cost;
      };
      state.found = cheapest(state.standIns, costOf);
    }
  }
  return new Map([...states].map(([color, { found }]) => [color, found.color]));
}
