import { mapValues } from "../../base/lists.ts";
import { ORIGIN, type Point, type Size } from "../../pixels/geometry.ts";
import type { PaintedFigure, Painting, PartPlace } from "../../recipe/painting/model.ts";
import type { DressedFrame } from "../../skin/character.ts";
import type { Outfit } from "../../skin/compile.ts";
import { holderOf } from "../../skin/gear/grip.ts";
import { figureOf, isSamePlace } from "../../skin/painting/move.ts";
import { type PartMap, partMapOf, placeIn, toPartMap } from "../../skin/painting/part-map.ts";
import { stripOf } from "../../skin/painting/place.ts";
import { labelOf } from "../../template/body-plan.ts";
import type { Template } from "../../template/model.ts";
import {
  cellDoubt,
  nameOfBody,
  type PossibleBody,
  possibleBodies,
  type Release,
  WRONG_CELL,
} from "./bodies.ts";
import { type Body, type Places, releasedFigure, releasedPlaces } from "./table.ts";

/** Something that a painting may have been made on. */
export interface Origin extends Pick<PossibleBody, "doubt" | "isUsual"> {
  readonly figure: PaintedFigure;
  /** Where its frame's parts lay. Absent if the frame is unknown. */
  readonly places?: Places;
  /** The frame of the release that shows which part lay over which. Absent for a pose or rig of the user's. */
  readonly shape?: PartMap;
}

/** What a painting is being laid on. */
export interface PaintingTarget {
  readonly outfit: Outfit;
  /** What the recipe that it was made for says of the body. */
  readonly expected: Body;
  /** Absent if the template lacks its frame. */
  readonly frame?: DressedFrame;
}

const DOUBT = { otherPose: 0.01, unshifted: 0.02, otherBody: 0.05 };

/** The present frame itself, or what it was before the bundled rig was redrawn; and then the other origins. */
export function originsOf(
  painting: Painting,
  present: PaintingTarget,
  release: Release,
): [Origin, () => Origin[]] {
  const { outfit, expected, frame } = present;
  const { template, recipe } = outfit;
  const cell = painting.cell as Size;
  const body = { build: template.name, proportions: recipe.proportions };
  const isBundled = release.builds.includes(body.build);
  const places = frame && partMapOf(outfit, frame).places;
  const shiftOf = (part: string): Point =>
    frame?.base.shifts?.get(labelOf(template.plan, holderOf(part) ?? part)) ?? ORIGIN;
  const shifted = (origin: Origin, sign: number): Origin => ({
    ...origin,
    places:
      origin.places && mapValues(origin.places, (place, part) => movedPlace(place, shiftOf(part), sign)),
  });
  const released = (other: PossibleBody): Origin => shifted(releasedOrigin(painting, other, release), 1);

  const isSameCell = cell.width === template.width && cell.height === template.height;
  const ownDoubt = isBundled ? cellDoubt(cell, body, release, false) : WRONG_CELL;
  const doubt =
    (isSameCell ? 0 : ownDoubt) + (nameOfBody(expected) === nameOfBody(body) ? 0 : DOUBT.otherBody);
  const asItIs = { figure: figureOf(template), places, doubt, isUsual: true };
  const wasRedrawn = isBundled && frame !== undefined && isRedrawn(painting, body, template, release);
  const own = wasRedrawn ? released({ ...body, doubt, isUsual: true }) : asItIs;

  const others = (): Origin[] => {
    const bodies = possibleBodies(painting, expected, template, release);
    const ofRelease = bodies
      .map(released)
      .filter((origin) => origin.places || !frame || origin.figure.plan !== template.plan.name);
    const inOwnPose =
      isBundled && !wasRedrawn
        ? bodies.flatMap((other) => onAnotherBody(asItIs, body, other, painting, release))
        : [];
    const all = [...ofRelease, ...inOwnPose];
    const unshifted = frame?.base.shifts ? [own, ...all].map((origin) => shifted(origin, -1)) : [];
    return [...all, ...unshifted.map((origin) => ({ ...origin, doubt: origin.doubt + DOUBT.unshifted }))];
  };
  return [own, others];
}

export function movedPlace(place: PartPlace, by: Point, times = 1): PartPlace {
  return { ...place, joints: place.joints.map(([x, y]) => [x + by.x * times, y + by.y * times]) };
}

function releasedOrigin(painting: Painting, body: PossibleBody, release: Release): Origin {
  const build = release.released(body.build);
  const address = addressIn(painting, body, release);
  const places = releasedPlaces(build, body.proportions, address);
  return { ...body, figure: releasedFigure(build, body), places, shape: places && build.frames[address] };
}

function addressIn(
  { animation, direction, position = 0 }: Painting,
  { build }: Body,
  release: Release,
): string {
  const { aliases } = release.released(build);
  return `${Object.hasOwn(aliases, animation) ? aliases[animation] : animation}/${direction}/${position}`;
}

/** Whether the template's frame is a bundled one, and the bundled rig no longer has its parts where they were. */
function isRedrawn(painting: Painting, body: Body, template: Template, release: Release): boolean {
  const placesOn = (figure: Template | undefined): Places | undefined => {
    const step = figure && stripOf(painting, figure)?.strip.steps[painting.position ?? 0];
    return figure && step && toPartMap([], { base: step.frame }, figure).places;
  };
  const [address, build] = [addressIn(painting, body, release), release.released(body.build)];
  const now = placesOn(template);
  const then = releasedPlaces(build, body.proportions, address);
  if (!then || areSame(then, now)) return false;
  if (
    areSame(
      build.frames[address].places,
      placesOn(release.bundled({ ...body, proportions: {} }, template.request)),
    )
  )
    return false;
  return areSame(now ?? {}, placesOn(release.bundled(body, template.request)));
}

function areSame(places: Places, others: Places = {}): boolean {
  return Object.entries(places).every(([part, place]) => {
    const other = placeIn({ places: others }, part);
    return other !== undefined && isSamePlace(place, other);
  });
}

/** The table has no pose of the user's, so its parts are taken to differ between two bodies as they did standing. */
function onAnotherBody(
  asItIs: Origin,
  body: Body,
  other: PossibleBody,
  { direction }: Painting,
  release: Release,
): Origin[] {
  const [from, to] = [body, other].map(({ build, proportions }) =>
    releasedPlaces(release.released(build), proportions, `idle/${direction}/0`),
  );
  const figure = releasedFigure(release.released(other.build), other);
  if (!asItIs.places || !from || !to || figure.plan !== asItIs.figure.plan) return [];
  const places = mapValues(asItIs.places, (place, part) => {
    const [before, after] = [from, to].map((standing) =>
      placeIn({ places: standing }, holderOf(part) ?? part),
    );
    if (!before || !after) return place;
    const joints = place.joints.map(([x, y], at): [number, number] => {
      const [was, is] = [before, after].map(({ joints }) => joints[Math.min(at, joints.length - 1)]);
      return [x + is[0] - was[0], y + is[1] - was[1]];
    });
    return { joints, width: after.width };
  });
  return [{ ...other, figure, places, doubt: other.doubt + DOUBT.otherPose }];
}
