import { bestOf, groupBy } from "../base/lists.ts";
import type { TomlValue } from "../base/toml-text.ts";
import { Poser } from "../rig/pose/inherit.ts";
import type { KeyFrame, PoseLayer, Written } from "../rig/pose/model.ts";
import type { Facing } from "../template/facing.ts";
import type { PoseDraft } from "./draft.ts";
import { differing, type PoseValues, valuesOf } from "./pose-values.ts";
import { withFrameTable } from "./text/rewrite.ts";
import {
  buildTablesOf,
  deleteKey,
  hasKey,
  type Layer,
  layersOf,
  prune,
  setKey,
  type Table,
  tableAt,
} from "./text/tables.ts";

/** Stands for every build that has no tables of its own. */
export const ANY_BUILD = "";

/** The keys that a frame should come out with, on a build and in a facing. Those that it leaves out may be anything. */
export type Wanted = (build: string, facing: Facing) => PoseValues;

/** Each round settles one level of tables, and mends what the round before it has uncovered. */
const MOST_ROUNDS = 12;

/**
 * A change to one frame's tables. It is told what the frame should come to, and finds the tables to write that in by
 * asking the rig's own `Poser`, so `base`, `from`, `like`, `mirror`, `use` and every override count as they do in a build.
 */
export class FrameEdit {
  /** A copy of the frame's, which may also be changed directly. */
  readonly table: Table;
  private readonly draft: PoseDraft;
  private readonly position: number;

  constructor(draft: PoseDraft, position: number) {
    this.draft = draft;
    this.position = position;
    this.table = structuredClone(draft.toml.valueAt(["frames", position])) as Table;
  }

  get text(): string {
    prune(this.table, this.draft.toml.valueAt(["frames", this.position]));
    return withFrameTable(this.draft, this.position, this.table);
  }

  /** What the frame comes to now, in each facing that a file may name. */
  valuesOn(build: string): Map<Facing, PoseValues> {
    const { draft, position } = this;
    const { actor, playing, file } = draft;
    const { skeleton } = actor.rig;
    const frames = file.frames.with(position, this.keyFrame());
    const poser = new Poser(skeleton, { ...playing, file: { ...file, frames } }, build);
    return new Map(actor.facings.map((one) => [one, valuesOf(poser.inherited(position, one), skeleton)]));
  }

  /**
   * Writes as little as will make the frame come to what is wanted.
   * @param others drafts whose builds' tables have gone into what is wanted.
   */
  settle(wanted: Wanted, others: readonly PoseDraft[] = []): this {
    const { rig, body, facings } = this.draft.actor;
    const layers = [this.draft, ...others].flatMap(({ playing }) => layersIn(playing));
    const named = [rig.skeleton.rest, ...Object.values(rig.skeleton.shapes), ...layers].flatMap(
      ({ builds }) => builds.map(({ name }) => name),
    );
    // Builds may share a table, and then the one on show has the last word.
    const builds = [...new Set(named)].sort((a, b) => Number(a === body.name) - Number(b === body.name));
    for (const build of [ANY_BUILD, ...builds])
      this.settleBuild(build, new Map(facings.map((facing) => [facing, wanted(build, facing)])));
    return this;
  }

  private settleBuild(build: string, wanted: ReadonlyMap<Facing, PoseValues>): void {
    for (let round = 0; round < MOST_ROUNDS; round++) {
      const present = this.valuesOn(build);
      const faults = [...wanted].flatMap(([facing, own]) =>
        differing(present.get(facing) as PoseValues, own).map((key) => ({ key, facing })),
      );
      if (faults.length === 0) return;
      for (const [key, own] of groupBy(faults, (fault) => fault.key)) {
        const values = new Map([...wanted].map(([facing, all]) => [facing, all.get(key)]));
        const wrong = own.map(({ facing }) => facing);
        if (!this.changeInPlace(build, key, values, wrong)) this.override(build, key, values, wrong);
      }
    }
  }

  /** Gives each table that decides a key the value that most of the facings which it decides want. */
  private changeInPlace(build: string, key: string, values: ByFacing, wrong: readonly Facing[]): boolean {
    const layers = layersOf(this.holdersFor(build));
    const decides = (facing: Facing): Layer | undefined =>
      layers.findLast(({ table, facings }) => (facings?.includes(facing) ?? true) && hasKey(table, key));
    let isChanged = false;
    for (const [layer, facings] of groupBy(values.keys(), decides)) {
      const own = facings.filter((facing) => wrong.includes(facing));
      if (!layer || own.length === 0) continue;
      const most = largest(byValue(own, values));
      const before = JSON.stringify(layer.table);
      if (most.length > facings.length - own.length)
        setKey(layer.table, key, values.get(most[0]) as TomlValue);
      isChanged ||= JSON.stringify(layer.table) !== before;
    }
    return isChanged;
  }

  /** Adds the key for all facings if most need it, or else in a table for those that do. */
  private override(build: string, key: string, values: ByFacing, wrong: readonly Facing[]): void {
    const touches = (own: Table): boolean =>
      "use" in own || layersOf([own]).some(({ table }) => hasKey(table, key));
    const holder =
      this.holdersFor(build).findLast(touches) ??
      (build === ANY_BUILD ? this.table : tableAt(this.table, "builds", build));
    const groups = byValue(wrong, values);
    const most = largest(groups);
    if (!hasKey(holder, key) && most.length > 1 && most.length > values.size - wrong.length) {
      setKey(holder, key, values.get(most[0]) as TomlValue);
      return;
    }
    for (const facings of groups) {
      const own = tableAt(holder, "facings", facings.join("+"));
      setKey(own, key, values.get(facings[0]) as TomlValue);
      const layers = layersOf([holder]);
      for (const later of layers.slice(layers.findIndex(({ table }) => table === own) + 1))
        if (facings.some((facing) => later.facings?.includes(facing))) deleteKey(later.table, key);
    }
  }

  /** The tables that may be written for a build's sake. */
  private holdersFor(build: string): Table[] {
    return build === ANY_BUILD ? [this.table] : buildTablesOf(this.table, build);
  }

  private keyFrame(): KeyFrame {
    const { actor, file } = this.draft;
    const { ms: _, events: __, from, ...rest } = this.table;
    const isNote = ([key, value]: [string, unknown]): boolean =>
      ["like", "travel", "mirror", "swap"].includes(key) &&
      !actor.layers.isJoint(key) &&
      !(key === "swap" && Array.isArray(value));
    const { like, mirror, swap } = Object.fromEntries(Object.entries(rest).filter(isNote));
    const keys = Object.fromEntries(Object.entries(rest).filter((entry) => !isNote(entry)));
    const [name, at] = String(like).split("/");
    return {
      ...file.frames[this.position],
      ...actor.layers.toLayer(keys, { placeOfKey: () => file.place }, []),
      from: from as number | undefined,
      like: like ? { name, position: Number(at), place: file.place } : undefined,
      mirror: mirror === true,
      trades: swap === true,
    };
  }
}

type ByFacing = ReadonlyMap<Facing, TomlValue | undefined>;

function byValue(facings: readonly Facing[], values: ByFacing): Facing[][] {
  return [...groupBy(facings, (facing) => JSON.stringify(values.get(facing))).values()];
}

function largest(groups: readonly Facing[][]): Facing[] {
  return bestOf(groups, ({ length }) => length);
}

function layersIn({ file, liked }: Written): PoseLayer[] {
  return [file.base, ...file.frames, ...liked.flatMap(layersIn)];
}

/** What some keys should become, given what each is now. */
export type Changes = Readonly<
  Record<string, (value: TomlValue | undefined, facing: Facing) => TomlValue | undefined>
>;

/**
 * The text with some of a frame's keys changed on every build. Each facing keeps its own difference from the rest.
 * @param only the one facing to change, as tables name it.
 */
export function withChanges(draft: PoseDraft, position: number, changes: Changes, only?: Facing): string {
  const { skeleton } = draft.actor.rig;
  const wanted: Wanted = (build, facing) => {
    const values = valuesOf(draft.writtenAt(position, facing, build), skeleton);
    const entries = Object.entries(changes).map(([key, change]) => {
      const value = values.get(key);
      return [key, (only ?? facing) === facing ? change(value, facing) : value] as const;
    });
    return new Map(entries.flatMap(([key, value]) => (value === undefined ? [] : [[key, value]])));
  };
  return new FrameEdit(draft, position).settle(wanted).text;
}
