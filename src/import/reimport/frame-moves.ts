import { groupBy, range } from "../../base/lists.ts";
import { remembered } from "../../base/remembered.ts";
import type { Zlib } from "../../codecs/zlib.ts";
import type { Image } from "../../pixels/image.ts";
import type { ManifestAnimation } from "../../template/manifest.ts";
import { cellCount } from "../../template/source-sheet.ts";
import { cellOf, isDrawn, type SourceSheet } from "../source/source.ts";
import { stripsOf } from "../source/strips.ts";
import { fingerprintPixels } from "./fingerprint.ts";
import { pairInOrder } from "./pair-in-order.ts";
import { type Fingerprints, pixelsOfFingerprint } from "./record.ts";

/** A source as one import found it. */
export interface SourceSnapshot {
  readonly animations: readonly ManifestAnimation[];
  readonly drawings: Fingerprints;
  /** An earlier one's picture may be lost. */
  readonly sheet?: SourceSheet;
}

/** In longer strips, redrawn frames are paired by their order alone. */
const MOST_COMPARED = 100;

/** Where the frames of one import are in the next, which may have added, removed, moved and redrawn some. */
export class FrameMoves {
  private readonly before: SourceSnapshot;
  private readonly after: Required<SourceSnapshot>;
  private readonly zlib: Zlib;
  private readonly moves = new Map<number, number>();
  private readonly taken = new Set<number>();

  /** @param before undefined if nothing is known of it, and then every frame stays where it is. */
  constructor(before: SourceSnapshot | undefined, after: Required<SourceSnapshot>, zlib: Zlib) {
    this.before = before ?? { animations: [], drawings: {} };
    this.after = after;
    this.zlib = zlib;
    const [was, is] = [this.before.drawings, after.drawings];
    const [oldStrips, newStrips] = [this.before, after].map(cellsByStrip);
    const strips = [...oldStrips].map(([name, cells]) => [cells, newStrips.get(name) ?? []]);
    const [oldCells, newCells] = [was, is].map((drawings) => Object.keys(drawings).map(Number));

    // The surest evidence comes first, since a sheet has many copies of a standing frame.
    for (const [old, fresh] of strips) this.add(pairInOrder(old, fresh, (a, b) => Number(was[a] === is[b])));
    for (const [old, fresh] of [...strips, [oldCells, newCells]]) this.addAlike(old, fresh, String);
    this.addAlike(oldCells, newCells, pixelsOfFingerprint);
    for (const [old, fresh] of strips) this.addRedrawn(old, fresh);
  }

  /** A frame's number now, even if it has been redrawn. Undefined if it is gone. */
  follow(number: number): number | undefined {
    return number in this.before.drawings ? this.moves.get(number) : this.followUnimported(number);
  }

  /**
   * The cells that edits of some frames' pixels belong to now, no two the same. Undefined for one that has none.
   * @param isShared the first frame with a drawing speaks for its copies, as with label files.
   */
  homesOf(numbers: readonly number[], isShared = false): (number | undefined)[] {
    const { drawings } = this.before;
    const copyOf = (number: number): number | undefined => firstWith(this.after.drawings, drawings[number]);
    const isOnlyEdit = (number: number): boolean =>
      isShared && numbers.filter((other) => drawings[other] === drawings[number]).length === 1;
    const choices: ((number: number) => number | undefined)[] = [
      (number) =>
        isOnlyEdit(number) && firstWith(drawings, drawings[number]) === number ? copyOf(number) : undefined,
      (number) => (this.isRedrawn(number, this.follow(number) ?? number) ? undefined : this.follow(number)),
      // A copy of the very drawing is better than the frame that has been redrawn.
      copyOf,
      (number) => this.follow(number),
      (number) => (this.isLeftInPlace(number) ? number : undefined),
    ];
    const homes: (number | undefined)[] = numbers.map(() => undefined);
    for (const choose of choices) {
      for (const [index, number] of numbers.entries()) {
        const home = homes[index] ?? choose(number);
        if (!homes.includes(home)) homes[index] = home;
      }
    }
    return homes;
  }

  isRedrawn(number: number, home: number): boolean {
    const [was, is] = [this.before.drawings[number], this.after.drawings[home]];
    return was !== undefined && is !== undefined && was !== is;
  }

  private add(pairs: readonly (readonly [number, number])[]): void {
    for (const [old, fresh] of pairs) {
      if (this.moves.has(old) || this.taken.has(fresh)) continue;
      this.moves.set(old, fresh);
      this.taken.add(fresh);
    }
  }

  private addAlike(old: readonly number[], fresh: readonly number[], keyOf: (print: string) => string): void {
    const free = fresh.filter((number) => !this.taken.has(number));
    const byKey = groupBy(free, (number) => keyOf(this.after.drawings[number]));
    for (const number of old.filter((other) => !this.moves.has(other))) {
      const alike = byKey.get(keyOf(this.before.drawings[number]))?.shift();
      if (alike !== undefined) this.add([[number, alike]]);
    }
  }

  /** Between the frames that are accounted for, the rest pair up in order, and by likeness where there is a choice. */
  private addRedrawn(all: readonly number[], fresh: readonly number[]): void {
    const old = all.filter((number) => this.moves.has(number) || !this.isLeftInPlace(number));
    const sheet = Math.max(old.length, fresh.length) <= MOST_COMPARED ? this.before.sheet : undefined;
    const [oldCells, newCells] = [new Map<number, Image>(), new Map<number, Image>()];
    const scoreOf = (a: number, b: number): number => {
      if (this.moves.has(a) || this.taken.has(b)) return this.moves.get(a) === b ? 2 * old.length : 0;
      if (!sheet) return 1;
      const was = remembered(oldCells, a, () => cellOf(sheet, a));
      const is = remembered(newCells, b, () => cellOf(this.after.sheet, b));
      return 1 + likeness(was, is) / old.length;
    };
    this.add(pairInOrder(old, fresh, scoreOf));
  }

  /** Whether a drawing is still in the picture, though the layout no longer takes it. */
  private isLeftInPlace(number: number): boolean {
    const print = fingerprintPixels(cellOf(this.after.sheet, number).pixels, this.zlib);
    return !(number in this.after.drawings) && print === pixelsOfFingerprint(this.before.drawings[number]);
  }

  /** A person may use a cell that the layout leaves out. */
  private followUnimported(number: number): number {
    const cell = this.before.sheet && cellOf(this.before.sheet, number);
    if (!cell || !isDrawn(cell)) return number;
    const { sheet } = this.after;
    const { columns, rows } = cellCount(sheet.picture, sheet.grid);
    const places = [number, ...range(0, columns * rows - 1)];
    return places.find((other) => likeness(cell, cellOf(sheet, other)) === 1) ?? number;
  }
}

function cellsByStrip({ animations, drawings }: SourceSnapshot): Map<string, number[]> {
  return new Map(
    animations.flatMap((animation) =>
      stripsOf(animation).map(([direction, { frames }]): [string, number[]] => [
        `${animation.name}/${direction}`,
        [...new Set(frames)].filter((number) => number in drawings),
      ]),
    ),
  );
}

function firstWith(drawings: Fingerprints, print: string | undefined): number | undefined {
  const first = Object.keys(drawings).find((number) => drawings[number] === print);
  return first === undefined ? undefined : Number(first);
}

/** From 0 to 1. Half of it is the outline's, so that a recoloured frame is still like itself. */
function likeness(first: Image, second: Image): number {
  if (first.width !== second.width || first.height !== second.height) return 0;
  let points = 0;
  for (let index = 0; index < first.pixels.length; index++) {
    const [a, b] = [first.pixels[index], second.pixels[index]];
    points += Number(a === b) + Number((a === 0) === (b === 0));
  }
  return points / (2 * first.pixels.length);
}
