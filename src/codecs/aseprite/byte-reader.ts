import { dataViewOf } from "../../base/bytes.ts";
import { InputError } from "../../base/problem.ts";

/** Little-endian reading that turns running off the end into an `InputError`. */
export class ByteReader {
  readonly file: string;
  private readonly data: Uint8Array;
  private readonly view: DataView;
  private offset = 0;

  constructor(file: string, data: Uint8Array) {
    this.file = file;
    this.data = data;
    this.view = dataViewOf(data);
  }

  get remaining(): number {
    return this.data.length - this.offset;
  }

  byte(): number {
    return this.view.getUint8(this.skip(1));
  }

  word(): number {
    return this.view.getUint16(this.skip(2), true);
  }

  short(): number {
    return this.view.getInt16(this.skip(2), true);
  }

  dword(): number {
    return this.view.getUint32(this.skip(4), true);
  }

  bytes(length: number): Uint8Array {
    const start = this.skip(length);
    return this.data.subarray(start, start + length);
  }

  string(): string {
    return new TextDecoder().decode(this.bytes(this.word()));
  }

  /** A reader of the next `length` bytes alone. */
  section(length: number): ByteReader {
    return new ByteReader(this.file, this.bytes(length));
  }

  /** Returns the offset that it moved on from. */
  skip(length: number): number {
    if (length < 0 || length > this.remaining) throw this.damaged("its data ends too soon");
    this.offset += length;
    return this.offset - length;
  }

  damaged(reason: string): InputError {
    const message = `this Aseprite file is damaged: ${reason}; save or copy it again`;
    return new InputError({ file: this.file, message });
  }
}
