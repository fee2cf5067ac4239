import { LEVELS, type Level, type Taps } from "./pyramid.ts";

/** Adds to each cell of one level what it reads from the cells of the same level, or of the next. */
interface Layer {
  readonly source: number;
  readonly target: number;
  readonly width: number;
  /** A row for each value of each cell that is read, padded to whole blocks. */
  readonly weights: Float32Array;
  readonly biases: Float32Array;
}

/** A small U-Net (Ronneberger, Fischer and Brox, 2015) that works on drawn pixels alone. */
export interface Network {
  readonly layers: readonly Layer[];
}

interface StoredLayer {
  readonly source: number;
  readonly target: number;
  readonly rows: number;
  /** For each column, what one step of its stored weights is worth. */
  readonly steps: readonly number[];
  readonly biases: readonly number[];
}

/** So many sums are kept in registers at a time. */
const BLOCK = 8;

/** @param bytes a line of JSON that lists each `StoredLayer`, and then their weights, a signed byte each. */
export function readNetwork(bytes: Uint8Array): Network {
  let at = bytes.indexOf(10) + 1;
  const stored: StoredLayer[] = JSON.parse(new TextDecoder().decode(bytes.subarray(0, at)));
  const signed = new Int8Array(bytes);
  const layers = stored.map(({ source, target, rows, steps, biases }): Layer => {
    const width = Math.ceil(steps.length / BLOCK) * BLOCK;
    const weights = new Float32Array(rows * width);
    for (let row = 0; row < rows; row++)
      for (const [column, step] of steps.entries()) weights[row * width + column] = signed[at++] * step;
    const padded = new Float32Array(width).fill(-Infinity);
    padded.set(biases);
    return { source, target, width, weights, biases: padded };
  });
  return { layers };
}

/** For each cell of the finest level, `count` probabilities. */
export function askNetwork(
  { layers }: Network,
  levels: readonly Level[],
  inputs: Float32Array,
  count: number,
): Float32Array {
  const [{ size, around }] = levels;
  const [first, last] = [layers[0], layers[layers.length - 1]];
  const values = new Array<Float32Array>(LEVELS);
  values[0] = apply(first, around, inputs, inputs.length / size, -Infinity);
  for (const layer of layers.slice(1, -1)) {
    const { source, target } = layer;
    const taps = levels[target][source === target ? "around" : source < target ? "finer" : "coarser"];
    const read = values[source];
    values[target] = apply(layer, taps, read, read.length / levels[source].size, 0, values[target]);
  }
  const itself = { count: 1, cells: new Int32Array(size).map((_, cell) => cell) };
  const scores = apply(last, itself, values[0], first.width, 0);

  const probabilities = new Float32Array(size * count);
  for (let cell = 0; cell < size; cell++) {
    const own = scores.subarray(cell * last.width, cell * last.width + count);
    const most = Math.max(...own);
    let total = 0;
    for (let at = 0; at < count; at++) total += own[at] = Math.exp(own[at] - most);
    for (let at = 0; at < count; at++) probabilities[cell * count + at] = own[at] / total;
  }
  return probabilities;
}

/** @param floor values up to this count as 0. Most are, so only the others are listed and multiplied. */
function apply(
  { width, weights, biases }: Layer,
  { count, cells }: Taps,
  read: Float32Array,
  depth: number,
  floor: number,
  before?: Float32Array,
): Float32Array {
  const size = cells.length / count;
  const result = before?.slice() ?? new Float32Array(size * width);
  const rows = new Int32Array(count * depth + 1);
  const factors = new Float64Array(rows.length);
  for (let cell = 0; cell < size; cell++) {
    let listed = 0;
    for (let tap = 0; tap < count; tap++) {
      const start = cells[cell * count + tap] * depth;
      for (let at = 0; start >= 0 && at < depth; at++) {
        rows[listed] = (tap * depth + at) * width;
        factors[listed] = read[start + at];
        listed += +(read[start + at] > floor);
      }
    }
    for (let column = 0; column < width; column += BLOCK)
      addBlock(result, cell * width + column, weights, column, rows, factors, listed);
    for (let column = 0; column < width; column++) result[cell * width + column] += biases[column];
  }
  return result;
}

function addBlock(
  sums: Float32Array,
  to: number,
  weights: Float32Array,
  column: number,
  rows: Int32Array,
  factors: Float64Array,
  count: number,
): void {
  let a = 0;
  let b = 0;
  let c = 0;
  let d = 0;
  let e = 0;
  let f = 0;
  let g = 0;
  let h = 0;
  for (let listed = 0; listed < count; listed++) {
    const at = rows[listed] + column;
    const factor = factors[listed];
    a += factor * weights[at];
    b += factor * weights[at + 1];
    c += factor * weights[at + 2];
    d += factor * weights[at + 3];
    e += factor * weights[at + 4];
    f += factor * weights[at + 5];
    g += factor * weights[at + 6];
    h += factor * weights[at + 7];
  }
  sums[to] += a;
  sums[to + 1] += b;
  sums[to + 2] += c;
  sums[to + 3] += d;
  sums[to + 4] += e;
  sums[to + 5] += f;
  sums[to + 6] += g;
  sums[to + 7] += h;
}
