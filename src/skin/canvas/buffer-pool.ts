import { scratchBytes } from "../../base/scratch.ts";

const LARGEST_SLAB = 512 * 1024;
const ALIGNMENT = 4;

/** Hands out zeroed room from a few large buffers, since making a buffer costs more than dressing a frame does. */
export class BufferPool {
  private slab = new Uint8Array(0);
  private used = 0;

  take(bytes: number): { buffer: ArrayBuffer; start: number } {
    if (this.used + bytes > this.slab.length) {
      // They start small, for those who dress a single frame.
      this.slab = scratchBytes(Math.max(bytes, Math.min(LARGEST_SLAB, this.slab.length * 4)));
      this.used = 0;
    }
    const start = this.slab.byteOffset + this.used;
    this.used += Math.ceil(bytes / ALIGNMENT) * ALIGNMENT;
    return { buffer: this.slab.buffer, start };
  }
}
