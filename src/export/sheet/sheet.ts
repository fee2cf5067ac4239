import type { Box, Point, Size } from "../../pixels/geometry.ts";
import type { Character, DressedFrame } from "../../skin/character.ts";
import type { Outfit } from "../../skin/compile.ts";
import type { Direction } from "../../template/facing.ts";
import type { Animation, Step } from "../../template/model.ts";
import type { StripLayout } from "../layout.ts";
import { type Marks, marksOf } from "../marks.ts";
import { distinctSafeNames } from "../names.ts";

/** Where a character's frames lie in its sheet. Every length is in the sheet's pixels. */
export interface ArrangedSheet extends Size, Spacing {
  readonly character: Character;
  readonly cell: Size;
  readonly pivot: Point;
  /** Whether frames are trimmed and shared, and so lie on no grid. */
  readonly isPacked: boolean;
  readonly clips: readonly Clip[];
}

export interface Spacing {
  /** How many times the pixels are enlarged. */
  readonly scale: number;
  /** Empty pixels between neighbouring frames. */
  readonly padding: number;
  /** How many times each frame's edge is repeated around it. */
  readonly extrude: number;
}

/** One animation in one facing. */
export interface Clip {
  /** As in `walk_side`: safe as a file's name, and different for every clip. */
  readonly name: string;
  readonly animation: Animation<DressedFrame>;
  readonly direction: Direction;
  readonly shots: readonly Shot[];
}

/** One step of a clip. */
export interface Shot {
  readonly step: Step<DressedFrame>;
  readonly region: Box;
  /** Where the region's top left corner lies in the cell. */
  readonly trim: Point;
  readonly marks: Marks;
}

/** The sheet of a layout as it stands: whole cells, edge to edge. */
export function plainSheet(character: Character, layout: StripLayout, outfit?: Outfit): ArrangedSheet {
  const cell = { width: character.width, height: character.height };
  const names = distinctSafeNames(
    layout.strips.map(({ animation, direction }) => `${animation.name}_${direction}`),
  );
  const clipOf = ({ animation, direction, cells }: StripLayout["strips"][number], index: number): Clip => {
    const steps = cells.map(({ step }) => step);
    const shots = cells.map(({ step, x, y }, position) => ({
      step,
      region: { x, y, ...cell },
      trim: { x: 0, y: 0 },
      marks: marksOf(character, steps, position, outfit),
    }));
    return { name: names[index], animation, direction, shots };
  };
  let clips: Clip[] | undefined;
  const { width, height } = layout;
  return {
    scale: 1,
    padding: 0,
    extrude: 0,
    character,
    width,
    height,
    cell,
    pivot: character.pivot,
    isPacked: false,
    // Put off, so that a build can find the marks while its pictures are being deflated.
    get clips() {
      clips ??= layout.strips.map(clipOf);
      return clips;
    },
  };
}

export function shotsOf({ clips }: ArrangedSheet): Shot[] {
  return clips.flatMap(({ shots }) => shots);
}

/** As in `walk/side`. */
export function addressOf({ animation, direction }: Clip): string {
  return `${animation.name}/${direction}`;
}
