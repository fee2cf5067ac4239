import { remembered } from "../../base/remembered.ts";
import type { Item } from "../../recipe/model.ts";
import type { Frame, Template } from "../../template/model.ts";
import { type ItemDrawing, ItemPixels, materialIn, WORDS, withMaterial } from "./pixels.ts";

/**
 * An item is drawn on the bare figure alone, in materials and not in colours. So what it drew for one character
 * serves the next who wears it on that template, whatever their colours and their other clothes.
 */

/** For each template. Past this, the items that have gone longest unworn are forgotten. */
let mostBytes = 32 * 1024 * 1024;
/** What a drawing takes beside its pixels. */
const DRAWING_BYTES = 160;

export function limitItemCache(bytes: number): void {
  mostBytes = bytes;
}

/** One item's drawings, made under one set of conditions. Their materials are positions in a list of roles. */
class CacheEntry {
  readonly pixels = new ItemPixels();
  readonly pages = new Map<string, Map<Frame, ItemDrawing>>();
  drawings = 0;
  outfits = 0;

  get bytes(): number {
    return this.pixels.words.byteLength + this.drawings * DRAWING_BYTES;
  }
}

const caches = new WeakMap<Template, Map<string, CacheEntry>>();
const itemNumbers = new WeakMap<Item, number>();
let itemsSeen = 0;

/** A cache entry as one outfit uses it. */
export class ItemCache {
  /** Indexed by role: this outfit's material. */
  readonly materials: Uint16Array;
  private readonly roles: Int32Array;
  private readonly entry: CacheEntry;

  /**
   * @param conditions all else that the item's drawing depends on.
   * @param materials those that the bare figure and the item were compiled with, in a fixed order.
   */
  constructor(template: Template, item: Item, conditions: string, materials: readonly number[]) {
    this.materials = Uint16Array.from(materials);
    this.roles = new Int32Array(materials.reduce((most, material) => Math.max(most, material)) + 1).fill(-1);
    for (const [role, material] of materials.entries()) this.roles[material] = role;
    const number = remembered(itemNumbers, item, () => itemsSeen++);
    this.entry = entryIn(
      remembered(caches, template, () => new Map()),
      `${number} ${conditions}`,
    );
    this.entry.outfits++;
  }

  /** Keeps drawings from the first, for a caller that will ask for each of them many times. */
  expectReuse(): void {
    this.entry.outfits++;
  }

  /** The drawings made with one selection of the item's rules, one sway and one size of canvas. */
  page(key: string): Map<Frame, ItemDrawing> {
    return remembered(this.entry.pages, key, () => new Map());
  }

  /** Keeps a copy of a drawing, unless it holds a material that has no role. */
  keep(page: Map<Frame, ItemDrawing>, frame: Frame, drawing: ItemDrawing): void {
    const { entry, roles } = this;
    // Keeping costs a tenth of drawing, which is wasted on a program that dresses one character and ends.
    if (entry.outfits === 1 || entry.bytes > mostBytes) return;
    const { list, start, end } = drawing;
    const { pixels } = entry;
    pixels.reserve(end - start);
    const [from, to] = [list.words, pixels.words];
    let length = pixels.length;
    for (let at = start; at < end; at += WORDS, length += WORDS) {
      const material = materialIn(from[at + 1]);
      if (material >= roles.length || roles[material] < 0) return;
      to[length] = from[at];
      to[length + 1] = withMaterial(from[at + 1], roles[material]);
      to[length + 2] = from[at + 2];
    }
    const { left, top, right, bottom, grips } = drawing;
    page.set(frame, { list: pixels, start: pixels.length, end: length, left, top, right, bottom, grips });
    pixels.length = length;
    entry.drawings++;
  }
}

/** A map keeps its keys in the order that they were set, so the first is the one longest unused. */
function entryIn(cache: Map<string, CacheEntry>, key: string): CacheEntry {
  const entry = cache.get(key) ?? new CacheEntry();
  cache.delete(key);
  let bytes = [...cache.values()].reduce((sum, other) => sum + other.bytes, entry.bytes);
  for (const [oldKey, old] of cache) {
    if (bytes <= mostBytes) break;
    bytes -= old.bytes;
    cache.delete(oldKey);
  }
  cache.set(key, entry);
  return entry;
}
