import { promisify } from "node:util";
import { crc32, deflate, deflateSync, inflateSync } from "node:zlib";
import type { Zlib } from "../../codecs/zlib.ts";

const QUICK = 3;
/** Room for a usual sheet, since the other thread stops at each full chunk until this one is free to take it. */
const chunkSize = 512 * 1024;

export const nodeZlib: Zlib = {
  deflate: (bytes, level = QUICK) => deflateSync(bytes, { level }),
  deflateLater: (bytes) => promisify(deflate)(bytes, { level: QUICK, chunkSize }),
  inflate: (bytes, maxBytes) => inflateSync(bytes, { maxOutputLength: Math.max(1, maxBytes) }),
  crc32: (bytes) => crc32(bytes),
};
