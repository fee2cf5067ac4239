const LARGEST_SLAB = 512 * 1024;
const ALIGNMENT = 4;

/** Hands out zeroed room from a few large buffers, since making a buffer costs more than dressing a frame does. */
export class BufferPool {
  private readonly slabs: ArrayBuffer[] = [];
  /** The one that room is being taken from, and how much of it has been. */
  private current = -1;
  private used = 0;

  take(bytes: number): { buffer: ArrayBuffer; start: number } {
    const { slabs } = this;
    while (this.current < 0 || this.used + bytes > slabs[this.current].byteLength) {
      // They start small, for those who dress a single frame.
      const usual = Math.min(LARGEST_SLAB, (slabs.at(-1)?.byteLength ?? 0) * 4);
      if (++this.current === slabs.length) slabs.push(new ArrayBuffer(Math.max(bytes, usual)));
      this.used = 0;
    }
    const start = this.used;
    this.used += Math.ceil(bytes / ALIGNMENT) * ALIGNMENT;
    return { buffer: slabs[this.current], start };
  }

  /** Takes back all that it has handed out, which nothing may read afterwards. */
  reset(): void {
    for (const slab of this.slabs.slice(0, this.current + 1)) new Uint8Array(slab).fill(0);
    this.current = -1;
  }
}
