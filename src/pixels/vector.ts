/** On screen: right, down and toward the viewer. In a figure's own space: right, up and forward. */
export type Vector = readonly [x: number, y: number, z: number];

export const ZERO: Vector = [0, 0, 0];
export const RIGHT: Vector = [1, 0, 0];
export const UP: Vector = [0, 1, 0];
export const FORWARD: Vector = [0, 0, 1];

export const add = (a: Vector, b: Vector): Vector => [a[0] + b[0], a[1] + b[1], a[2] + b[2]];
export const subtract = (a: Vector, b: Vector): Vector => [a[0] - b[0], a[1] - b[1], a[2] - b[2]];
export const scale = (a: Vector, factor: number): Vector => [a[0] * factor, a[1] * factor, a[2] * factor];
export const dot = (a: Vector, b: Vector): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];

export function cross(a: Vector, b: Vector): Vector {
  return [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];
}

/** `fallback` stands in for a vector too short to have a direction. */
export function unit(a: Vector, fallback: Vector): Vector {
  const length = Math.sqrt(dot(a, a));
  return length < 1e-6 ? fallback : scale(a, 1 / length);
}

/** Rounded, because JavaScript engines may differ in the last digits, and pixels must not. */
export function sine(degrees: number): number {
  return Math.round(Math.sin((degrees * Math.PI) / 180) * 1e6) / 1e6;
}

export const cosine = (degrees: number): number => sine(degrees + 90);

/** `Math.atan2` in degrees, to within 0.1, by plain arithmetic that every engine does alike. */
export function bearing(sideways: number, ahead: number): number {
  const across = Math.abs(sideways);
  const along = Math.abs(ahead);
  const slope = across === 0 ? 0 : Math.min(across, along) / Math.max(across, along);
  const inOctant = slope * (45 + (1 - slope) * (14.02 + 3.8 * slope));
  const inQuadrant = across > along ? 90 - inOctant : inOctant;
  const degrees = ahead < 0 ? 180 - inQuadrant : inQuadrant;
  return sideways < 0 ? -degrees : degrees;
}

/** Turns a vector so that its axis `from` moves toward its axis `to`. */
export function rotate(a: Vector, from: number, to: number, degrees: number): Vector {
  if (degrees === 0) return a;
  const sin = sine(degrees);
  const cos = cosine(degrees);
  const turned: [number, number, number] = [a[0], a[1], a[2]];
  turned[from] = a[from] * cos - a[to] * sin;
  turned[to] = a[from] * sin + a[to] * cos;
  return turned;
}

/** Halves go away from zero, so that the two sides of a figure round alike. */
export function roundEvenly(value: number): number {
  return value < 0 ? 0 - Math.floor(0.500001 - value) : Math.floor(value + 0.500001);
}

/** The middle of a run of `size` whole pixels near `value`: a pixel's corner if even, its centre if odd. */
export function snap(value: number, size: number): number {
  if (size % 2 === 0) return roundEvenly(value);
  return value < 0 ? -Math.floor(0.000001 - value) - 0.5 : Math.floor(value + 0.000001) + 0.5;
}

/** The first of `size` whole pixels centred near `middle`. Halves always go one way, so a shift keeps a shape. */
export function firstPixel(middle: number, size: number): number {
  return Math.floor(middle - size / 2 + 0.499);
}

/** The nearest corner of a pixel, at the same depth. */
export function toCorner([x, y, depth]: Vector): Vector {
  return [roundEvenly(x), roundEvenly(y), depth];
}
