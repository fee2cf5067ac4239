import { groupBy, mapValues, startsOf } from "../../../../base/lists.ts";
import type { ScreenStep } from "../../../../template/camera.ts";
import { type Facing, isFacing } from "../../../../template/facing.ts";
import { nearestTo } from "../../../nearest-facing.ts";
import type { ArrangedSheet, Clip, Shot } from "../../../sheet/sheet.ts";
import { durationOf } from "../../../timing.ts";
import { meanVelocity, velocitiesByName } from "../../../velocity.ts";
import { list, quoted, rectangle } from "../document.ts";

/** All that the script knows of one build, as a single constant, so that a character can take on another's. */
export function tablesOf(sheet: ArrangedSheet): string {
  const velocities = velocitiesByName(sheet, ({ name }) => name);
  const byClip = (valueIn: (clip: Clip) => string | undefined): string =>
    table(Object.fromEntries(sheet.clips.map((clip) => [clip.name, valueIn(clip)])));
  return `const TABLES = {
	"facings": ${list(facingsOf(sheet).map(quoted))},
	# For a facing that an animation lacks: the nearest that it has.
	"stand_ins": ${table(standInsOf(sheet))},
	"velocities": ${table(mapValues(velocities, vectorOf))},
	# For each frame of a clip that travels: the second at which it ends, and its velocity.
	"travels": ${byClip((clip) => travelsOf(clip, sheet.scale))},
	# The seconds at which a clip's wind-up ends and its recovery starts, and its attack boxes.
	"blows": ${byClip((clip) => blowOf(clip, sheet))},
	# The seconds between which a clip dodges.
	"dodges": ${byClip(dodgeOf)},
}`;
}

function travelsOf(clip: Clip, scale: number): string | undefined {
  if (!clip.shots.some(({ step }) => step.travel)) return undefined;
  const seconds = frameTimesOf(clip);
  return list(
    clip.shots.map(({ step }, at) => list([seconds[at + 1], vectorOf(meanVelocity([step], scale))])),
  );
}

function blowOf(clip: Clip, { pivot }: ArrangedSheet): string | undefined {
  const isBlow = (shot: Shot): boolean =>
    shot.marks.boxes.attack !== undefined || has(shot, "hit") || has(shot, "release");
  const first = clip.shots.findIndex(isBlow);
  if (first < 0) return undefined;
  const seconds = frameTimesOf(clip);
  const boxes = clip.shots.flatMap(({ marks: { boxes } }) => {
    if (!boxes.attack) return [];
    const [x, y, width, height] = boxes.attack;
    return rectangle(x - pivot.x, y - pivot.y, width, height);
  });
  return list([seconds[first], seconds[clip.shots.findLastIndex(isBlow) + 1], list(boxes)]);
}

function dodgeOf(clip: Clip): string | undefined {
  const first = clip.shots.findIndex((shot) => has(shot, "dodge"));
  if (first < 0) return undefined;
  const landing = clip.shots.findIndex((shot, at) => at > first && has(shot, "land"));
  const seconds = frameTimesOf(clip);
  return list([seconds[first], seconds[landing < 0 ? clip.shots.length : landing]]);
}

function standInsOf(sheet: ArrangedSheet): Record<string, string> {
  const entries = [...groupBy(sheet.clips, ({ animation }) => animation.name)].flatMap(([name, own]) =>
    facingsOf(sheet).flatMap((facing) => {
      const nearest = nearestTo(facing, own);
      return nearest.direction === facing ? [] : [[`${name}_${facing}`, quoted(nearest.name)]];
    }),
  );
  return Object.fromEntries(entries);
}

function facingsOf({ clips }: ArrangedSheet): Facing[] {
  return [...new Set(clips.map(({ direction }) => direction))].filter(isFacing);
}

/** The second at which each frame starts, and then the one at which the last ends. */
function frameTimesOf(clip: Clip): number[] {
  return [...startsOf(clip.shots.map(({ step }) => step.ms)), durationOf(clip)].map((ms) => ms / 1000);
}

function has({ step }: Shot, event: string): boolean {
  return step.events.includes(event);
}

function vectorOf([x, y]: ScreenStep): string {
  return `Vector2(${x}, ${y})`;
}

function table(values: Readonly<Record<string, string | undefined>>): string {
  const lines = Object.entries(values).flatMap(([key, value]) =>
    value === undefined ? [] : `\t\t${quoted(key)}: ${value},\n`,
  );
  return `{\n${lines.join("")}\t}`;
}
