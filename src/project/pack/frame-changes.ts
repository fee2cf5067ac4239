import { cheapest, mapValues } from "../../base/lists.ts";
import { sum } from "../../base/statistics.ts";
import { isSame } from "../../base/toml.ts";
import type { Plane } from "../../pixels/image.ts";
import { GONE, mapOver, planesOf } from "../../runtime/frame-changes.ts";
import type { Anchors, Animation, Frame } from "../../template/model.ts";

/** What a variant may be stored as changes from. */
export interface Likeness {
  readonly like: number;
  readonly isMirrored?: boolean;
  readonly animation: Animation;
}

/** An animation as its changes from the likest of some others, all in one cell. `withUnchanged` undoes it. */
export function asChanges(
  animation: Animation,
  others: readonly Likeness[],
): Partial<Likeness> & Pick<Likeness, "animation"> {
  if (others.length === 0) return { animation };
  const likest = cheapest(others, (other) => unlikeness(animation, other.animation));
  return { ...likest, animation: mapOver(animation, likest.animation, changesFrom) };
}

/** By one frame of each strip, which tells nearly as well as all of them. */
function unlikeness({ strips }: Animation, other: Animation): number {
  const counts = strips.map(({ direction, steps }, at) => {
    const position = at % steps.length;
    const { tone, label, surface } = steps[position].frame;
    const like = other.strips.find((strip) => strip.direction === direction)?.steps[position]?.frame;
    let count = 0;
    for (let index = 0; index < label.length; index++)
      if (
        label[index] &&
        (surface.depth[index] !== like?.surface.depth[index] || tone[index] !== like.tone[index])
      )
        count++;
    return count;
  });
  return sum(counts);
}

function changesFrom(frame: Frame, like: Frame): Frame {
  const [own, others] = [frame, like].map(planesOf);
  const [tone, label] = [frame.tone.slice(), frame.label.slice()];
  const isAlike = (index: number): boolean =>
    own.every((plane: Plane, at) => plane[index] === others[at][index]);
  for (let index = 0; index < label.length; index++) {
    if (!(like.tone[index] || like.label[index])) continue;
    if (!(tone[index] || label[index])) label[index] = GONE;
    else if (isAlike(index)) tone[index] = label[index] = 0;
  }
  const anchors = mapValues(frame.anchors, (anchor, name) =>
    isSame(anchor, like.anchors[name]) ? null : anchor,
  );
  return { ...frame, tone, label, anchors: anchors as Anchors };
}
