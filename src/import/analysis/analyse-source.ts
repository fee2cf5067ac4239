import { InputError } from "../../base/problem.ts";
import { sum } from "../../base/statistics.ts";
import { hexToRgba, type Rgba } from "../../pixels/color.ts";
import type { Image } from "../../pixels/image.ts";
import { type BodyPlan, isHumanoid } from "../../template/body-plan.ts";
import type { Facing } from "../../template/facing.ts";
import type { Manifest } from "../../template/manifest.ts";
import { shadePixels } from "../../template/source-sheet.ts";
import { type ColorRole, Tone } from "../../template/tone.ts";
import { creatureStature, standInChinOf } from "../creature/measure.ts";
import { clearestFacing, figureBounds, findHeadShapes, type HeadShape } from "../head/head-shapes.ts";
import { type HeadMatch, HeadTracker } from "../head/head-tracker.ts";
import type { SourceDrawing } from "../labels/drawing.ts";
import { measureStature, type Stature } from "../labels/figure.ts";
import { partTableOf } from "../labels/part-table.ts";
import type { BytePlane } from "../planes.ts";
import { withAliases } from "../source/animation-kinds.ts";
import {
  cellOf,
  checkFrameLimits,
  facingShown,
  type ImportSource,
  type Showing,
  showingsOf,
} from "../source/source.ts";
import { KeptPixelFinder } from "./kept-pixels.ts";
import { markSmears } from "./smears.ts";
import { isPlain, plainCells, standingCells } from "./standing.ts";
import { mapTones } from "./tones.ts";

/** All that can be told of a source before it is labelled. */
export interface SourceAnalysis {
  readonly source: ImportSource;
  readonly plan: BodyPlan;
  readonly roles: ReadonlyMap<Rgba, ColorRole>;
  readonly ink?: Rgba;
  /** Only a humanoid's are known before labelling. */
  readonly heads: ReadonlyMap<Facing, HeadShape>;
  readonly stature: Stature;
  /** By number, in rising order. */
  readonly cells: ReadonlyMap<number, SourceDrawing>;
}

/** What the standing frames tell of a figure, and how to find it in any other. */
interface FigureLocator extends Pick<SourceAnalysis, "heads" | "stature"> {
  locate(figure: BytePlane, showing: Showing): HeadMatch;
}

/** Past this, the picture is a photograph or has been smoothed, and its colours are no palette. */
const MOST_COLORS = 4096;

/**
 * Finds tones for an artist's colours, and in each cell the head and whatever is not the body.
 * @param chosenRoles roles that some colours already have.
 */
export function analyseSource(
  given: ImportSource,
  plan: BodyPlan,
  chosenRoles?: ReadonlyMap<Rgba, ColorRole>,
): SourceAnalysis {
  const source = { ...given, animations: withAliases(given.animations) };
  const showings = firstShowings(source);
  const images = showings.map(({ number }) => cellOf(source, number));
  const colors = colorsOf(source.file, images);
  const standingImages = standingCells(source);
  const { roles, ink } = mapTones(colors, standingImages);
  for (const color of colors) roles.set(color, chosenRoles?.get(color) ?? (roles.get(color) as ColorRole));

  const keptFinder = new KeptPixelFinder([...standingImages.values(), ...plainCells(source)], images, roles);
  const separate = (cell: Image): Pick<SourceDrawing, "tone" | "figure" | "extras"> => {
    const { tone } = shadePixels(cell.pixels, (color) => roles.get(color) as ColorRole);
    const extras = keptFinder.find(cell);
    // A flash may be drawn in the white of the eyes, whose tone would make the whole figure a line.
    const isFlash = keptFinder.isFlash(cell);
    const values = tone.map((value, index) => {
      if (extras[index]) return Tone.none;
      return isFlash && roles.get(cell.pixels[index]) === "sclera" ? Tone.base : value;
    });
    return { tone, figure: { width: cell.width, height: cell.height, values }, extras };
  };
  const standing = new Map([...standingImages].map(([facing, cell]) => [facing, separate(cell).figure]));
  const { heads, stature, locate } = isHumanoid(plan) ? sizeUpHumanoid(standing) : sizeUpCreature(standing);

  const cells = showings.map((showing, index): [number, SourceDrawing] => {
    const planes = separate(images[index]);
    const match = locate(planes.figure, showing);
    const facing = showing.direction === "all" ? match.head.facing : showing.direction;
    return [
      showing.number,
      { ...planes, showing, cell: images[index], match, facing, isPlain: isPlain(showing.animation) },
    ];
  });
  const analysed = new Map(cells);
  markSmears(
    analysed,
    standing.get(clearestFacing(standing)) as BytePlane,
    stature,
    partTableOf(plan).effect,
  );
  return { source, plan, roles, ink, heads, stature, cells: analysed };
}

function sizeUpHumanoid(standing: ReadonlyMap<Facing, BytePlane>): FigureLocator {
  const heads = findHeadShapes(standing);
  const tracker = new HeadTracker(heads);
  const clearest = clearestFacing(standing);
  const front = standing.get(clearest) as BytePlane;
  return {
    heads,
    stature: measureStature(front, figureBounds(front).y + (heads.get(clearest) as HeadShape).height),
    locate: (figure, { animation, direction }) => tracker.track(figure, animation, direction),
  };
}

function sizeUpCreature(standing: ReadonlyMap<Facing, BytePlane>): FigureLocator {
  const stature = creatureStature(standing.values());
  return {
    heads: new Map(),
    stature,
    locate: (figure, showing) => standInChinOf(figure, facingShown(showing), stature),
  };
}

export function rolesOfManifest({ tones }: Manifest): Map<Rgba, ColorRole> {
  return new Map(Object.entries(tones).map(([hex, role]) => [hexToRgba(hex), role]));
}

/** Each cell's first showing, by cell number. */
function firstShowings(source: ImportSource): Showing[] {
  const strips = source.animations.flatMap(({ facings }) => Object.values(facings));
  const frameCount = sum(strips.map(({ frames }) => frames.length));
  checkFrameLimits(source.file, source.grid.cell, frameCount);
  const byNumber = new Map(
    showingsOf(source.animations)
      .toReversed()
      .map((showing) => [showing.number, showing]),
  );
  return [...byNumber.values()].sort((a, b) => a.number - b.number);
}

function colorsOf(file: string, cells: readonly Image[]): Rgba[] {
  const colors = new Set<Rgba>();
  for (const { pixels } of cells) {
    for (const color of pixels) colors.add(color);
    if (colors.size <= MOST_COLORS) continue;
    const message = `the frames have over ${MOST_COLORS} colours; import the pixel art itself, not a smoothed or compressed copy`;
    throw new InputError({ file, message });
  }
  colors.delete(0);
  return [...colors];
}
