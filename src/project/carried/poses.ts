import type { TextFile } from "../../base/text-file.ts";
import { parseToml } from "../../base/toml.ts";
import type { CarriedRecipe } from "../../export/carried/carried-recipe.ts";
import { type CarriedTable, tableToToml } from "../../export/carried/toml-text.ts";
import { shownPoseTable, tablesIn } from "../../export/shown/pose-table.ts";
import type { Character } from "../../skin/character.ts";
import { isHumanoid } from "../../template/body-plan.ts";
import { FACINGS, type Facing, looksLeft, twinOf } from "../../template/facing.ts";
import type { Strip } from "../../template/model.ts";
import { standingAnimation } from "../../template/steps.ts";

/**
 * The pose files behind a character's frames, each cut to its build and its facings. Gear, markings and paintings are
 * sized by the first standing frame, so that always stays, in every facing. So do the frames that others are `like`.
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

  const tables = new Map([...files].map(([name, file]) => [name, parseToml(file).value]));
  const stripsOf = (name: string): readonly Strip<unknown>[] | undefined =>
    animations.find((animation) => animation.name === name)?.strips;
  const borrowed = borrowedFrames(tables, standing, (name) => stripsOf(name) !== undefined);

  return [...tables].flatMap(([name, whole]) => {
    const strips = stripsOf(name);
    const count = borrowed.get(name) ?? 0;
    if (!strips && count === 0) return [];
    const pose = strips ? whole : cutTo(count, whole);
    // The left hand plays the twin facing in a mirror.
    const readsTwin = (facing: Facing): boolean =>
      Boolean(pose.handed || pose.tool) || (borrowsViews && looksLeft(facing));
    const facings = (strips ?? [])
      .flatMap(({ direction }) => (direction === "all" ? FACINGS : direction))
      .flatMap((facing) => (readsTwin(facing) ? [facing, twinOf(facing)] : facing));
    const drawn = tablesIn(pose.frames).map((_, at) => (at < count ? FACINGS : facings));
    const use = { build: template.name, drawn, borrowsViews: borrowsViews || hasView(pose) };
    return { name, text: tableToToml(shownPoseTable(pose, use)) };
  });
}

/** By animation: how many of its first frames are needed in every facing, to stand in or for another to be `like`. */
function borrowedFrames(
  tables: ReadonlyMap<string, CarriedTable>,
  standing: string,
  isChosen: (name: string) => boolean,
): Map<string, number> {
  const counts = new Map<string, number>();
  const follow = (frames: readonly CarriedTable[]): void => {
    for (const { like } of frames) {
      const [name, position = 0] = typeof like === "string" ? like.split("/") : [];
      if (name !== undefined) need(name, Number(position) + 1);
    }
  };
  const need = (name: string, count: number): void => {
    if (count <= (counts.get(name) ?? 0)) return;
    counts.set(name, count);
    follow(tablesIn(tables.get(name)?.frames).slice(0, count));
  };
  need(standing, 1);
  for (const [name, { frames }] of tables) if (isChosen(name)) follow(tablesIn(frames));
  return counts;
}

/** The first frames of a pose that is not played, without what only playing it needs. */
function cutTo(count: number, { aliases, frames, tool, ...pose }: CarriedTable): CarriedTable {
  const kept = tablesIn(frames).slice(0, count);
  const isIdle = Array.isArray(aliases) && aliases.includes("idle");
  return { ...pose, aliases: isIdle ? ["idle"] : undefined, frames: kept.map(({ events, ...keys }) => keys) };
}

function hasView(keys: unknown): boolean {
  return typeof keys === "object" && keys !== null && ("view" in keys || Object.values(keys).some(hasView));
}
