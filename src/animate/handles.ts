import type { Point } from "../pixels/geometry.ts";
import { NO_STAMP } from "../rig/model.ts";
import { pairNameOf } from "../rig/names.ts";
import { type Facing, facingAtYaw, yawOf } from "../template/facing.ts";
import { anchorOf, HAND_OF_SIDE } from "../template/holding.ts";
import type { PoseDraft } from "./draft.ts";
import { aimName, type PlacedFrame, placeFrame } from "./placed.ts";

/** Something on a figure that can be dragged. Its place is in pixels from the pivot. */
export interface Handle extends Point {
  /** The same in every facing, such as `hand_r`, `elbow_l`, `hand_r.aim` or `tail_tip`. */
  readonly name: string;
  /** In words, such as "Right hand". */
  readonly label: string;
  /** A joint is placed, a limb reaches, its elbow or knee bends, and a held thing is aimed. */
  readonly kind: "joint" | "reach" | "bend" | "aim";
  /** The joint or the limb that it changes. */
  readonly owner: string;
  /** What it hangs from, for a line to be drawn to. */
  readonly parent?: Point;
  /** Toward the viewer. */
  readonly depth: number;
  /** One of the fine adjustments, and no end of a limb. */
  readonly isMinor: boolean;
  /** Why moving it changes nothing in this facing, if that is so. */
  readonly whyIdle?: string;
}

/** A frame's handles in each of some facings. A joint that nothing is drawn on in any of them has none. */
export function handlesOf(draft: PoseDraft, position: number, facings: readonly Facing[]): Handle[][] {
  const all = facings.map((facing) => handlesIn(draft, facing, placeFrame(draft, position, facing)));
  const live = new Set(all.flat().flatMap(({ name, whyIdle }) => (whyIdle ? [] : name)));
  return all.map((handles) => handles.filter(({ name }) => live.has(name)));
}

export function handlesIn(draft: PoseDraft, facing: Facing, placed: PlacedFrame): Handle[] {
  const { spine, limbs, joints, plan, anchors } = draft.actor.body.skeleton;
  const { points } = placed;
  const drawnOn = jointsDrawnOn(draft, placed);
  const handle = (kind: Handle["kind"], posed: string, owner: string, parent?: string): Handle => {
    const shown = draft.posedName(facing, owner);
    const name = kind === "aim" ? aimName(shown) : draft.posedName(facing, posed);
    return {
      ...points[posed],
      name,
      label: kind === "aim" ? `${labelOf(shown)}'s aim` : labelOf(name),
      kind,
      owner: shown,
      parent: parent === undefined ? undefined : points[parent],
      depth: placed.figure.joints.get(kind === "aim" ? owner : posed)?.at[2] ?? 0,
      isMinor: kind === "bend",
    };
  };
  const ofSpine = spine
    ? [
        handle("joint", "head", "head"),
        {
          ...handle("joint", "hip", "hip"),
          ...(draft.playing.reins && { whyIdle: "A rider's hip stays in the saddle." }),
        },
      ]
    : [];
  const ofLimbs = limbs.flatMap(({ name, joints: [root, middle] }) => [
    handle("reach", name, name, middle),
    handle("bend", middle, name, root),
    ...(holdsAimedThing(draft, placed, name) ? [handle("aim", aimName(name), name, name)] : []),
  ]);
  const ofJoints = joints.map(({ name, on }): Handle => {
    const isEnd = !joints.some((other) => other.on.includes(name));
    const isMain = on.length === 0 || (isEnd && on.length === 1 && !/_[rl]$/.test(name));
    const isNamed =
      [...plan.feet, "head"].includes(name) || (isEnd && on.length === 1 && anchors.includes(name));
    const own = {
      ...handle("joint", name, name, on.length === 1 ? on[0] : undefined),
      isMinor: !isMain && !isNamed,
    };
    const whyIdle = `Nothing is drawn on the ${own.label.toLowerCase()} in this facing, where that part is hidden or is in a drawn stamp. Moving it changes only the other facings.`;
    return drawnOn.has(name) ? own : { ...own, whyIdle };
  });
  return [...ofSpine, ...ofLimbs, ...ofJoints];
}

export function labelOf(name: string): string {
  const side = { _r: "right ", _l: "left " }[name.slice(-2)] ?? "";
  const words = side + pairNameOf(name).replaceAll("_", " ");
  return words[0].toUpperCase() + words.slice(1);
}

function holdsAimedThing({ actor, file }: PoseDraft, { figure, points }: PlacedFrame, limb: string): boolean {
  const { hands, handsIn } = actor.request;
  const held = (handsIn?.[file.name] ?? hands)?.[limb === HAND_OF_SIDE.right ? "right" : "left"];
  const isPutAway = handsIn?.[file.name] === undefined && anchorOf("belt", limb) in figure.anchors;
  return aimName(limb) in points && held?.isAimed === true && !isPutAway;
}

/** Those that carry a piece that shows, or a joint that does. */
function jointsDrawnOn({ actor }: PoseDraft, { pose, figure }: PlacedFrame): Set<string> {
  const { skeleton, build, stamps } = actor.body;
  const { facing } = figure.view;
  const shown = skeleton.pieces.filter(({ name, group, stamps: file }) => {
    const seen = group === skeleton.head ? facingAtYaw(yawOf(facing) + pose.look) : facing;
    const isHidden = pose.hide.includes(group) || build.hide?.includes(name);
    return !isHidden && (file === undefined || stamps[file][pose.stamp[name] ?? NO_STAMP]?.[seen]);
  });
  const used = new Set([...shown.flatMap(({ joints }) => joints), ...skeleton.limbs.map(({ root }) => root)]);
  for (const { name, on } of skeleton.joints.toReversed())
    if (used.has(name)) for (const parent of on) used.add(parent);
  return used;
}
