import { Unzlib, zlibSync } from "fflate";
import type { Zlib } from "../../codecs/zlib.ts";

/** Deflate packs about 1,000 to 1 at most, so no piece of this size overshoots a limit by much. */
const PIECE_BYTES = 16_384;

const CRC_TABLE = Uint32Array.from({ length: 256 }, (_, byte) => {
  let crc = byte;
  for (let bit = 0; bit < 8; bit++) crc = crc & 1 ? 0xedb88320 ^ (crc >>> 1) : crc >>> 1;
  return crc;
});

let borrowed: Zlib["deflate"] | undefined;

/** Runs a job with another's way to deflate, since no two give the same bytes. */
export async function deflatingWith<T>(deflate: Zlib["deflate"], job: () => Promise<T>): Promise<T> {
  borrowed = deflate;
  try {
    return await job();
  } finally {
    borrowed = undefined;
  }
}

export const nodeZlib: Zlib = {
  deflate: (bytes) => borrowed?.(bytes) ?? zlibSync(bytes, { level: 3 }),

  inflate(bytes, maxBytes) {
    const pieces: Uint8Array[] = [];
    let size = 0;
    const stream = new Unzlib((piece) => {
      size += piece.length;
      if (size > maxBytes) throw new RangeError(`the stream grows past ${maxBytes} bytes`);
      pieces.push(piece);
    });
    for (let start = 0; start < bytes.length; start += PIECE_BYTES)
      stream.push(bytes.subarray(start, start + PIECE_BYTES), start + PIECE_BYTES >= bytes.length);

    const whole = new Uint8Array(size);
    let end = 0;
    for (const piece of pieces) {
      whole.set(piece, end);
      end += piece.length;
    }
    return whole;
  },

  crc32(bytes) {
    let crc = -1;
    for (const byte of bytes) crc = CRC_TABLE[(crc ^ byte) & 255] ^ (crc >>> 8);
    return ~crc >>> 0;
  },
};
