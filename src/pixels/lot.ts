/** From 0 up to 1: the same for the same whole numbers, on every machine. */
export function lotAt(seed: number, x: number, y: number, draw = 0): number {
  return stir(stir(stir(stir(seed) + x) + y) + draw) / 2 ** 32;
}

function stir(value: number): number {
  const once = Math.imul(value ^ (value >>> 16) ^ 0x9e3779b9, 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return (twice ^ (twice >>> 16)) >>> 0;
}
