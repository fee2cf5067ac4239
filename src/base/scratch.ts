/**
 * Memory for a sheet's large buffers that one job after another uses again. Left to the garbage collector, several
 * jobs' worth pile up before any is freed.
 */

/** Only the part that has been used takes real memory. */
const ARENA_BYTES = 128 * 1024 * 1024;
const ALIGNMENT = 8;

let arena: Uint8Array<ArrayBuffer> | undefined;
/** Undefined outside `reusingScratch`. */
let used: number | undefined;

/** Zeroed bytes, aligned for any typed array. They need not be the whole of their buffer. */
export function scratchBytes(length: number): Uint8Array<ArrayBuffer> {
  if (!arena || used === undefined || used + length > arena.length) return new Uint8Array(length);
  const start = used;
  used = aligned(start + length);
  return arena.subarray(start, start + length).fill(0);
}

/** Runs a job that keeps no scratch bytes afterwards. Nothing else may run on this thread until it ends. */
export async function reusingScratch<T>(job: () => Promise<T>): Promise<T> {
  arena ??= new Uint8Array(ARENA_BYTES);
  used = 0;
  try {
    return await job();
  } finally {
    used = undefined;
  }
}

/** Runs a step whose result holds none of the scratch bytes that it takes, so that the next step can have them. */
export function releasingScratch<T>(step: () => T): T {
  const before = used;
  const result = step();
  used = before;
  return result;
}

/** The same memory with `more` bytes after it, if these are the scratch bytes that were taken last. */
export function lengthenedScratch(bytes: Uint8Array, more: number): Uint8Array | undefined {
  const end = bytes.byteOffset + bytes.length;
  const isLast = bytes.buffer === arena?.buffer && used === aligned(end);
  if (!arena || !isLast || end + more > arena.length) return undefined;
  used = aligned(end + more);
  return arena.subarray(bytes.byteOffset, end + more);
}

function aligned(offset: number): number {
  return Math.ceil(offset / ALIGNMENT) * ALIGNMENT;
}
