import { mapValues } from "../../base/lists.ts";
import { remembered } from "../../base/remembered.ts";
import { sidesOf } from "../../pixels/geometry.ts";
import { TOWARD_THE_VIEWER } from "../../pixels/normal.ts";
import { type DrawnCell, drawnCellsOf, type Stamp } from "../../pixels/stamp.ts";
import type { RuleFields } from "../../recipe/rule-fields.ts";
import { faceOf, hasLabel, labelSetOf } from "../../template/body-plan.ts";
import { drawingNamesFor } from "../../template/expressions.ts";
import { type Facing, looksLeft, twinOf } from "../../template/facing.ts";
import { tipOfRow } from "../../template/head-tip.ts";
import { Tone } from "../../template/tone.ts";
import { HANGING_SHRINK } from "../gear/fit.ts";
import { EVERYTHING, GEAR, NO_OUTLINE, startPiece } from "../gear/pen.ts";
import { resized } from "../gear/resize.ts";
import { gridKeysByFacing } from "../gear/stamp-grids.ts";
import { uprightPoseOf } from "../gear/upright.ts";
import { GearKind } from "../items/strata.ts";
import { RuleLegend } from "../legend.ts";
import { CLEAR } from "../materials.ts";
import type { Operation, RuleContext } from "../operation.ts";
import type { Brush } from "../scope.ts";
import { defineRule, type KeysOf } from "./definition.ts";

const schema = ({ z, pixelOffset, facingsKey, expressionsKey, ownLegend }: RuleFields) =>
  z.object({
    on: z.enum(["eyes", "eye_r", "eye_l", "mouth"]),
    at: z.tuple([pixelOffset, pixelOffset]).default([0, 0]),
    grids: z.record(expressionsKey, z.union([z.string(), z.record(facingsKey, z.string())])),
    legend: ownLegend,
    mirrored_legend: ownLegend,
    layer: z.enum(["skin", "under", "front"]).default("skin"),
  });

type Keys = KeysOf<typeof schema>;

/** By expression, and then by the facings that look right. */
type Drawings = Map<string, Map<Facing, Stamp>>;

const ANCHORS = { eyes: ["eye_r", "eye_l"], eye_r: ["eye_r"], eye_l: ["eye_l"], mouth: ["mouth"] };
/** In pixels of depth, from the head's centre: a hand that is nearer than this covers it. */
const PROUD = 1.5;

export const feature = defineRule({
  kind: "gear",
  schema,
  compile,
  wornOn: "head",
  gridsOf: ({ grids }) => Object.values(grids).flatMap((grid) => Object.values(byFacing(grid))),
});

function compile(keys: Keys, context: RuleContext): Operation {
  const { scope, painter } = context;
  const legend = new RuleLegend(keys.legend, context);
  const mirroredColors = legend.colorsWith(keys.mirrored_legend, "mirrored_legend");
  const drawings = readDrawings(keys, legend, context);
  const anchorNames = ANCHORS[keys.on].map((name) => scope.sided(name));
  const face = faceOf(scope.plan);
  const style = {
    painter,
    over: labelSetOf(scope.plan, [...scope.plan.headParts, "torso"]) | GEAR,
    under: 0,
    seamless: EVERYTHING,
    kind: keys.layer === "front" ? GearKind.onTheHead : GearKind.flat,
  };
  const known = new Map<string | undefined, Map<Facing, DrawnCell[]>>();
  const cellsFor = (facing: Facing, expression?: string): DrawnCell[] =>
    known.get(expression)?.get(facing) ??
    remembered(
      remembered(known, expression, () => new Map()),
      facing,
      () => {
        const written = looksLeft(facing) ? twinOf(facing) : facing;
        const stamp = drawingNamesFor(expression)
          .map((name) => drawings.get(name)?.get(written))
          .find((one) => one !== undefined);
        return stamp ? drawnCellsOf(stamp) : [];
      },
    );
  const isOnSkin = keys.layer === "skin";

  return (canvas) => {
    const pose = uprightPoseOf(canvas.frame, scope.plan);
    const { head, anchors, headDepth } = pose;
    const cells = cellsFor(head.facing, canvas.frame.head.expression);
    if (cells.length === 0) return;
    const pen = startPiece(canvas, pose, style);
    const leanAt = (row: number): number => tipOfRow(row - head.y, head.height, head.tip);
    const plot = (x: number, y: number, brush: Brush): void =>
      pen.plot(x, y, brush[Tone.base], NO_OUTLINE, headDepth + PROUD, TOWARD_THE_VIEWER);
    for (const name of anchorNames) {
      const anchor = anchors[name];
      if (!anchor) continue;
      // A grid is drawn for the right eye, and for a mouth that looks right.
      const isMirrored = name === "mouth" ? looksLeft(head.facing) : name === "eye_l";
      const colors = isMirrored ? mirroredColors : legend.colors;
      const top = Math.floor(anchor.y);
      const left = Math.floor(anchor.x) - leanAt(top);
      const columnOf = (x: number, row: number): number => left + (isMirrored ? -x : x) + leanAt(top + row);
      // Where a tipped head slides one row past the next, what was drawn round a cell stays round it.
      for (const { x, y, cell } of head.tip && !isOnSkin ? cells : []) {
        for (const row of [y - 1, y + 1]) {
          const isBared = canvas.materialAt(pen.indexOf(columnOf(x, row), top + y)) === CLEAR;
          if (isBared && columnOf(x, row) !== columnOf(x, y) && isEnclosed(cells, x, row))
            plot(columnOf(x, row), top + y, colors[cell - 1].brush);
        }
      }
      for (const { x, y, cell } of cells) {
        const column = columnOf(x, y);
        const { brush } = colors[cell - 1];
        if (!isOnSkin) {
          plot(column, top + y, brush);
          continue;
        }
        const index = pen.indexOf(column, top + y);
        if (index >= 0 && hasLabel(face, canvas.labelAt(index)) && canvas.toneAt(index) !== Tone.ink)
          canvas.paint(index, brush, painter);
      }
    }
  };
}

function isEnclosed(cells: readonly DrawnCell[], x: number, y: number): boolean {
  return [{ x, y }, ...sidesOf(x, y)].every((at) => cells.some((cell) => cell.x === at.x && cell.y === at.y));
}

function readDrawings({ grids, at: [x, y] }: Keys, legend: RuleLegend, { fit }: RuleContext): Drawings {
  const scale = fit.head < 1 ? fit.head / HANGING_SHRINK : fit.head;
  const entries = Object.entries(grids).flatMap(([expressions, written]) => {
    const stamps = mapValues(byFacing(written), (text, key) => {
      const stamp = legend.read(text, "grids", expressions, ...(typeof written === "string" ? [] : [key]));
      return resized({ ...stamp, x, y }, scale, legend.colors);
    });
    const drawn = [...gridKeysByFacing(byFacing(written))].map(
      ([facing, key]) => [facing, stamps[key]] as const,
    );
    return expressions.split("+").map((name) => [name, new Map(drawn)] as const);
  });
  return new Map(entries);
}

function byFacing(grid: Keys["grids"][string]): Record<string, string> {
  return typeof grid === "string" ? { "*": grid } : grid;
}
