import type { Size } from "../../pixels/geometry.ts";
import type { Painting } from "../../recipe/painting/model.ts";
import type { Template } from "../../template/model.ts";
import type { RigRequest } from "../../template/request.ts";
import { type Body, changesOf, type ReleasedBuild, releasedCell } from "./table.ts";

/** The bundled builds, as they were in the release that wrote version 1 and as they are now. */
export interface Release {
  /** The default one first. */
  readonly builds: readonly string[];
  released(build: string): ReleasedBuild;
  /** With the bundled poses alone, in the stance that a request gives it. Undefined if it is bundled no longer. */
  bundled(body: Body, request?: RigRequest): Template | undefined;
}

/** A body that a painting may have been made on. */
export interface PossibleBody extends Body {
  /** From 0, for the body that its recipe names. It is added to the share of `[beneath]` that does not match. */
  readonly doubt: number;
  /** The recipe's own, or that without its proportions or its build: what most recipes started as. */
  readonly isUsual: boolean;
}

const DOUBT = { usual: 0.02, otherBuild: 0.08, otherHeight: 0.12 };
/** The doubt of a body that did not have a painting's cell. */
export const WRONG_CELL = 0.5;
/** A cell that is larger than the body's own is less odd while a pose of the user's makes it so. */
const GROWN_CELL = 0.15;
/** In pixels: how far off a cell may be that was added up from several proportions. */
const SUMMED_CELL_SLACK = 2;

/** The bodies of the release that fit a painting's key and cell. */
export function possibleBodies(
  painting: Painting,
  expected: Body,
  template: Template,
  release: Release,
): PossibleBody[] {
  const { key } = painting;
  const builds = release.builds.filter((build) => key !== template.name || build === key);
  const isUsual = (build: string): boolean => build === expected.build || build === release.builds[0];
  const bodies = builds.flatMap((build): PossibleBody[] => {
    const alike = [expected.proportions, {}].map((proportions, plainer) => ({
      build,
      proportions,
      isUsual: isUsual(build),
      doubt: isUsual(build) ? DOUBT.usual * (plainer + Number(build !== expected.build)) : DOUBT.otherBuild,
    }));
    // The other proportions move too little to be told from `[beneath]`.
    const heights = Object.keys(release.released(build).changes).flatMap(
      (change) => /^height=(.+)/.exec(change)?.[1] ?? [],
    );
    const others = heights.flatMap((pixels) =>
      alike.map(({ proportions, doubt }) => ({
        build,
        proportions: { ...proportions, height: Number(pixels) },
        isUsual: false,
        doubt: doubt + DOUBT.otherHeight,
      })),
    );
    return [...alike, ...others];
  });
  const isGrown =
    release.builds.includes(expected.build) && cellDoubt(template, expected, release, false) > 0;
  const fitting = bodies
    .map((body) => ({
      ...body,
      doubt: body.doubt + cellDoubt(painting.cell as Size, body, release, isGrown),
    }))
    .filter(({ doubt }) => Number.isFinite(doubt))
    .sort((a, b) => b.doubt - a.doubt);
  // Of two that are the same body, the likelier stays.
  const distinct = new Map(fitting.map((body) => [nameOfBody(body), body]));
  return [...distinct.values()].sort((a, b) => a.doubt - b.doubt);
}

/** 0 if a cell is the one that a body had, and infinite if the body did not fit in it. */
export function cellDoubt(cell: Size, body: Body, release: Release, isGrownNow: boolean): number {
  const build = release.released(body.build);
  const own = releasedCell(build, body.proportions);
  const slack = changesOf(build, body.proportions).length > 1 ? SUMMED_CELL_SLACK : 0;
  const spare = [cell.width - own.width, cell.height - own.height];
  if (spare.some((pixels) => pixels < -slack)) return Number.POSITIVE_INFINITY;
  if (spare.every((pixels) => pixels <= slack)) return spare.some(Boolean) ? DOUBT.usual / 4 : 0;
  return isGrownNow ? GROWN_CELL : WRONG_CELL;
}

export function nameOfBody({ build, proportions }: Body): string {
  return String([
    build,
    ...Object.entries(proportions)
      .filter(([, pixels]) => pixels)
      .sort(),
  ]);
}
