import { type Chunk, SIGNATURE } from "./png.ts";
import type { Zlib } from "./zlib.ts";

const TEXT_CHUNK = "iTXt";
/** A chunk's length, type and checksum. */
const CHUNK_OVERHEAD = 12;

/** A chunk of UTF-8 text, deflated if `zlib` is given. The keyword must be ASCII. */
export function textChunk(keyword: string, text: string, zlib?: Zlib): Chunk {
  const encoder = new TextEncoder();
  // After the keyword: whether it is deflated, the method, and an empty language and translation.
  const heading = [...encoder.encode(keyword), 0, zlib ? 1 : 0, 0, 0, 0];
  const body = zlib ? zlib.deflate(encoder.encode(text)) : encoder.encode(text);
  const data = new Uint8Array(heading.length + body.length);
  data.set(heading);
  data.set(body, heading.length);
  return [TEXT_CHUNK, data];
}

/**
 * The text that a PNG carries under a keyword, if it does.
 * @throws on text that is damaged, or that inflates past `maxBytes`.
 */
export function readPngText(
  bytes: Uint8Array,
  keyword: string,
  zlib: Zlib,
  maxBytes: number,
): string | undefined {
  const prefix = new TextEncoder().encode(`${keyword}\0`);
  for (const [type, data] of chunksOf(bytes)) {
    if (type !== TEXT_CHUNK || !startsWith(data, prefix)) continue;
    const isDeflated = data[prefix.length] === 1;
    const languageEnd = data.indexOf(0, prefix.length + 2);
    const body = data.subarray(data.indexOf(0, languageEnd + 1) + 1);
    if (body.length > maxBytes) throw new RangeError("the text is too long");
    return new TextDecoder("utf-8", { fatal: true }).decode(isDeflated ? zlib.inflate(body, maxBytes) : body);
  }
  return undefined;
}

function* chunksOf(bytes: Uint8Array): Generator<Chunk> {
  if (!startsWith(bytes, SIGNATURE)) return;
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  for (let offset = SIGNATURE.length; offset + CHUNK_OVERHEAD <= bytes.length; ) {
    const length = view.getUint32(offset);
    const type = String.fromCharCode(...bytes.subarray(offset + 4, offset + 8));
    yield [type, bytes.subarray(offset + 8, offset + 8 + length)];
    offset += length + CHUNK_OVERHEAD;
  }
}

function startsWith(bytes: Uint8Array, prefix: Uint8Array): boolean {
  return prefix.every((byte, index) => bytes[index] === byte);
}
