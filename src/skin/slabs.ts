const LARGEST_SLAB = 512 * 1024;
const ALIGNMENT = 4;

/** Hands out zeroed room from a few large buffers, since making a buffer costs more than dressing a frame does. */
export class Slabs {
  private buffer = new ArrayBuffer(0);
  private used = 0;

  take(bytes: number): { buffer: ArrayBuffer; start: number } {
    if (this.used + bytes > this.buffer.byteLength) {
      // They start small, for those who dress a single frame.
      this.buffer = new ArrayBuffer(Math.max(bytes, Math.min(LARGEST_SLAB, this.buffer.byteLength * 4)));
      this.used = 0;
    }
    const start = this.used;
    this.used += Math.ceil(bytes / ALIGNMENT) * ALIGNMENT;
    return { buffer: this.buffer, start };
  }
}
