import { emptyReport, InputError, inFileOrder, type Problem } from "../../../base/problem.ts";
import type { TextFile } from "../../../base/text-file.ts";
import { layOutStrips } from "../../../export/layout.ts";
import { type Marks, marksOf } from "../../../export/marks.ts";
import { colorSheet, emissiveSheet, normalSheet } from "../../../export/sheet-images.ts";
import type { Point, Size } from "../../../pixels/geometry.ts";
import { type Image, indexedToImage } from "../../../pixels/image.ts";
import { type Explanation, explainPixel } from "../../../query/explain.ts";
import type { Character } from "../../../skin/character.ts";
import type { Outfit } from "../../../skin/compile.ts";
import { dress } from "../../../skin/dress.ts";
import { ownerName } from "../../../skin/layers.ts";
import type { Direction } from "../../../template/facing.ts";
import { standingAnimation } from "../../../template/steps.ts";
import { describeLook, type Look } from "./describe-look.ts";
import { withLoader } from "./loading.ts";

/** One animation in every facing. The three sheets share a layout, and the size is a cell's. */
export interface Film extends Size {
  readonly animation: string;
  readonly pivot: Point;
  readonly color: Image;
  readonly normal: Image;
  readonly emissive: Image;
  readonly strips: readonly {
    direction: Direction;
    cells: readonly (Point & { ms: number; marks: Marks })[];
  }[];
}

export interface Preview {
  readonly errors: readonly Problem[];
  readonly warnings: readonly Problem[];
  /** Absent when there are errors. */
  readonly shown?: { film: Film; look: Look; animations: readonly string[] };
}

/** A pixel of the film that was last made: a strip, a frame of it, and a place in the cell. */
export interface Probe extends Point {
  readonly strip: number;
  readonly position: number;
}

let last: { outfit: Outfit; character: Character } | undefined;

/** Dresses one animation alone, which is what lets the picture keep up with typing. */
export async function preview({ file, animation }: { file: TextFile; animation: string }): Promise<Preview> {
  const report = emptyReport();
  try {
    const outfit = await withLoader((loader) => loader.load(file, report));
    const { animations } = outfit.template;
    const chosen = animations.find(({ name }) => name === animation) ?? standingAnimation(animations);
    const character = dress(
      { ...outfit, template: { ...outfit.template, animations: [chosen] } },
      { name: "" },
    );
    last = { outfit, character };
    const shown = {
      film: filmOf(character, outfit),
      look: describeLook(outfit),
      animations: animations.map(({ name }) => name),
    };
    return { errors: [], warnings: inFileOrder(report.warnings), shown };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { errors: error.problems, warnings: inFileOrder(report.warnings) };
  }
}

/** What painted a pixel. For an item's, `recipeLine` is where the open recipe wears it. */
export function explain({
  strip,
  position,
  x,
  y,
}: Probe): (Explanation & { recipeLine?: number }) | undefined {
  const frame = last?.character.animations[0].strips[strip]?.steps[position]?.frame;
  if (!last || !frame) return undefined;
  const answer = explainPixel(last.character, frame, { x, y });
  const { recipe } = last.outfit;
  const place = recipe.wear.find((worn) => ownerName(worn, recipe) === answer.item)?.place ?? answer;
  return { ...answer, recipeLine: place.file === recipe.path ? place.line : undefined };
}

function filmOf(character: Character, outfit: Outfit): Film {
  const layout = layOutStrips(character);
  return {
    animation: character.animations[0].name,
    width: character.width,
    height: character.height,
    pivot: character.pivot,
    color: indexedToImage(colorSheet(character, layout)),
    normal: normalSheet(character, layout),
    emissive: indexedToImage(emissiveSheet(character, layout)),
    strips: layout.strips.map(({ direction, cells }) => {
      const steps = cells.map(({ step }) => step);
      return {
        direction,
        cells: cells.map(({ x, y, step }, at) => ({
          x,
          y,
          ms: step.ms,
          marks: marksOf(character, steps, at, outfit),
        })),
      };
    }),
  };
}
