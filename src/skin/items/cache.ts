import { RecentlyUsed } from "../../base/recently-used.ts";
import { remembered } from "../../base/remembered.ts";
import type { Item } from "../../recipe/model.ts";
import type { Template } from "../../template/model.ts";
import type { Canvas } from "../canvas/canvas.ts";
import { lookOf, materialIn, painterIn } from "../canvas/pixel.ts";
import { type Grip, NO_GRIPS } from "../gear/grip.ts";
import type { SelectedRules } from "../rule-list.ts";
import { type ItemDrawing, ItemPixels, WORDS } from "./pixels.ts";

/**
 * An item is drawn on the bare figure alone, in materials and not in colours. So what it drew for one character
 * serves the next who wears it on that template, whatever their colours and their other clothes.
 */

/** What an entry and a drawing take beside their pixels. */
const ENTRY_BYTES = 2048;
const DRAWING_BYTES = 64;

/** A block holds up to 2 to this power of words. A list that grew as one would be copied again and again. */
const BLOCK_SHIFT = 15;

/**
 * Where each frame's drawing is kept, by `FrameIndex.number`: the number of its block, shifted up by `BLOCK_SHIFT`,
 * plus its start in that block. The word before the start holds its end.
 */
type Page = Map<number, number>;

/** One item's drawings, made under one set of conditions. Their materials are positions in a list of roles. */
class CacheEntry {
  readonly blocks: ItemPixels[] = [];
  /** By the selection of the item's rules, and then by the sway. */
  readonly pages = new Map<string, Map<string, Page>>();
  /** By the same numbers that the pages give. */
  readonly grips = new Map<number, readonly Grip[]>();
  bytes = ENTRY_BYTES;

  /** The last block, once it has room for some words. They start small, for those who dress a few frames. */
  blockFor(count: number): ItemPixels {
    const last = this.blocks.at(-1);
    if (last && last.length + count <= Math.min(last.words.length, 1 << BLOCK_SHIFT)) return last;
    const block = new ItemPixels();
    block.words = new Int32Array(
      Math.max(count, Math.min(1 << BLOCK_SHIFT, 4 * (last?.words.length ?? count))),
    );
    this.blocks.push(block);
    this.bytes += block.words.byteLength;
    return block;
  }
}

const entries = new RecentlyUsed<CacheEntry>(96 * 1024 * 1024, ({ bytes }) => bytes);
const numbers = new WeakMap<Item | Template, number>();
let numbered = 0;
const firstWearers = new WeakMap<Template, object>();

export function limitItemCache(bytes: number): void {
  entries.limit = bytes;
}

export function forgetItemDrawings(): void {
  entries.clear();
}

/** A cache entry as one outfit uses it. */
export class ItemCache {
  private readonly template: Template;
  private readonly wearer: object;
  /** Indexed by role: this outfit's material. */
  private readonly materials: Uint16Array;
  private readonly roles: Int32Array;
  private readonly swings: boolean;
  private readonly key: string;
  private found?: CacheEntry;
  private isKeeping = false;

  constructor(template: Template, item: Item, { conditions, materials, swings, wearer }: CacheUse) {
    this.materials = Uint16Array.from(materials);
    this.roles = new Int32Array(materials.reduce((most, material) => Math.max(most, material)) + 1).fill(-1);
    for (const [role, material] of materials.entries()) this.roles[material] = role;
    this.swings = swings;
    this.template = template;
    this.wearer = wearer;
    this.key = `${[template, item].map((one) => remembered(numbers, one, () => numbered++))} ${conditions}`;
  }

  /** Keeps drawings from the first, for a caller that will ask for each of them many times. */
  expectReuse(): void {
    this.isKeeping = true;
  }

  /** The drawing for the frame that is on a canvas. */
  find(rules: SelectedRules, { index, sway }: Canvas): ItemDrawing | undefined {
    const { pages, blocks, grips } = this.entry;
    const place = pages
      .get(rules.key)
      ?.get(this.swings ? sway.key : "")
      ?.get(index.number);
    if (place === undefined) return undefined;
    const list = blocks[place >> BLOCK_SHIFT];
    const start = place & ((1 << BLOCK_SHIFT) - 1);
    return {
      list,
      start,
      end: list.words[start - 1],
      grips: grips.get(place) ?? NO_GRIPS,
      materials: this.materials,
    };
  }

  /** Keeps a copy of a drawing, unless it holds a material that has no role. */
  keep(rules: SelectedRules, { index, sway }: Canvas, { list, start, end, grips }: ItemDrawing): void {
    const { entry, roles } = this;
    if (!this.isKeeping || entry.bytes > entries.limit) return;
    const pixels = entry.blockFor(end - start + 2);
    const from = list.words;
    const to = pixels.words;
    const first = pixels.length + 1;
    let length = first;
    for (let at = start; at < end; at += WORDS, length += WORDS) {
      const look = from[at + 1];
      const material = materialIn(look);
      if (material >= roles.length || roles[material] < 0) return;
      to[length] = from[at];
      to[length + 1] = lookOf(roles[material], painterIn(look));
      to[length + 2] = from[at + 2];
    }
    to[first - 1] = length;
    pixels.length = length;
    entry.bytes += DRAWING_BYTES;
    const place = ((entry.blocks.length - 1) << BLOCK_SHIFT) | first;
    if (grips.length > 0) entry.grips.set(place, grips);
    const bySway = remembered(entry.pages, rules.key, () => new Map());
    remembered(bySway, this.swings ? sway.key : "", () => new Map()).set(index.number, place);
  }

  /** Taken up when the outfit is first dressed, since many are only compiled. */
  private get entry(): CacheEntry {
    if (this.found) return this.found;
    // Keeping costs a fifth of drawing, which is wasted on a template that only one character wears.
    this.isKeeping ||= remembered(firstWearers, this.template, () => this.wearer) !== this.wearer;
    this.found = entries.get(this.key, () => new CacheEntry());
    return this.found;
  }
}

interface CacheUse {
  /** All that the item's drawing depends on, besides the template and the item. */
  readonly conditions: string;
  /** Those that the bare figure and the item were compiled with, in a fixed order. */
  readonly materials: readonly number[];
  /** Whether its drawing depends on the sway. */
  readonly swings: boolean;
  /** The same for all of one outfit's items. */
  readonly wearer: object;
}
