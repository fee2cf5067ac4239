import { join } from "node:path";
import type { CarriedRecipe } from "../../export/carried/carried-recipe.ts";
import { type Table, tableToToml } from "../../export/carried/toml-text.ts";
import { shownPoseTable, tablesIn, viewsIn } from "../../export/shown/pose-table.ts";
import { specsOf } from "../../export/shown/references.ts";
import type { TextFile } from "../../input/text-file.ts";
import { parseToml } from "../../input/toml.ts";
import type { Recipe } from "../../recipe/model.ts";
import { PAINT_RULES } from "../../recipe/rules/paint.ts";
import { SHAPE_RULES } from "../../recipe/rules/shape.ts";
import type { Character } from "../../skin/character.ts";
import { isHumanoid } from "../../template/body-plan.ts";
import { FACINGS, type Facing, looksLeft, twinOf } from "../../template/facing.ts";
import { answersTo, standingAnimation } from "../../template/steps.ts";
import { readText } from "../files.ts";
import { isCreatureRig, rigFolderOf } from "../rigs.ts";

/**
 * The pose files behind a character's frames, each cut to its build and its facings.
 * @param files by their animations' names.
 * @param recipe with only the rules that draw those frames.
 */
export function shownPoses(
  files: ReadonlyMap<string, TextFile>,
  character: Character,
  recipe: Recipe,
  isBundled: boolean,
): CarriedRecipe["poses"] {
  const { template } = character;
  const standing = standingAnimation(template.animations);
  // A creature's left facings are its right ones in a mirror. Of someone's own rig, we only know the body plan.
  const isMirrored = (): boolean => !isBundled || isCreatureRig(template.name);
  const posed = (facings: readonly Facing[]): Facing[] =>
    facings.flatMap((facing) => (looksLeft(facing) && isMirrored() ? [facing, twinOf(facing)] : facing));

  return [...files].flatMap(([name, file]) => {
    const strips = character.animations.find((animation) => animation.name === name)?.strips ?? [];
    const isMeasured = name === standing.name && takesMeasures(recipe);
    if (strips.length === 0 && !isMeasured) return [];

    const whole = parseToml(file).value;
    const pose = strips.length > 0 ? whole : firstFrameOf(whole, answersTo(standing, "idle"));
    const facings = posed(strips.flatMap(({ direction }) => (direction === "all" ? FACINGS : direction)));
    const drawn = tablesIn(pose.frames).map((_, position) =>
      isMeasured && position === 0 ? FACINGS : facings,
    );
    const withViews = viewer(pose, character, isBundled);
    return { name, text: tableToToml(shownPoseTable(pose, { build: template.name, drawn, withViews })) };
  });
}

/** Gear, markings and the like are sized by the first standing frames, as is the choice of an item's `small_rules`. */
function takesMeasures(recipe: Recipe): boolean {
  const isPlain = (type: string): boolean => type in PAINT_RULES || type in SHAPE_RULES;
  return recipe.wear.length > 0 || !specsOf(recipe).every(({ type }) => isPlain(type));
}

function firstFrameOf(
  { version, loop, speed, turnaround, aliases, base, frames, patches }: Table,
  isIdle: boolean,
): Table {
  const [{ events, ...first }] = tablesIn(frames);
  const isIdleByAlias = isIdle && Array.isArray(aliases) && aliases.includes("idle");
  return {
    version,
    loop,
    speed,
    turnaround,
    aliases: isIdleByAlias ? ["idle"] : undefined,
    base,
    frames: [first],
    patches,
  };
}

/** A creature's frame may be posed as another facing is, if its file or its skeleton's shapes say so. */
function viewer(
  pose: Table,
  { template }: Character,
  isBundled: boolean,
): (facings: readonly Facing[]) => Facing[] {
  if (!isBundled && !isHumanoid(template.plan)) return () => [...FACINGS];
  const isCreature = isBundled && isCreatureRig(template.name);
  const skeleton = isCreature
    ? parseToml(readText(join(rigFolderOf(template.name), "skeleton.toml"))).value
    : {};
  return (facings) => [...facings, ...viewsIn([pose, skeleton], facings)];
}
