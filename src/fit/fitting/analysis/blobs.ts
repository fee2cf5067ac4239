/** The connected groups among some pixels of a plane. */
export function blobsOf(pixels: Iterable<number>, width: number): number[][] {
  const left = new Set(pixels);
  const blobs: number[][] = [];
  for (const start of left) {
    const blob = [start];
    left.delete(start);
    for (const index of blob) {
      const column = index % width;
      const beside = [
        index - width,
        index + width,
        column > 0 ? index - 1 : -1,
        column < width - 1 ? index + 1 : -1,
      ];
      blob.push(...beside.filter((other) => left.delete(other)));
    }
    blobs.push(blob);
  }
  return blobs;
}
