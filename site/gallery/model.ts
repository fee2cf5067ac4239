// What the build writes into `sprites/`, and the pages read.
import type { Direction } from "../../src/template/facing.ts";

/** One animation of one figure, as a sheet with a row for each facing. */
export interface Reel {
  readonly file: string;
  /** Of a cell. The pivot is midway across it, and `ground` pixels down. */
  readonly width: number;
  readonly height: number;
  readonly ground: number;
  readonly loop: boolean;
  readonly rows: readonly { readonly direction: Direction; readonly ms: readonly number[] }[];
}

export interface Caption {
  readonly name: string;
  readonly about?: string;
  /** Further words that the filter finds it by. */
  readonly tags?: readonly string[];
  /** What a recipe says to get it. */
  readonly line?: string;
}

export interface Card extends Caption {
  readonly reel: Reel;
}

export interface Group<C = Card> {
  readonly title: string;
  readonly cards: readonly C[];
}

export interface Section<C = Card> {
  readonly title: string;
  readonly about: string;
  /** The page of the manual that explains it, from the top of the site. */
  readonly page: string;
  readonly groups: readonly Group<C>[];
}

/** The home page's pictures: the README's recipe in some animations. */
export interface Showcase {
  readonly recipe: string;
  readonly cards: readonly Card[];
}
