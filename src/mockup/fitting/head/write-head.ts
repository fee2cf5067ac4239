import { groupBy } from "../../../base/lists.ts";
import { boxAround, type Point } from "../../../pixels/geometry.ts";
import { plottedRows } from "../../../pixels/grid.ts";
import { eyeLineOf } from "../../../skin/head/fit.ts";
import { GRID_PADDING } from "../../../skin/head/grid.ts";
import { frameOf, type StandingBody } from "../body.ts";
import { type RecipeDraft, withRule } from "../draft/draft.ts";
import { addToLegend, gridText, type LegendOptions } from "../draft/legend.ts";
import { type HeadImage, paintedPlaces } from "./head-image.ts";
import { completeTurn } from "./turn.ts";

/** Puts heads into a draft, with those of the missing facings: as head grids where they fit, and else as stamps. */
export function withHeads(
  start: RecipeDraft,
  given: readonly HeadImage[],
  body: StandingBody,
  options: LegendOptions,
): RecipeDraft {
  const pixels = given.flatMap((drawing) => paintedPlaces(drawing).map(({ x, y }) => drawing.colorAt(x, y)));
  if (pixels.length === 0) return start;
  const { draft, letterOf } = addToLegend(start, pixels, options);
  const drawings = completeTurn(given, body).filter((drawing) => paintedPlaces(drawing).length > 0);
  const gridOf = (drawing: HeadImage, from: Point): string => {
    const places = paintedPlaces(drawing);
    return gridText(
      plottedRows(boxAround([from, ...places]), places, ({ x, y }) => letterOf(drawing.colorAt(x, y))),
    );
  };

  if (drawings.every(fitsHeadGrid)) {
    const corner = { x: -GRID_PADDING, y: -GRID_PADDING };
    return { ...draft, grids: new Map(drawings.map((drawing) => [drawing.facing, gridOf(drawing, corner)])) };
  }
  const bySize = groupBy(drawings, ({ head }) => `${head.width} ${head.height}`);
  return [...bySize.values()].reduce((dressed, group) => {
    const reach = boxAround([{ x: 0, y: 0 }, ...group.flatMap(paintedPlaces)]);
    const { head } = frameOf(body, group[0].facing);
    const facings = [...body.frames.keys()].filter((facing) => {
      const other = frameOf(body, facing).head;
      return other.width === head.width && other.height === head.height;
    });
    const keys = {
      type: "stamp",
      on: "head",
      ...(bySize.size > 1 && { facings }),
      padding: [0 - reach.x, 0 - reach.y],
      head_size: [head.width, head.height],
      eye_line: eyeLineOf(body.template) ?? 0,
      outline: "none",
      grids: Object.fromEntries(group.map((drawing) => [drawing.facing, gridOf(drawing, reach)])),
    };
    return withRule(dressed, { about: "The head", keys });
  }, draft);
}

/** A head grid starts a few cells from the head, and cannot hang over the shoulders. */
function fitsHeadGrid(drawing: HeadImage): boolean {
  const { x, y, height } = boxAround(paintedPlaces(drawing));
  return x >= -GRID_PADDING && y >= -GRID_PADDING && y + height <= drawing.head.height + 1;
}
