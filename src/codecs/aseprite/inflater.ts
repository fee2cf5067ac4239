import { LIMITS } from "../../base/limits.ts";
import { InputError } from "../../base/problem.ts";
import type { Zlib } from "../zlib.ts";
import type { ByteReader } from "./byte-reader.ts";

/** Gives the rest of `reader`, which must inflate to exactly `size` bytes. */
export type Inflate = (reader: ByteReader, size: number) => Uint8Array;

/** Inflates nothing, and only holds the total of one file's streams to the limit. */
export function measuring(): Inflate {
  const nothing = new Uint8Array();
  let total = 0;
  return ({ file }, size) => {
    total += size;
    if (total <= LIMITS.inflatedBytes) return nothing;
    const message = `its pixels unpack to more than the limit of ${LIMITS.inflatedBytes / 1024 / 1024} MB`;
    throw new InputError({ file, message });
  };
}

export function inflating(zlib: Zlib): Inflate {
  return (reader, size) => {
    let bytes: Uint8Array;
    try {
      bytes = zlib.inflate(reader.bytes(reader.remaining), size);
    } catch {
      throw reader.damaged("some of its pixels cannot be unpacked");
    }
    if (bytes.length !== size) throw reader.damaged("a picture in it has too few pixels");
    return bytes;
  };
}
