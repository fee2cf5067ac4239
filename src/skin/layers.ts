import type { Problem } from "../input/problem.ts";
import { SKIN } from "../recipe/bare-skin.ts";
import type { Design, Entry, Recipe, Worn } from "../recipe/model.ts";
import { growRamp } from "../recipe/ramp.ts";
import type { BodyPlan, LabelSet } from "../template/body-plan.ts";
import type { MaterialTable } from "./materials.ts";
import { followsTone, Scope, type ScopedRamp } from "./scope.ts";

/** The recipe or one worn item, with the names that its rules may use. */
export interface Layer {
  readonly design: Design;
  readonly scope: Scope;
  /** The owner of what it draws. The recipe's own layer has none. */
  readonly item?: string;
  /** Parts that another item has replaced, which this one leaves alone. */
  readonly spared: LabelSet;
  readonly trimAbove?: number;
}

interface Setting {
  readonly plan: BodyPlan;
  readonly materials: MaterialTable;
  readonly errors: Problem[];
}

export function recipeLayer(recipe: Recipe, setting: Setting): Layer {
  return { design: recipe, scope: new Scope({ ...setting, ramps: rampsOf(recipe) }), spared: 0 };
}

/** A layer for each worn item that no other hides, in the order that they are drawn. */
export function itemLayers(recipe: Recipe, recipeScope: Scope, setting: Setting): Layer[] {
  const skin = rampsOf(recipe).get(SKIN);
  const dressed = recipe.wear.map((worn) => {
    const isOneOfTwo = recipe.wear.some((other) => other !== worn && other.item.name === worn.item.name);
    const name = isOneOfTwo ? `${worn.item.name}-${worn.side}-${worn.slot}` : worn.item.name;
    const ramps = new Map([...(skin ? [[SKIN, skin] as const] : []), ...itemRamps(worn, name, recipeScope)]);
    const scope = new Scope({ ...setting, ramps, isMirrored: worn.side !== worn.item.side });
    const { replaces } = worn.item;
    return { worn, name, scope, replaced: replaces ? scope.parts(replaces.value, replaces.place) : 0 };
  });
  const shown = dressed.filter(
    ({ worn }) => !recipe.wear.some((other) => other !== worn && other.item.hides.includes(worn.slot)),
  );

  return shown.map(({ worn, name, scope }) => {
    const others = shown.filter((other) => other.worn !== worn);
    const trims = others.flatMap((other) => other.worn.item.trims[worn.slot] ?? []);
    return {
      design: worn.item,
      scope,
      item: name,
      spared: others.reduce((labels, { replaced }) => labels | replaced, 0),
      trimAbove: trims.length > 0 ? Math.max(...trims) : undefined,
    };
  });
}

function rampsOf({ palette, emissive }: Recipe): Map<string, ScopedRamp> {
  const glowing = new Set(emissive.map(({ value }) => value));
  return new Map([...palette].map(([name, { slots }]) => [name, { name, slots, glows: glowing.has(name) }]));
}

function itemRamps({ item, colors }: Worn, owner: string, recipeScope: Scope): [string, ScopedRamp][] {
  return [...item.colors].map(([name, usual]) => {
    const chosen = colors.get(name);
    const { slots, glows } = chosen ? chosenRamp(chosen, recipeScope) : { slots: usual.slots, glows: false };
    // An item may use any slot of a grown ramp, so those that a table leaves out are grown from its base.
    const base = slots.get("base");
    const complete = new Map([...usual.slots, ...(base === undefined ? [] : growRamp(base)), ...slots]);
    const isEmissive = item.emissive.some(({ value }) => value === name);
    return [
      name,
      {
        name: `${owner}:${name}`,
        slots: complete,
        glows: glows || isEmissive,
        from: chosen && followsTone(chosen.value) ? chosen.value : undefined,
      },
    ];
  });
}

function chosenRamp({ value, place }: Entry<string>, recipeScope: Scope): Omit<ScopedRamp, "name"> {
  const { color, glows } = recipeScope.materials.list[recipeScope.material(value, place)];
  return (
    (followsTone(value) ? recipeScope.ramp(value, place) : undefined) ?? { slots: growRamp(color), glows }
  );
}
