/** zlib streams, supplied by the host: `node:zlib` in Node. */
export interface Zlib {
  /** @param level from 0, which only wraps the bytes, to 9. The default is quick. */
  deflate(bytes: Uint8Array, level?: number): Uint8Array;
  /** Gives what `deflate` does by default, from another thread. The bytes must not change meanwhile. */
  deflateLater?(bytes: Uint8Array): Promise<Uint8Array>;
  /** Throws on a damaged stream, and on one that grows past `maxBytes`. */
  inflate(bytes: Uint8Array, maxBytes: number): Uint8Array;
  crc32(bytes: Uint8Array): number;
}

const CRC_TABLE = Uint32Array.from({ length: 256 }, (_, byte) => {
  let crc = byte;
  for (let bit = 0; bit < 8; bit++) crc = crc & 1 ? 0xedb88320 ^ (crc >>> 1) : crc >>> 1;
  return crc;
});

export function crc32(bytes: Uint8Array): number {
  let crc = -1;
  for (let index = 0; index < bytes.length; index++)
    crc = CRC_TABLE[(crc ^ bytes[index]) & 255] ^ (crc >>> 8);
  return ~crc >>> 0;
}
