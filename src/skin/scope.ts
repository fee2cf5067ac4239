import type { Place, Problem } from "../base/problem.ts";
import { unknownName } from "../base/suggest.ts";
import { HEX_COLOR, hexToRgba, notAColor, OPAQUE_HEX, type Rgba } from "../pixels/color.ts";
import {
  type BodyPlan,
  type LabelSet,
  labelSetOf,
  labelsIn,
  NO_LABEL,
  partNamesOf,
  twinName,
} from "../template/body-plan.ts";
import { TONE_NAMES, Tone } from "../template/tone.ts";
import { unknownPart } from "../template/unknown-part.ts";
import { CLEAR, DEFAULT_INK, type MaterialTable } from "./materials.ts";

/** Indexed by tone: the material that a pixel of that tone takes. */
export type Brush = Uint16Array;

/** What a legend character or a piece of gear is drawn in. */
export interface GearColor {
  readonly brush: Brush;
  /** What outlines it. */
  readonly ink: number;
  /** A bare ramp, which gear shades by the shape of its grid. */
  readonly isLit: boolean;
  /** The ramp that it is a slot of, or else the colour as written. */
  readonly ramp: string;
}

/** A ramp as a scope's rules see it. */
export interface ScopedRamp {
  /** What its materials are named after. */
  readonly name: string;
  readonly slots: ReadonlyMap<string, Rgba>;
  readonly glows: boolean;
  /** For an item's colour slot: the recipe's ramp that it was given. */
  readonly from?: string;
}

/** For each tone, the slots tried in order. */
const SLOTS_BY_TONE: Record<(typeof TONE_NAMES)[number], readonly string[]> = {
  none: ["base"],
  base: ["base"],
  shade: ["shade", "base"],
  light: ["light", "shade", "base"],
  blush: ["blush", "light", "base"],
  ink: ["ink"],
  highlight: ["highlight", "base"],
};

/**
 * Written as a slot, these follow the tone a step up or down the ramp, so that a fold or a pattern keeps the
 * shading of what it lies on. For each tone, the slots tried before its usual ones.
 */
const STEPPED_SLOTS = new Map<string, Partial<typeof SLOTS_BY_TONE>>([
  [
    "lighter",
    { none: ["highlight"], base: ["highlight"], shade: ["base"], light: ["base"], blush: ["base"] },
  ],
  ["dimmer", { none: ["light"], base: ["light"], shade: ["deep"], light: ["shade"], highlight: ["base"] }],
  ["darker", { none: ["shade"], base: ["shade"], shade: ["deep"], light: ["shade"], highlight: ["base"] }],
]);

export interface ScopeSetup {
  readonly plan: BodyPlan;
  readonly ramps: ReadonlyMap<string, ScopedRamp>;
  readonly materials: MaterialTable;
  readonly errors: Problem[];
  /** For an item worn on the other side than it was written for: right and left change places. */
  readonly isMirrored?: boolean;
}

/**
 * Turns the names in a recipe into materials and labels. An unknown name is reported and gets a harmless
 * value, so that compiling goes on and finds the other errors too.
 */
export class Scope {
  readonly plan: BodyPlan;
  readonly materials: MaterialTable;
  readonly isMirrored: boolean;
  readonly ramps: ReadonlyMap<string, ScopedRamp>;
  private readonly errors: Problem[];

  constructor({ plan, ramps, materials, errors, isMirrored = false }: ScopeSetup) {
    this.isMirrored = isMirrored;
    this.plan = plan;
    this.ramps = materials.lockRamps(ramps);
    this.materials = materials;
    this.errors = errors;
  }

  report(place: Place, message: string): void {
    this.errors.push({ ...place, message });
  }

  /** @param allowNone whether `none`, the background, may be named. */
  parts(expression: string, place: Place, allowNone = false): LabelSet {
    const known = [...partNamesOf(this.plan), ...(allowNone ? ["none"] : [])];
    const names = expression.split("+");
    for (const name of names.filter((other) => !known.includes(other))) {
      const hasSpaces = known.includes(name.trim());
      this.report(place, hasSpaces ? `write \`${expression}\` without spaces` : unknownPart(name, this.plan));
    }
    const sided = names.map((name) => this.sided(name));
    return labelSetOf(this.plan, sided) | (names.includes("none") ? 1 << NO_LABEL : 0);
  }

  /** A part's or anchor's name, on the side where it is worn. */
  sided(name: string): string {
    return this.isMirrored ? twinName(name) : name;
  }

  /** The parts of an expression one by one, in the order written. */
  eachPart(expression: string): LabelSet[] {
    const labels = expression
      .split("+")
      .flatMap((name) => labelsIn(labelSetOf(this.plan, [this.sided(name)])));
    return [...new Set(labels)].map((label) => 1 << label);
  }

  /** Any colour reference. A ramp without an `ink` slot gives ink pixels the default ink. */
  brush(reference: string, place: Place): Brush {
    const brush = new Uint16Array(TONE_NAMES.length);
    if (reference === "clear") return brush.fill(CLEAR);
    if (reference.startsWith("#")) return brush.fill(this.literal(reference, place));

    const [name, ...slotPieces] = reference.split(".");
    const ramp = this.ramp(name, place);
    if (!ramp) return brush.fill(DEFAULT_INK);
    const named = slotPieces.join(".");
    const stepped = ramp.slots.has(named) ? undefined : STEPPED_SLOTS.get(named);
    if (slotPieces.length > 0 && !stepped) return brush.fill(this.slot(ramp, named, place));
    if (!ramp.slots.has("base"))
      this.report(place, `the ramp \`${name}\` needs a \`base\` slot to follow tones`);
    return brush.map((_, tone) => {
      const candidates = [...(stepped?.[TONE_NAMES[tone]] ?? []), ...SLOTS_BY_TONE[TONE_NAMES[tone]]];
      const slot = candidates.find((candidate) => ramp.slots.has(candidate));
      return slot === undefined ? DEFAULT_INK : this.slot(ramp, slot, place);
    });
  }

  /** For paint that is laid over a part: where the ramp has no ink, ink pixels take its shade. */
  paintBrush(reference: string, place: Place): Brush {
    const brush = this.brush(reference, place);
    if (brush[Tone.ink] === DEFAULT_INK) brush[Tone.ink] = brush[Tone.shade];
    return brush;
  }

  gearColor(reference: string, place: Place): GearColor {
    return {
      brush: this.brush(reference, place),
      ink: this.inkOf(reference, place),
      isLit: followsTone(reference),
      ramp: reference.split(".")[0],
    };
  }

  /** A reference at the base tone, where there must be a colour. */
  material(reference: string, place: Place): number {
    if (reference === "clear")
      this.report(place, "`clear` only works in paint rules and legends; give a colour");
    return this.brush(reference, place)[Tone.base];
  }

  /** What outlines a colour: its ramp's own ink, unless the ramp has none or glows. */
  inkOf(reference: string, place: Place): number {
    const ramp = this.ramps.get(reference.split(".")[0]);
    return ramp?.slots.has("ink") && !ramp.glows ? this.slot(ramp, "ink", place) : DEFAULT_INK;
  }

  /** A ramp's shade, or the colour itself where it names no ramp. */
  shadeOf(reference: string, place: Place): number {
    return this.brush(reference.split(".")[0], place)[Tone.shade];
  }

  ramp(name: string, place: Place): ScopedRamp | undefined {
    const ramp = this.ramps.get(name);
    if (ramp) return ramp;
    const lacksHash = HEX_COLOR.test(`#${name}`) && name.length === 6;
    this.report(
      place,
      lacksHash ? `a colour starts with #, as in "#${name}"` : unknownName("ramp", name, this.ramps.keys()),
    );
    return undefined;
  }

  private slot(ramp: ScopedRamp, slot: string, place: Place): number {
    const color = ramp.slots.get(slot);
    if (color !== undefined)
      return this.materials.indexOf({ name: `${ramp.name}.${slot}`, color, glows: ramp.glows });
    this.report(place, `in the ramp \`${ramp.name}\`: ${unknownName("slot", slot, ramp.slots.keys())}`);
    return DEFAULT_INK;
  }

  private literal(hex: string, place: Place): number {
    if (OPAQUE_HEX.test(hex)) return this.materials.literal(hexToRgba(hex));
    this.report(place, notAColor(hex));
    return DEFAULT_INK;
  }
}

/** Whether a reference is a bare ramp, which follows each pixel's tone. */
export function followsTone(reference: string): boolean {
  return reference !== "clear" && !reference.startsWith("#") && !reference.includes(".");
}
