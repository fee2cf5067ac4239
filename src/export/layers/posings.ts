import { definedEntries } from "../../base/lists.ts";
import { isSame } from "../../base/toml.ts";
import type { Outfit } from "../../skin/compile.ts";
import { withFaces } from "../../template/faces.ts";
import type { Template } from "../../template/model.ts";
import { type PlacedStrip, stripsOf } from "../../template/steps.ts";
import { stanceKey, stancesOf } from "../stances.ts";

/** A strip in one stance. Stances in which it is the same share one. */
export interface PosedStrip extends PlacedStrip {
  readonly id: number;
}

/** The body in one stance, with those of its strips that no earlier stance had. */
export interface Posing {
  readonly template: Template;
  readonly strips: readonly PosedStrip[];
}

/** `animation/facing` → a `PosedStrip`'s id. */
type StripIds = ReadonlyMap<string, number>;

export interface Posings {
  /** The outfit's own comes first. */
  readonly list: readonly Posing[];
  readonly own: StripIds;
  /** By `stanceKey`. An artist's template has none. */
  readonly byStance: ReadonlyMap<string, StripIds>;
}

/** The body in every stance that an outfit's items bring about, all together or with some taken off. */
export function posingsOf({ recipe, template }: Outfit, chosen?: ReadonlySet<string>): Posings {
  const { rig, request = {} } = template;
  const wanted = stripsOf(template).flatMap(({ name }) => ((chosen?.has(name) ?? true) ? name : []));
  const ids = new Map<string, number>();
  const list: Posing[] = [];
  const pose = (posed: Template): StripIds => {
    const variants = rig?.variantsOf(posed.request ?? {});
    const strips: PosedStrip[] = [];
    const entries = stripsOf(posed)
      .filter(({ name }) => wanted.includes(name))
      .map((strip): [string, number] => {
        const key = `${strip.name} ${variants?.[strip.animation.name]}`;
        if (!ids.has(key)) strips.push({ ...strip, id: ids.set(key, ids.size).size - 1 });
        return [strip.name, ids.get(key) as number];
      });
    if (strips.length > 0) list.push({ template: { ...posed, rig: undefined }, strips });
    return new Map(entries);
  };

  const own = pose(template);
  const stances = rig ? [...stancesOf(recipe.wear.filter(({ anims }) => !anims))] : [];
  const byStance = stances.map(([key, stance]): [string, StripIds] => [
    key,
    rig && key !== stanceKey(request)
      ? pose(withFaces(rig.ask({ ...request, ...stance }, template.mount)))
      : own,
  ]);
  return { list, own, byStance: new Map(byStance) };
}

/** What some strips have in the outfit's own stance, and in each stance only what is not the same as that. */
export function tabulated<T>(
  { own, byStance }: Posings,
  valueFor: (id: number) => T | undefined,
): [usual: Record<string, T>, changes?: Record<string, Record<string, T | null>>] {
  const usual = new Map([...own].map(([name, id]) => [name, valueFor(id)]));
  const changes = [...byStance].flatMap(([key, ids]) => {
    const changed = [...usual].flatMap(([name, value]) => {
      const other = valueFor(ids.get(name) ?? -1);
      return isSame(other, value) ? [] : [[name, other ?? null]];
    });
    return changed.length > 0 ? [[key, Object.fromEntries(changed)]] : [];
  });
  return [
    Object.fromEntries(definedEntries(Object.fromEntries(usual))),
    changes.length > 0 ? Object.fromEntries(changes) : undefined,
  ];
}
