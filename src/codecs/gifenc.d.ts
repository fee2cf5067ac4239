// The package's main entry is CommonJS, whose default export differs between Node and bundlers.
declare module "gifenc/dist/gifenc.esm.js" {
  interface FrameOptions {
    palette: number[][];
    delay: number;
    repeat: number;
    transparent: boolean;
    transparentIndex: number;
  }
  interface Encoder {
    writeFrame(indices: Uint8Array, width: number, height: number, options: FrameOptions): void;
    finish(): void;
    bytes(): Uint8Array;
  }
  export function GIFEncoder(): Encoder;
  export function quantize(rgba: Uint8Array, colors: number): number[][];
  export function applyPalette(rgba: Uint8Array, palette: number[][]): Uint8Array;
}
