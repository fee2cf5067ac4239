import { remembered } from "../base/remembered.ts";
import type { Rgba } from "../pixels/color.ts";
import type { Character } from "../skin/character.ts";
import type { Painter } from "../skin/painters.ts";
import { distinctFramesOf } from "../template/steps.ts";

/** A palette of the colours that are met while drawing, each once and in that order. Transparency is the first. */
export class ShownPalette {
  /** Indexed as the candidates are: a position in `colors`, or −1 for one that has not been met. */
  readonly positions: Int32Array;
  private readonly candidates: ArrayLike<Rgba>;
  private readonly met = new Map<Rgba, number>([[0, 0]]);

  constructor(candidates: ArrayLike<Rgba>) {
    this.candidates = candidates;
    this.positions = new Int32Array(candidates.length).fill(-1);
  }

  get colors(): Uint32Array {
    return Uint32Array.from(this.met.keys());
  }

  /** Returns the candidate's position. */
  add(candidate: number): number {
    const { positions, met } = this;
    if (positions[candidate] < 0)
      positions[candidate] = remembered(met, this.candidates[candidate], () => met.size);
    return positions[candidate];
  }
}

/** Indexed by material: 1 if any frame has it. */
export function materialsShownBy(character: Character): Uint8Array {
  const isShown = new Uint8Array(character.materials.length);
  for (const { material } of distinctFramesOf(character))
    for (let index = 0; index < material.length; index++) isShown[material[index]] = 1;
  return isShown;
}

/** The colours of a character's frames, in the order of its materials, which keeps each ramp together. */
export function colorsShownBy(character: Character): Rgba[] {
  const isShown = materialsShownBy(character);
  return [
    ...new Set([0, ...character.materials.flatMap(({ color }, number) => (isShown[number] ? color : []))]),
  ];
}

/** Those of some painters that were the last to set a pixel of a character's frames. */
export function paintersSeen(character: Character, isWanted: (painter: Painter) => boolean): Painter[] {
  const { painters } = character;
  const isSeen = new Uint8Array(painters.length);
  const wanted = [...painters.keys()].filter((number) => isWanted(painters[number]));
  for (const { painter } of distinctFramesOf(character)) {
    if (wanted.every((number) => isSeen[number])) break;
    for (let index = 0; index < painter.length; index++) isSeen[painter[index]] = 1;
  }
  return wanted.filter((number) => isSeen[number]).map((number) => painters[number]);
}
