import { remembered } from "../../pixels/remembered.ts";
import type { Recipe, Table } from "../../recipe/model.ts";
import { followsTone } from "../../skin/scope.ts";
import { FIGURE, type LabelSet, labelSetOf } from "../../template/body-plan.ts";
import { irisesOf } from "../../template/estimate/eyes.ts";
import { type Facing, looksLeft, twinOf } from "../../template/facing.ts";
import type { Frame, Template } from "../../template/model.ts";
import { distinctFramesOf } from "../../template/steps.ts";
import { filtered, withUsedLegend } from "./references.ts";
import { shownRules } from "./rules.ts";
import type { Sight } from "./sight.ts";

/** Without one of these lines, a figure in clothes would be given the default skin in its place. */
const BARE_FIGURE = [FIGURE, "head+body"];

const labelSets = new WeakMap<Frame, LabelSet>();

/** The recipe with only those of its own lines that reach a frame in sight. Its items and ramps are as they were. */
export function shownBody(recipe: Recipe, { plan }: Template, sight: Sight): Recipe {
  const frames = distinctFramesOf({ animations: [...sight.animations.keys()] });
  const present = frames.reduce((labels, frame) => labels | labelsOf(frame), 0);
  const labelsNamed = (expression: string): LabelSet => labelSetOf(plan, expression.split("+")) & present;
  const hasEyes = frames.some((frame) => irisesOf(frame, plan).length > 0 || frame.feature?.some(Boolean));
  const grids = new Set([...sight.heads].map((facing) => gridFacing(recipe, facing)));
  const body = withUsedLegend({
    ...recipe,
    parts: shownParts(recipe, labelsNamed),
    eyes: hasEyes ? recipe.eyes : new Map(),
    rules: shownRules(recipe.rules, sight),
    grids: filtered(recipe.grids, (facing) => grids.has(facing)),
    classes: new Map(),
    outlineParts: recipe.outline.has("color") ? recipe.outlineParts : new Map(),
  });
  return { ...body, outline: withKeptCharacters(body) };
}

function labelsOf(frame: Frame): LabelSet {
  return remembered(labelSets, frame, () => {
    const { label } = frame;
    let labels = 0;
    for (let index = 0; index < label.length; index++) labels |= 1 << label[index];
    return labels;
  });
}

/** The facing whose grid a head is drawn with. Only one that looks left borrows its twin's. */
function gridFacing({ grids }: Recipe, facing: Facing): Facing {
  return looksLeft(facing) && !grids.has(facing) ? twinOf(facing) : facing;
}

/** A line goes if its parts are all out of sight, or are filled again, outline and all, by later lines. */
function shownParts(
  { parts, palette }: Recipe,
  labelsNamed: (expression: string) => LabelSet,
): Table<string> {
  const shown = new Set<string>();
  let filledLater: LabelSet = 0;
  for (const [expression, { value }] of [...parts].toReversed()) {
    const labels = labelsNamed(expression);
    if ((labels & ~filledLater) !== 0 || BARE_FIGURE.includes(expression)) shown.add(expression);
    if (followsTone(value) && palette.get(value)?.slots.has("ink")) filledLater |= labels;
  }
  return filtered(parts, (expression) => shown.has(expression));
}

function withKeptCharacters({ outline, legend }: Recipe): Table<string> {
  const keep = outline.get("keep");
  if (!keep || keep.value === "*") return outline;
  const kept = [...keep.value].filter((character) => legend.has(character)).join("");
  // Alone, a star would mean every character.
  return new Map(outline).set("keep", { ...keep, value: kept === "*" ? "**" : kept });
}
