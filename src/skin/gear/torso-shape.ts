import { remembered } from "../../base/remembered.ts";
import { boundsOf, clamp } from "../../pixels/geometry.ts";
import { atEase } from "../../template/at-ease.ts";
import { hasLabel, labelSetOf } from "../../template/body-plan.ts";
import type { Frame, Template } from "../../template/model.ts";
import { standingFrames } from "../../template/steps.ts";
import { Tone } from "../../template/tone.ts";
import { measuresOf } from "./measures.ts";

/** How far a standing body reaches from its spine at one height, arms and all. In pixels, without the outline. */
export interface Section {
  readonly across: number;
  readonly behind: number;
  readonly ahead: number;
}

const measured = new WeakMap<Template, readonly Section[]>();
const hanging = new WeakMap<Template, readonly Section[]>();

/** At a share of the way from the neck to the hip. */
export function sectionAt(template: Template, along: number): Section {
  return pick(sectionsOf(template), along);
}

/** What cloth that hangs from the shoulders lies on there: the most that the body has reached on the way down. */
export function hangingSectionAt(template: Template, along: number): Section {
  const sections = remembered(hanging, template, () =>
    sectionsOf(template).map((_, row, all) => {
      const most = (side: keyof Section): number =>
        Math.max(...all.slice(0, row + 1).map((one) => one[side]));
      const across = Math.min(most("across"), measuresOf(template).halfShoulders);
      return { across, behind: most("behind"), ahead: most("ahead") };
    }),
  );
  return pick(sections, along);
}

function sectionsOf(template: Template): readonly Section[] {
  return remembered(measured, template, () => measure(template));
}

function pick(sections: readonly Section[], along: number): Section {
  return sections[clamp(Math.floor(along * sections.length), 0, sections.length - 1)];
}

function measure(template: Template): Section[] {
  const { halfShoulders, halfDepth } = measuresOf(template);
  const standing = standingFrames(atEase(template));
  const [front] = standing.values();
  const profile = standing.get("side");
  const body = labelSetOf(template.plan, ["torso", "arms", "legs"]);
  const reachIn = ({ label, tone, width, anchors }: Frame, along: number): number[] | undefined => {
    const { neck, hip } = anchors;
    const row = Math.floor(neck.y + (hip.y - neck.y) * along) * width;
    const isFill = (x: number): boolean => hasLabel(body, label[row + x]) && tone[row + x] !== Tone.ink;
    const box = boundsOf({ width, height: 1 }, isFill);
    const spine = neck.x + (hip.x - neck.x) * along;
    return box && [spine - box.x, box.x + box.width - spine];
  };
  const count = Math.max(1, Math.round(front.anchors.hip.y - front.anchors.neck.y));
  return Array.from({ length: count }, (_, row) => {
    const along = (row + 0.5) / count;
    // Where the head hides a row altogether, it is the neck's.
    const [left, right] = reachIn(front, along) ?? [halfShoulders / 3, halfShoulders / 3];
    const [behind, ahead] = profile ? (reachIn(profile, along) ?? [1, 1]) : [halfDepth, halfDepth];
    return { across: (left + right) / 2, behind, ahead };
  });
}
