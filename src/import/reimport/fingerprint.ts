import { linesOf } from "../../base/text-file.ts";
import type { Zlib } from "../../codecs/zlib.ts";

/** A short checksum that tells whether a picture has changed. */
export function fingerprintPixels(pixels: Uint32Array, zlib: Zlib): string {
  return fingerprint(new Uint8Array(pixels.buffer, pixels.byteOffset, pixels.byteLength), zlib);
}

/** Line endings, trailing space and a byte-order mark do not count, since editors and Git change them unasked. */
export function fingerprintText(text: string, zlib: Zlib): string {
  const lines = linesOf({ path: "", text: text.trimEnd() }).map((line) => `${line.trimEnd()}\n`);
  return fingerprint(new TextEncoder().encode(lines.join("")), zlib);
}

function fingerprint(bytes: Uint8Array, zlib: Zlib): string {
  return zlib.crc32(bytes).toString(16).padStart(8, "0");
}
