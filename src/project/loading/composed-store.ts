import { concatenate, dataViewOf, littleEndian } from "../../base/bytes.ts";
import { LIMITS } from "../../base/limits.ts";
import type { Zlib } from "../../codecs/zlib.ts";
import { cellOf } from "../../export/cell.ts";
import { type Box, movedBy } from "../../pixels/geometry.ts";
import type { Composed } from "../../rig/compose.ts";
import type { Template } from "../../template/model.ts";
import { packTemplate, unpackTemplate } from "../../template/pack.ts";
import { reframedTemplate } from "../../template/reframe.ts";

interface Entry {
  /** Where its bytes lie after the index. */
  readonly start: number;
  readonly end: number;
  /** The room that its frames take. */
  readonly extent: Box;
  /** It is stored as its changes from this one of the usual variants. */
  readonly over?: string;
}

type Variants = readonly (readonly [variant: string, composed: Composed])[];

const LENGTH_BYTES = 4;

/** The file of a build's usual animations, or of those that a stance changes. */
export function storeName(build: string, stance?: string): string {
  return stance === undefined ? `${build}.bin` : `${build}.${stance}.bin`;
}

/**
 * Animations that are composed beforehand: the length of an index, the index, and each one deflated by itself.
 * @param usual what the build's own store holds. A stance changes little but the arms of these.
 */
export function encodeStore(variants: Variants, zlib: Zlib, usual: Variants = []): Uint8Array {
  const index: Record<string, Entry> = {};
  let start = 0;
  const chunks = variants.map(([variant, { template, extent }]) => {
    const [over, like] = usual.find(([, other]) => nameOf(other.template) === nameOf(template)) ?? [];
    const under = like && reframedTemplate(like.template, movedBy(cellOf(template), like.template.pivot));
    const bytes = zlib.deflate(packTemplate(template as Template, under), 6);
    index[variant] = { start, end: start + bytes.length, extent, over };
    start += bytes.length;
    return bytes;
  });
  const text = new TextEncoder().encode(JSON.stringify(index));
  return concatenate([littleEndian(text.length), text, ...chunks]);
}

function nameOf({ animations }: Composed["template"]): string {
  return animations[0].name;
}

/** What `encodeStore` wrote. Each variant is unpacked when it is asked for. */
export class ComposedStore {
  private readonly index: Partial<Record<string, Entry>>;
  private readonly chunks: Uint8Array;
  private readonly zlib: Zlib;

  constructor(bytes: Uint8Array, zlib: Zlib) {
    const first = LENGTH_BYTES + dataViewOf(bytes).getUint32(0, true);
    this.index = JSON.parse(new TextDecoder().decode(bytes.subarray(LENGTH_BYTES, first)));
    this.chunks = bytes.subarray(first);
    this.zlib = zlib;
  }

  /** @param usual the store of the same build's usual animations. */
  find(variant: string, usual: ComposedStore): Composed | undefined {
    const entry = this.index[variant];
    if (!entry) return undefined;
    const under = entry.over === undefined ? undefined : usual.packed(usual.index[entry.over] as Entry);
    return { template: unpackTemplate(this.packed(entry), under) as Template, extent: entry.extent };
  }

  private packed({ start, end }: Entry): Uint8Array {
    return this.zlib.inflate(this.chunks.subarray(start, end), LIMITS.inflatedBytes);
  }
}
