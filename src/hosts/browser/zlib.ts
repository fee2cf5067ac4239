import { Unzlib, type ZlibOptions, zlibSync } from "fflate";
import { concatenate } from "../../base/bytes.ts";
import { crc32, type Zlib } from "../../codecs/zlib.ts";

/** Deflate packs about 1,000 to 1 at most, so no piece of this size overshoots a limit by much. */
const PIECE_BYTES = 16_384;

export const browserZlib: Zlib = {
  deflate: (bytes, level = 3) => zlibSync(bytes, { level: level as ZlibOptions["level"] }),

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
    return concatenate(pieces);
  },

  crc32,
};
