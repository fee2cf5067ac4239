import { crc32, deflateSync, inflateSync } from "node:zlib";
import type { Zlib } from "../../codecs/zlib.ts";

export const nodeZlib: Zlib = {
  deflate: (bytes, level = 3) => deflateSync(bytes, { level }),
  inflate: (bytes, maxBytes) => inflateSync(bytes, { maxOutputLength: Math.max(1, maxBytes) }),
  crc32: (bytes) => crc32(bytes),
};
