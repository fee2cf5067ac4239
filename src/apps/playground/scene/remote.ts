import type { Box, Point, Size } from "../../../pixels/geometry.ts";
import type { Facing } from "../../../template/facing.ts";

interface PersonState extends Point {
  readonly name: string;
  readonly facing: Facing;
  readonly animation: string;
  readonly frame: number;
}

export interface RemoteState {
  readonly player: PersonState;
  readonly others: readonly PersonState[];
  readonly cars: readonly Point[];
  readonly switchedOff: readonly string[];
  readonly speech?: string;
  readonly night: number;
  readonly isLit: boolean;
  readonly isGalleryOpen: boolean;
  readonly camera?: Box;
}

/** `window.playground` on a page opened with `?manual`: for tests, benchmarks and pictures. */
export interface Remote {
  /** Lets this much time pass, and draws. */
  step(ms: number): Promise<RemoteState>;
  /** Puts the player somewhere, or as near as there is room. */
  place(at: Point): void;
  /** The scene without its HUD, as rows of RGBA. */
  pixels(): Size & { readonly base64: string };
  /** Plays frames with this many cars in view, and returns how many milliseconds each took, the GPU's too. */
  timeFrames(count: number, cars: number): number[];
}
