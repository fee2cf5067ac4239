/** The endings of the flat pictures that can be read. */
export const PICTURE_ENDING = /\.(?:png|jpe?g|webp)$/i;

export function isAsepriteName(path: string): boolean {
  return /\.ase(?:prite)?$/i.test(path);
}
