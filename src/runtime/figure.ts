import { type Problem, throwIfAny } from "../base/problem.ts";
import { remembered } from "../base/remembered.ts";
import { featureNames } from "../recipe/face.ts";
import type { Item, Recipe } from "../recipe/model.ts";
import { type BodySide, FEATURES, isFeature, type Slot } from "../recipe/slots.ts";
import { compileRecipe, type Outfit } from "../skin/compile.ts";
import { withPaintings } from "../skin/painting/compile.ts";
import { answeringAnimations, type TypedChoice } from "../template/choice.ts";
import type { Template } from "../template/model.ts";
import { DressedSheet } from "./dressed-sheet.ts";
import { type Dressing, dressAnimations, inColorsOf, structureOf } from "./dressing.ts";
import { type CharacterKit, checkName } from "./kit.ts";
import { type Colors, colorsOf, withColors } from "./recoloring.ts";
import {
  type FaceOptions,
  type TakeOffOptions,
  type WearOptions,
  withFace,
  withItem,
  withoutItem,
} from "./wearing.ts";

export interface WardrobeItem extends Pick<Item, "name" | "slot" | "about" | "themes"> {
  /** The names of its colour slots. */
  readonly colors: readonly string[];
}

/** What `wear` needs in order to put an item on again, as from a saved game. */
export interface WornItem {
  readonly item: string;
  readonly slot: Slot;
  readonly side: BodySide;
  readonly colors: Readonly<Record<string, string>>;
  /** For a tool, or anything else that is held in these animations alone. */
  readonly anims?: readonly string[];
}

/**
 * A character in some clothes and colours. It never changes: each change returns another figure.
 * An unknown name throws an InputError that gives the likely fix.
 * @example figure.takeOff("headwear").wear("cape").recolor({ "cape:main": "#b03040" }).sheet()
 */
export class Figure {
  private readonly kit: CharacterKit;
  private readonly recipe: Recipe;
  private readonly template: Template;
  /** Shared by the figures that differ only in colour. */
  private readonly dressings: Map<string, Dressing>;

  constructor(kit: CharacterKit, recipe: Recipe, dressings = new Map<string, Dressing>()) {
    this.kit = kit;
    this.recipe = recipe;
    this.template = kit.templateOf(recipe);
    this.dressings = dressings;
  }

  get animations(): string[] {
    return this.template.animations.map(({ name }) => name);
  }

  /** What it may wear. */
  get wardrobe(): WardrobeItem[] {
    return [...this.kit.items.values()]
      .filter((item) => !isFeature(item))
      .map(({ name, slot, about, themes, colors }) => ({
        name,
        slot,
        about,
        themes,
        colors: [...colors.keys()],
      }));
  }

  /** By feature: the names that `withFace` may be given. */
  get faces(): Record<string, string[]> {
    const items = [...this.kit.items.values()];
    const namesIn = (slot: string): string[] =>
      items.flatMap((item) => (item.slot === slot ? item.name : []));
    return Object.fromEntries(FEATURES.map((slot) => [slot, featureNames(slot, namesIn(slot))]));
  }

  get worn(): WornItem[] {
    return this.recipe.wear.map(({ item, slot, side, colors, anims }) => ({
      item: item.name,
      slot,
      side,
      colors: Object.fromEntries([...colors].map(([name, { value }]) => [name, value])),
      ...(anims && { anims }),
    }));
  }

  /** Every key that `recolor` takes, with its base colour as hex. */
  get colors(): Record<string, string> {
    return colorsOf(this.recipe);
  }

  /** Puts on an item, in place of whatever is in its slot. What it holds chooses its stance. */
  wear(item: string, options: WearOptions = {}): Figure {
    return new Figure(this.kit, withItem(this.kit, this.recipe, item, options));
  }

  /** Changes some features, as in `withFace({ head: "orc", marks: ["scar"] })`. */
  withFace(features: FaceOptions): Figure {
    return new Figure(this.kit, withFace(this.kit, this.recipe, features));
  }

  /** Takes off an item, or whatever is in a slot; with a side, only there. Tools go only by their `anims`. */
  takeOff(itemOrSlot: string, where: BodySide | TakeOffOptions = {}): Figure {
    const options = typeof where === "string" ? { side: where } : where;
    return new Figure(this.kit, withoutItem(this.kit, this.recipe, itemOrSlot, options));
  }

  /** The new figure's sheets are this one's under another palette, so nothing is dressed twice. */
  recolor(colors: Colors): Figure {
    return new Figure(this.kit, withColors(this.kit, this.recipe, colors), this.dressings);
  }

  /** Dresses the chosen frames, or all of them. */
  sheet(choice: TypedChoice = {}): DressedSheet {
    for (const key of Object.keys(choice)) checkName(this.kit, "option", key, ["anims", "facings"]);
    const animations = answeringAnimations({ name: this.kit.name, template: this.template }, choice);
    const warnings: Problem[] = [];
    const outfit = this.compile(warnings);
    const strips = animations.map(({ name, strips }) => [name, strips.map(({ direction }) => direction)]);
    const dressing = remembered(this.dressings, JSON.stringify(strips) + structureOf(outfit), () =>
      dressAnimations(outfit, this.kit.name, animations),
    );
    return new DressedSheet(inColorsOf(outfit, dressing), warnings);
  }

  private compile(warnings: Problem[]): Outfit {
    const errors: Problem[] = [];
    const outfit = compileRecipe(this.recipe, this.template, errors);
    throwIfAny(errors);
    return withPaintings(outfit, this.kit.paintings, warnings);
  }
}
