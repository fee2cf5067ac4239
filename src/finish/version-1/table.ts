import { mapValues } from "../../base/lists.ts";
import { sum } from "../../base/statistics.ts";
import type { Size } from "../../pixels/geometry.ts";
import type { PaintedFigure } from "../../recipe/painting/model.ts";
import type { PartMap } from "../../skin/painting/part-map.ts";
import type { Proportions } from "../../template/proportions.ts";

export type Places = PartMap["places"];

/** Where the parts of one bundled build lay in the release whose paintings are of version 1. */
export interface ReleasedBuild {
  readonly plan: string;
  readonly cell: readonly [width: number, height: number];
  readonly height: number;
  /** Other names of animations → their own. */
  readonly aliases: Readonly<Record<string, string>>;
  /** By address, such as `walk/side/2`. */
  readonly frames: Readonly<Record<string, PartMap>>;
  /** By one proportion, such as `height=2`: what it adds to the cell and the height. */
  readonly changes: Readonly<Record<string, ReleasedChange>>;
  /** For each of `frames` in turn: how far each of `changes` moves its parts, as `encodeMoves` writes it. */
  readonly moves: readonly string[];
}

export interface ReleasedChange {
  readonly cell: readonly [width: number, height: number];
  readonly height: number;
}

/** A build, and what a recipe changes about it. */
export interface Body {
  readonly build: string;
  readonly proportions: Proportions;
}

const NO_CHANGE = "P".charCodeAt(0);

/** Every number that says where the parts lie, in a fixed order. */
function measurementsOf(places: Places): number[] {
  return Object.values(places).flatMap(({ joints, width = 0 }) => [...joints.flat(), width]);
}

/** A letter for each measurement and change, in half pixels counted from P. The changes are innermost, which packs best. */
export function encodeMoves(plain: Places, changed: readonly Places[]): string {
  const after = changed.map((places) =>
    measurementsOf(mapValues(plain, (place, part) => places[part] ?? place)),
  );
  const codes = measurementsOf(plain).flatMap((value, at) =>
    after.map((one) => NO_CHANGE + (one[at] - value) * 2),
  );
  return String.fromCharCode(...codes);
}

/** Exact for one proportion. Several are added up, which is right to about a pixel. */
export function releasedPlaces(
  build: ReleasedBuild,
  proportions: Proportions,
  address: string,
): Places | undefined {
  if (!Object.hasOwn(build.frames, address)) return undefined;
  const moves = build.moves[Object.keys(build.frames).indexOf(address)];
  const all = Object.values(build.changes);
  const chosen = changesOf(build, proportions).map((change) => all.indexOf(change));
  let measured = 0;
  const changed = (value: number): number => {
    const start = measured++ * all.length;
    return chosen.reduce((total, at) => total + (moves.charCodeAt(start + at) - NO_CHANGE) / 2, value);
  };
  return mapValues(build.frames[address].places, ({ joints, width = 0 }) => ({
    joints: joints.map(([x, y]) => [changed(x), changed(y)]),
    width: changed(width) || undefined,
  }));
}

export function releasedCell(build: ReleasedBuild, proportions: Proportions): Size {
  const changes = changesOf(build, proportions);
  const [width, height] = build.cell.map((side, axis) =>
    changes.reduce((total, { cell }) => total + cell[axis], side),
  );
  return { width, height };
}

export function releasedFigure(build: ReleasedBuild, body: Body): PaintedFigure {
  const height = build.height + sum(changesOf(build, body.proportions).map((change) => change.height));
  return { template: body.build, plan: build.plan, height };
}

export function changesOf({ changes }: ReleasedBuild, proportions: Proportions): ReleasedChange[] {
  return Object.entries(proportions).flatMap(([key, pixels]) => changes[`${key}=${pixels}`] ?? []);
}
