import { isSame } from "../../base/toml.ts";
import type { Tag } from "../../codecs/aseprite/sprite.ts";
import type { SliceToWrite } from "../../codecs/aseprite/write.ts";
import { tagsInOrder } from "../../codecs/aseprite/write.ts";
import type { Box } from "../../pixels/geometry.ts";
import { ANCHOR_NAMES, BOX_NAMES, type Marks } from "../marks.ts";
import { type ArrangedSheet, type Clip, shotsOf } from "../sheet/sheet.ts";

const HIDDEN: Box = { x: 0, y: 0, width: 0, height: 0 };

/** A tag for each clip, on one timeline of all the shots. */
export function tagsOf({ clips }: ArrangedSheet, nameOf: (clip: Clip) => string): Tag[] {
  return tagsInOrder(
    clips.map((clip) => ({ name: nameOf(clip), length: clip.shots.length, loop: clip.animation.loop })),
  );
}

/** The pivot, each anchor as one pixel, and each hit box. */
export function slicesOf(sheet: ArrangedSheet): SliceToWrite[] {
  const shots = shotsOf(sheet);
  const slice = (name: string, boundsIn: (marks: Marks) => Box | undefined): SliceToWrite[] => {
    const all = shots.map(({ marks }, frame) => ({ frame, bounds: boundsIn(marks) ?? HIDDEN }));
    const keys = all.filter(({ bounds }, frame) => frame === 0 || !isSame(bounds, all[frame - 1].bounds));
    return keys.some(({ bounds }) => bounds !== HIDDEN) ? [{ name, keys }] : [];
  };
  return [
    { name: "pivot", keys: [{ frame: 0, bounds: { x: 0, y: 0, ...sheet.cell } }], pivot: sheet.pivot },
    ...ANCHOR_NAMES.flatMap((name) =>
      slice(`anchor_${name}`, ({ anchors }) => {
        const anchor = anchors[name];
        return anchor && { x: Math.floor(anchor[0]), y: Math.floor(anchor[1]), width: 1, height: 1 };
      }),
    ),
    ...BOX_NAMES.flatMap((name) =>
      slice(`box_${name}`, ({ boxes }) => {
        const box = boxes[name];
        return box && { x: box[0], y: box[1], width: box[2], height: box[3] };
      }),
    ),
  ];
}
