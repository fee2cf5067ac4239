import { InputError } from "../base/problem.ts";
import { type Rgba, rgbaToHex } from "../pixels/color.ts";
import { PaletteLock } from "../pixels/lock/palette-lock.ts";
import type { RampSlots } from "../pixels/lock/ramp.ts";
import { SKIN } from "../recipe/bare-skin.ts";
import { rampLockFor } from "../recipe/locked-ramps.ts";

/** What a pixel is made of. Frames hold positions in a list of these, and colour is looked up last. */
export interface Material {
  /** `ramp.slot`, a hex literal, `clear` or `ink`. */
  readonly name: string;
  readonly color: Rgba;
  readonly glows: boolean;
}

export const CLEAR = 0;
export const DEFAULT_INK = 1;

const MOST_MATERIALS = 65_535;

/** Hands out a 16-bit index for each material, the first time that it is asked for. */
export class MaterialTable {
  readonly list: Material[];
  private readonly indices = new Map<string, number>();
  private readonly keptIndices = new Map<Rgba, number>();
  private readonly file: string;
  private readonly lock?: PaletteLock;
  private asked?: Set<number>;

  /** @param palette the only colours that materials may have. */
  constructor(ink: Rgba, file: string, palette?: readonly Rgba[]) {
    this.file = file;
    this.lock = palette && PaletteLock.of(palette);
    this.list = [
      { name: "clear", color: 0, glows: false },
      { name: "ink", color: this.lock?.color(ink) ?? ink, glows: false },
    ];
  }

  /** A scope's ramps on the palette, if there is one. */
  lockRamps<Ramp extends { slots: RampSlots }>(ramps: ReadonlyMap<string, Ramp>): ReadonlyMap<string, Ramp> {
    if (!this.lock) return ramps;
    const locked = rampLockFor(this.lock, ramps.get(SKIN)?.slots);
    return new Map([...ramps].map(([name, ramp]) => [name, { ...ramp, slots: locked(name, ramp.slots) }]));
  }

  /** Runs a job, and lists the materials that it asked for, each once, in the order that it first did. */
  tracing<T>(job: () => T): [result: T, materials: number[]] {
    const asked = new Set<number>();
    this.asked = asked;
    const result = job();
    this.asked = undefined;
    return [result, [...asked]];
  }

  indexOf(material: Material): number {
    const index = this.findOrAdd(material);
    this.asked?.add(index);
    return index;
  }

  private findOrAdd(material: Material): number {
    const known = this.indices.get(material.name);
    if (known !== undefined) return known;
    if (this.list.length === MOST_MATERIALS) {
      throw new InputError({ file: this.file, message: `the character has over ${MOST_MATERIALS} colours` });
    }
    this.indices.set(material.name, this.list.length);
    return this.list.push(material) - 1;
  }

  /** One of a mount's colours, which was put on the palette when that was dressed. */
  ofMount({ color, glows }: Pick<Material, "color" | "glows">): number {
    if (color === 0) return CLEAR;
    return glows
      ? this.indexOf({ name: `mount:glow.x${rgbaToHex(color).slice(1)}`, color, glows })
      : this.literal(color);
  }

  /** A colour that belongs to no ramp: a hex literal, or a pixel kept as the artist drew it. */
  literal(color: Rgba): number {
    const known = this.keptIndices.get(color);
    if (known !== undefined && !this.asked) return known;
    // It keeps the name that was written, so that paintings outlive a change of palette.
    const index = this.indexOf({
      name: rgbaToHex(color),
      color: this.lock?.color(color) ?? color,
      glows: false,
    });
    this.keptIndices.set(color, index);
    return index;
  }
}
