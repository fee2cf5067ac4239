import type { TomlTable } from "../../../base/toml-text.ts";
import { angleBetween } from "../../../pixels/geometry.ts";
import { plottedRows } from "../../../pixels/grid.ts";
import { hasLabel, labelSetOf, labelsIn, partOf } from "../../../template/body-plan.ts";
import { type Facing, facingAtYaw, yawOf } from "../../../template/facing.ts";
import { Tone } from "../../../template/tone.ts";
import { type RecipeDraft, withRule } from "../draft/draft.ts";
import { addToLegend } from "../draft/legend.ts";
import { type FitContext, keepIfBetter, pixelsOfRule, scoreDraft } from "../draft/score-draft.ts";
import type { TargetView } from "../target.ts";

/** A pixel is worth drawing from this cost up, if one beside it is too. */
const PLAINLY_WRONG = 0.25;
const MOST_COLORS = 6;
/** A decal makes do with a colour of the palette that is this near. */
const NEAR_ENOUGH = 30;

/** A stretch of a part that keeps its shape in motion, so that a drawing can be pinned to it. */
interface Site {
  readonly part: string;
  readonly name: string;
  readonly along: number;
  readonly reach: number;
}

const SITES: readonly Site[] = [
  { part: "torso", name: "torso", along: 0.5, reach: 0.5 },
  { part: "arms", name: "shoulders", along: 0.2, reach: 0.25 },
];

/** Draws what rings and panels cannot: a buckle, an emblem, the shine on a breastplate. */
export function addDecals(start: RecipeDraft, context: FitContext, leastGain: number): RecipeDraft {
  const { plan } = context.body.template;
  let draft = start;
  for (const site of SITES) {
    for (const label of labelsIn(labelSetOf(plan, [site.part]))) {
      const part = partOf(plan, label)?.name ?? site.part;
      for (const view of context.views.filter(({ facing }) => yawOf(facing) % 90 === 0)) {
        const decal = withDecal(draft, { ...site, part }, view, context);
        if (decal) draft = keepIfBetter(draft, decal, context, leastGain);
      }
    }
  }
  return draft;
}

function withDecal(
  start: RecipeDraft,
  { part, name, along, reach }: Site,
  view: TargetView,
  context: FitContext,
): RecipeDraft | undefined {
  const labels = labelSetOf(context.body.template.plan, [part]);
  const wrong = scoreDraft(start, context).samples.filter(
    (sample) =>
      sample.view === view &&
      sample.kind !== 0 &&
      sample.cost >= PLAINLY_WRONG &&
      sample.tone !== Tone.ink &&
      Math.abs(sample.along - along) <= reach &&
      hasLabel(labels, sample.label),
  );
  const marks = wrong.filter((one) =>
    wrong.some((other) => Math.abs(one.x - other.x) + Math.abs(one.y - other.y) === 1),
  );
  const around = angleBetween(yawOf(view.facing), 0);
  const place = { type: "decal", part, facings: facingsNear(view.facing, context), along, around };
  if (marks.length === 0) return undefined;
  // A decal of a single pixel shows where any is centred.
  const dot = (ramp: string): TomlTable => ({ ...place, grid: "p\n", legend: { p: `${ramp}.base` } });
  const pin = pixelsOfRule(start, dot, context).find((pixel) => pixel.view === view);
  if (!pin) return undefined;

  const colors = marks.map(({ wanted }) => wanted);
  const { draft, letterOf } = addToLegend(start, colors, {
    mostColors: MOST_COLORS,
    name: "detail",
    tolerance: NEAR_ENOUGH,
  });
  // A decal is centred on its pin, so its grid reaches equally far each way.
  const across = Math.max(...marks.map(({ x }) => Math.abs(x - pin.x)));
  const down = Math.max(...marks.map(({ y }) => Math.abs(y - pin.y)));
  const box = { x: pin.x - across, y: pin.y - down, width: 2 * across + 1, height: 2 * down + 1 };
  const grid = `${plottedRows(box, marks, ({ wanted }) => letterOf(wanted)).join("\n")}\n`;
  return withRule(draft, { about: `The ${name}, facing ${view.facing}`, keys: { ...place, grid } });
}

/** The front and the back also show on the diagonals. */
function facingsNear(facing: Facing, { body }: FitContext): Facing[] {
  const turns = yawOf(facing) % 180 === 0 ? [0, 45, -45] : [0];
  return turns.map((turn) => facingAtYaw(yawOf(facing) + turn)).filter((near) => body.frames.has(near));
}
