import type { Worn } from "../../recipe/model.ts";
import type { Template } from "../../template/model.ts";

/** What a person's portrait is dressed on. */
export interface Bust {
  /** One standing frame, seen from the front, with a bare face. */
  readonly template: Template;
  /** The features of a figure whose recipe names none. */
  readonly face: readonly Worn[];
}

/** Gives the bust that suits a humanoid template. */
export type FindBust = (template: Template) => Bust;
