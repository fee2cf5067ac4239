/** The positions on a canvas that have been written to, each once, so that nothing has to scan for them. */
export class DirtyPixels {
  readonly positions: Int32Array;
  count = 0;
  private readonly isTouched: Uint8Array;

  constructor(size: number) {
    this.positions = new Int32Array(size);
    this.isTouched = new Uint8Array(size);
  }

  add(index: number): void {
    if (this.isTouched[index] === 1) return;
    this.isTouched[index] = 1;
    this.positions[this.count++] = index;
  }

  forget(): void {
    const { isTouched, positions, count } = this;
    for (let position = 0; position < count; position++) isTouched[positions[position]] = 0;
    this.count = 0;
  }
}
