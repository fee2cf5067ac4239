import { concatenate, littleEndian } from "../../base/bytes.ts";
import { LIMITS } from "../../base/limits.ts";
import type { Zlib } from "../../codecs/zlib.ts";
import type { Box } from "../../pixels/geometry.ts";
import type { Composed } from "../../rig/compose.ts";
import type { Template } from "../../template/model.ts";
import { packTemplate, unpackTemplate } from "../../template/pack.ts";

/** By variant: where its bytes lie after the index, and the room that its frames take. */
type Index = Record<string, { readonly start: number; readonly end: number; readonly extent: Box }>;

const LENGTH_BYTES = 4;

/** The file of a build's usual animations, or of those that a stance changes. */
export function storeName(build: string, stance?: string): string {
  return stance === undefined ? `${build}.bin` : `${build}.${stance}.bin`;
}

/** Animations that are composed beforehand: the length of an index, the index, and each one deflated by itself. */
export function encodeStore(variants: Iterable<readonly [string, Composed]>, zlib: Zlib): Uint8Array {
  const index: Index = {};
  let start = 0;
  const chunks = [...variants].map(([variant, { template, extent }]) => {
    const bytes = zlib.deflate(packTemplate(template as Template), 6);
    index[variant] = { start, end: start + bytes.length, extent };
    start += bytes.length;
    return bytes;
  });
  const text = new TextEncoder().encode(JSON.stringify(index));
  return concatenate([littleEndian(text.length), text, ...chunks]);
}

/** Returns a function that unpacks one variant, if the store has it. */
export function openStore(bytes: Uint8Array, zlib: Zlib): (variant: string) => Composed | undefined {
  const first = LENGTH_BYTES + new DataView(bytes.buffer, bytes.byteOffset).getUint32(0, true);
  const index: Index = JSON.parse(new TextDecoder().decode(bytes.subarray(LENGTH_BYTES, first)));
  return (variant) => {
    if (!index[variant]) return undefined;
    const { start, end, extent } = index[variant];
    const packed = zlib.inflate(bytes.subarray(first + start, first + end), LIMITS.inflatedBytes);
    return { template: unpackTemplate(packed) as Template, extent };
  };
}
