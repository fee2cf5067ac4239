/** zlib streams, supplied by the host: `node:zlib` in Node. */
export interface Zlib {
  deflate(bytes: Uint8Array): Uint8Array;
  /** Throws on a damaged stream, and on one that grows past `maxBytes`. */
  inflate(bytes: Uint8Array, maxBytes: number): Uint8Array;
  crc32(bytes: Uint8Array): number;
}
