import { LIMITS } from "../../input/limits.ts";
import { InputError } from "../../input/problem.ts";
import type { Zlib } from "../zlib.ts";
import type { ByteReader } from "./byte-reader.ts";

/** Inflates one file's streams, and holds their total to the limit. */
export class Inflater {
  private readonly zlib: Zlib;
  private total = 0;

  constructor(zlib: Zlib) {
    this.zlib = zlib;
  }

  /** The rest of `reader`, which must inflate to exactly `size` bytes. */
  inflate(reader: ByteReader, size: number): Uint8Array {
    this.total += size;
    if (this.total > LIMITS.inflatedBytes) {
      const message = `its pixels unpack to more than the limit of ${LIMITS.inflatedBytes / 1024 / 1024} MB`;
      throw new InputError({ file: reader.file, message });
    }
    let bytes: Uint8Array;
    try {
      bytes = this.zlib.inflate(reader.bytes(reader.remaining), size);
    } catch {
      throw reader.damaged("some of its pixels cannot be unpacked");
    }
    if (bytes.length !== size) throw reader.damaged("a picture in it has too few pixels");
    return bytes;
  }
}
