import { areEqual, concatenate, dataViewOf, tagAt } from "../base/bytes.ts";
import { type Chunk, isPng, SIGNATURE } from "./png.ts";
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
  return [TEXT_CHUNK, concatenate([heading, body])];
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
    if (type !== TEXT_CHUNK || !areEqual(data.subarray(0, prefix.length), prefix)) continue;
    const isDeflated = data[prefix.length] === 1;
    const languageEnd = data.indexOf(0, prefix.length + 2);
    const body = data.subarray(data.indexOf(0, languageEnd + 1) + 1);
    if (body.length > maxBytes) throw new RangeError("the text is too long");
    return new TextDecoder("utf-8", { fatal: true }).decode(isDeflated ? zlib.inflate(body, maxBytes) : body);
  }
  return undefined;
}

export function* chunksOf(bytes: Uint8Array): Generator<Chunk> {
  if (!isPng(bytes)) return;
  const view = dataViewOf(bytes);
  for (let offset = SIGNATURE.length; offset + CHUNK_OVERHEAD <= bytes.length; ) {
    const length = view.getUint32(offset);
    yield [tagAt(bytes, offset + 4), bytes.subarray(offset + 8, offset + 8 + length)];
    offset += length + CHUNK_OVERHEAD;
  }
}
