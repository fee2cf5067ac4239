import type { Place } from "../base/problem.ts";
import type { KeyPath } from "../base/toml.ts";
import type { Rgba } from "../pixels/color.ts";
import type { Size } from "../pixels/geometry.ts";
import type { Grid } from "../pixels/grid.ts";
import type { CameraName } from "../template/camera.ts";
import type { Facing } from "../template/facing.ts";
import type { Proportions } from "../template/proportions.ts";
import type { FigureSize, RuleSize } from "../template/sizes.ts";
import type { BodySide, FeatureSlot, Slot } from "./slots.ts";

/** A value that remembers where it was written, for errors that only show once a template is known. */
export interface Located<T> {
  readonly value: T;
  readonly place: Place;
}

/** One line of a table. Its key's place is kept too, since a key may be a part expression. */
export interface TableEntry<T> extends Located<T> {
  readonly keyPlace: Place;
}

/** In file order; a key that a child recipe overrides keeps its parent's position. */
export type Table<T> = ReadonlyMap<string, TableEntry<T>>;

export interface Ramp {
  readonly slots: ReadonlyMap<string, Rgba>;
  readonly place: Place;
}

/** A rule's keys, with defaults filled in. Those named here mean the same in every type that has them. */
export interface RuleSpec {
  readonly type: string;
  readonly part?: string;
  readonly on?: string;
  readonly color?: string;
  readonly ink?: boolean;
  readonly grid?: string;
  readonly legend?: Readonly<Record<string, string>>;
  /** Rules that paint on what this one draws. */
  readonly prints?: readonly RuleSpec[];
  readonly mirrored_legend?: Readonly<Record<string, string>>;
  readonly anchor?: string;
  readonly sides?: readonly string[];
}

/** A rule as it stands for one facing, after `per_facing`. */
export interface RuleVariant {
  readonly spec: RuleSpec;
  readonly anims?: readonly string[];
  placeOf(...path: KeyPath): Place;
  placeOfText(...path: KeyPath): Place;
}

export interface Rule {
  readonly place: Place;
  /** The figures that it is for. Absent means all. One with `per_size` is read as a rule for each entry. */
  readonly sizes?: readonly RuleSize[];
  /** With `each`, the part expression that it is repeated over. */
  readonly each?: string;
  /** The facings whose `per_facing` names a `part`, which then stands in for each of those repeats. */
  readonly facingsWithOwnPart: readonly Facing[];
  /** Only the facings that it applies to. */
  readonly variants: ReadonlyMap<Facing, RuleVariant>;
}

export interface HeadGrid {
  readonly grid: Grid;
  /** The head that it was drawn for. When known, the grid is fitted to heads of other sizes. */
  readonly size?: Size;
}

export interface Light {
  readonly color?: Located<string>;
  readonly radius?: Located<number>;
  readonly intensity?: Located<number>;
  readonly anchor?: Located<string>;
}

/** What recipes and wardrobe items have in common. */
export interface Design {
  readonly path: string;
  readonly parts: Table<string>;
  readonly rules: readonly Rule[];
  /** Used in place of `rules` on a figure of that size. Only items have them. */
  readonly sized?: Readonly<Partial<Record<FigureSize, readonly Rule[]>>>;
  readonly legend: Table<string>;
  readonly emissive: readonly Located<string>[];
  readonly light: Light;
}

/** The names chosen for some features. Only `marks` may have several, or none. */
export type FaceChoice = Partial<Record<FeatureSlot, readonly Located<string>[]>>;

export interface Item extends Design {
  readonly name: string;
  readonly slot: Slot;
  readonly about?: string;
  readonly themes: readonly string[];
  /** The names of the body plans that it fits. Absent means the humanoid alone. */
  readonly plans?: readonly string[];
  /** The side that its file is written for. */
  readonly side: BodySide;
  /** Another item may be worn over it in the same slot. */
  readonly isUnder?: boolean;
  /** For a head: the features that come with it, unless a recipe names others. */
  readonly face?: FaceChoice;
  readonly hides: readonly Slot[];
  readonly trims: Partial<Record<Slot, number>>;
  readonly replaces?: Located<string>;
  /** The rig's set of poses that it asks for. */
  readonly stance?: Located<string>;
  /** Pixels toward its tip from the first hand to the second. */
  readonly secondGrip?: number;
  readonly colors: ReadonlyMap<string, Ramp>;
  /** Drawn in place of the one that would be made. */
  readonly icon?: Icon;
}

export interface Icon {
  readonly grid: Grid;
  /** Laid over its item's. */
  readonly legend: Table<string>;
}

/** An item as one recipe wears it. */
export interface Worn {
  readonly item: Item;
  readonly slot: Slot;
  readonly side: BodySide;
  /** Its colour slots → references into the recipe's palette. */
  readonly colors: Table<string>;
  /** It is held in these animations alone, while the usual things are put away. */
  readonly anims?: readonly string[];
  /** A feature that came with the head, and goes with it. */
  readonly isImplied?: boolean;
  readonly place: Place;
}

/** A recipe with its parents merged in. */
export interface Recipe extends Design {
  /** The display name, when a file gives one. */
  readonly name?: string;
  readonly template?: Located<string>;
  readonly proportions: Proportions;
  /** The same, each with its place. */
  readonly writtenProportions: Table<number>;
  readonly camera?: Located<CameraName>;
  readonly posture?: Located<string>;
  /** The recipe that it rides. */
  readonly mount?: Located<string>;
  /** Sets and single animations, beyond the usual ones. */
  readonly moves?: readonly Located<string>[];
  readonly poses?: Located<string>;
  /** Its own file, and then its parents', the nearest first. */
  readonly lineage: readonly string[];
  readonly sharedPaintings?: Located<string>;
  /** Never inherited: the file is one character's. */
  readonly linked?: Located<string>;
  readonly ruleFacing?: "head" | "body";
  readonly palette: ReadonlyMap<string, Ramp>;
  /** The only colours that it may be drawn in. It comes from the project or a flag, and not from the file. */
  readonly lock?: readonly Rgba[];
  /** The folder of its project. */
  readonly projectFolder?: string;
  readonly eyes: Table<string>;
  /** Folders of the user's own items, the most specific first. */
  readonly itemFolders: readonly Located<string>[];
  /** In the order that they are drawn. */
  readonly wear: readonly Worn[];
  /** The animations in which nothing is held. */
  readonly freeHands?: readonly Located<string>[];
  readonly grids: ReadonlyMap<Facing, HeadGrid>;
  readonly headSize?: Size;
  readonly classes: Table<string>;
  /** `color` and `keep`. */
  readonly outline: Table<string>;
  readonly outlineParts: Table<string>;
  readonly emissiveStrength?: number;
  readonly emissiveParts: Table<number>;
}
