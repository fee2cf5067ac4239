import type { TextFile } from "../../base/text-file.ts";
import { parseToml } from "../../base/toml.ts";
import type { CarriedRecipe } from "../../export/carried/carried-recipe.ts";
import { type CarriedTable, tableToToml } from "../../export/carried/toml-text.ts";
import { shownPoseTable, tablesIn } from "../../export/shown/pose-table.ts";
import type { Character } from "../../skin/character.ts";
import { isHumanoid } from "../../template/body-plan.ts";
import { FACINGS, looksLeft, twinOf } from "../../template/facing.ts";
import { standingAnimation } from "../../template/steps.ts";

/**
 * The pose files behind a character's frames, each cut to its build and its facings. Gear, markings and paintings are
 * sized by the first standing frame, so that always stays, in every facing.
 * @param files by their animations' names.
 */
export function shownPoses(
  files: ReadonlyMap<string, TextFile>,
  { template, animations }: Character,
  isBundled: boolean,
): CarriedRecipe["poses"] {
  const standing = standingAnimation(template.animations).name;
  // A creature's facings may stand in for one another, and anyone's own rig may be a creature's.
  const borrowsViews = !isBundled || !isHumanoid(template.plan);

  return [...files].flatMap(([name, file]) => {
    const strips = animations.find((animation) => animation.name === name)?.strips;
    if (!strips && name !== standing) return [];
    const whole = parseToml(file).value;
    const pose = strips ? whole : firstFrameOf(whole);
    const facings = (strips ?? [])
      .flatMap(({ direction }) => (direction === "all" ? FACINGS : direction))
      .flatMap((facing) => (borrowsViews && looksLeft(facing) ? [facing, twinOf(facing)] : facing));
    const drawn = tablesIn(pose.frames).map((_, at) => (name === standing && at === 0 ? FACINGS : facings));
    return { name, text: tableToToml(shownPoseTable(pose, { build: template.name, drawn, borrowsViews })) };
  });
}

function firstFrameOf({ aliases, frames, ...pose }: CarriedTable): CarriedTable {
  const [{ events, ...first }] = tablesIn(frames);
  const isIdle = Array.isArray(aliases) && aliases.includes("idle");
  return { ...pose, aliases: isIdle ? ["idle"] : undefined, frames: [first] };
}
