import { remembered } from "../pixels/remembered.ts";
import type { Item } from "../recipe/model.ts";
import type { Frame, Template } from "../template/model.ts";
import { type ItemDrawing, ItemPixels, materialIn, WORDS, withMaterial } from "./item-pixels.ts";

/**
 * An item is drawn on the bare figure alone, in materials and not in colours. So what it drew for one character
 * serves the next who wears it on that template, whatever their colours and their other clothes.
 */

/** For each template. Past this, the items that have gone longest unworn are forgotten. */
let mostBytes = 32 * 1024 * 1024;
/** What a drawing takes beside its pixels. */
const DRAWING_BYTES = 160;

export function limitItemMemory(bytes: number): void {
  mostBytes = bytes;
}

/** One item's drawings, made under one set of conditions. Their materials are positions in a list of roles. */
class Album {
  readonly pixels = new ItemPixels();
  readonly pages = new Map<string, Map<Frame, ItemDrawing>>();
  drawings = 0;
  outfits = 0;

  get bytes(): number {
    return this.pixels.words.byteLength + this.drawings * DRAWING_BYTES;
  }
}

const libraries = new WeakMap<Template, Map<string, Album>>();
const itemNumbers = new WeakMap<Item, number>();
let itemsSeen = 0;

/** An album as one outfit uses it. */
export class ItemMemory {
  /** Indexed by role: this outfit's material. */
  readonly materials: Uint16Array;
  private readonly roles: Int32Array;
  private readonly album: Album;

  /**
   * @param conditions all else that the item's drawing depends on.
   * @param materials those that the bare figure and the item were compiled with, in a fixed order.
   */
  constructor(template: Template, item: Item, conditions: string, materials: readonly number[]) {
    this.materials = Uint16Array.from(materials);
    this.roles = new Int32Array(materials.reduce((most, material) => Math.max(most, material)) + 1).fill(-1);
    for (const [role, material] of materials.entries()) this.roles[material] = role;
    const number = remembered(itemNumbers, item, () => itemsSeen++);
    this.album = albumIn(
      remembered(libraries, template, () => new Map()),
      `${number} ${conditions}`,
    );
    this.album.outfits++;
  }

  /** The drawings made with one selection of the item's rules, one sway and one size of canvas. */
  page(key: string): Map<Frame, ItemDrawing> {
    return remembered(this.album.pages, key, () => new Map());
  }

  /** Keeps a copy of a drawing, unless it holds a material that has no role. */
  keep(page: Map<Frame, ItemDrawing>, frame: Frame, drawing: ItemDrawing): void {
    const { album, roles } = this;
    // Keeping costs a tenth of drawing, which is wasted on a program that dresses one character and ends.
    if (album.outfits === 1 || album.bytes > mostBytes) return;
    const { list, start, end } = drawing;
    const { pixels } = album;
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
    album.drawings++;
  }
}

/** A map keeps its keys in the order that they were set, so the first is the one longest unused. */
function albumIn(library: Map<string, Album>, key: string): Album {
  const album = library.get(key) ?? new Album();
  library.delete(key);
  let bytes = [...library.values()].reduce((sum, other) => sum + other.bytes, album.bytes);
  for (const [oldKey, old] of library) {
    if (bytes <= mostBytes) break;
    bytes -= old.bytes;
    library.delete(oldKey);
  }
  library.set(key, album);
  return album;
}
