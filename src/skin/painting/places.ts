import { distance, movedBy, ORIGIN, type Point, stepBetween } from "../../pixels/geometry.ts";
import type { PartPlace } from "../../recipe/painting/model.ts";
import { partOfAnchor } from "../../template/anchor-parts.ts";
import { atEase } from "../../template/at-ease.ts";
import { type BodyPlan, isHumanoid, labelOf, rootOf } from "../../template/body-plan.ts";
import type { Frame, Head, Template } from "../../template/model.ts";
import { centreOf, partRegionsOf } from "../../template/regions.ts";
import { standingFrames } from "../../template/steps.ts";
import type { DressedFrame } from "../character.ts";
import { holderOf } from "../gear/grip.ts";

// Stored paintings hold what this file measures, so a change to what a joint or a width means would move them.

/** The anchors along each of a humanoid's parts. They are known even when the part is hidden. */
const JOINTS: Readonly<Record<string, readonly string[]>> = {
  neck: ["neck"],
  arm: ["shoulder", "elbow", "hand"],
  hand: ["hand"],
  leg: ["hip", "knee", "foot"],
  foot: ["foot"],
};

/** In pixels. A bone that is shorter on screen points at the viewer, and has no direction worth following. */
export const SHORTEST_BONE = 2;

export type Posed = Pick<DressedFrame, "base" | "grips">;

/** Where a part lies in a frame, counted from the pivot. Undefined if it neither shows nor has an anchor. */
export function placeOfPart(part: string, posed: Posed, template: Template): PartPlace | undefined {
  const { base: frame } = posed;
  const { plan, pivot } = template;
  const toHalves = (pixels: number): number => Math.round(pixels * 2) / 2 + 0;
  const joints = jointsOf(part, posed, plan).map(
    ({ x, y }) => [toHalves(x - pivot.x), toHalves(y - pivot.y)] as const,
  );
  if (joints.length === 0) return undefined;
  if (part === plan.headParts[0])
    return { joints, width: (frame.head.turns ?? 0) % 2 === 1 ? frame.head.height : frame.head.width };
  if (part !== rootOf(plan).name) return { joints };
  // Swinging arms hide the trunk's edges, so it is measured standing.
  return { joints, width: trunkWidth(standingFrames(atEase(template)).get(frame.facing) ?? frame, plan) };
}

function jointsOf(part: string, { base: frame, grips }: Posed, plan: BodyPlan): Point[] {
  const holder = holderOf(part);
  if (holder !== undefined) {
    const grip = grips?.find(({ hand }) => hand === holder);
    if (grip) return [grip.from, grip.toward].map((pixel) => movedBy(pixel, { x: 0.5, y: 0.5 }));
    return jointsOf(partOfAnchor(holder, plan), { base: frame }, plan).slice(-1);
  }
  if (!plan.parts.some(({ name }) => name === part)) return [];
  if (part === plan.headParts[0]) return crownAndChin(frame.head);
  const anchors = frame.anchors;
  if (part === rootOf(plan).name) return [anchors.neck, anchors.hip];
  const [kind, side] = part.split("_");
  if (isHumanoid(plan) && Object.hasOwn(JOINTS, kind))
    return JOINTS[kind].map((joint) => anchors[`${joint}_${side}`] ?? anchors[joint]);
  const anchor = Object.hasOwn(anchors, part) ? [anchors[part]] : [];
  const ends = plan.feet.includes(part) && anchor.length > 0 ? [] : endsOf(part, frame, plan);
  return ends.length > 0 ? ends : anchor;
}

function crownAndChin({ x, y, width, height, turns }: Head): Point[] {
  const sides = [
    { x: x + width / 2, y },
    { x: x + width, y: y + height / 2 },
    { x: x + width / 2, y: y + height },
    { x, y: y + height / 2 },
  ];
  return [sides[turns ?? 0], sides[((turns ?? 0) + 2) % 4]];
}

/** The middles of the first and last thirds of what shows of a part, from its root to its tip. */
function endsOf(part: string, frame: Frame, plan: BodyPlan): Point[] {
  const { along } = frame.surface;
  const alongAt = ({ x, y }: Point): number => along[Math.floor(y) * frame.width + Math.floor(x)];
  const pixels = partRegionsOf(frame, plan)(part).toSorted((a, b) => alongAt(a) - alongAt(b));
  const third = Math.ceil(pixels.length / 3);
  const shift = frame.shifts?.get(labelOf(plan, part)) ?? ORIGIN;
  return [pixels.slice(0, third), pixels.slice(-third)].flatMap((end) => {
    const centre = centreOf(end);
    return centre ? movedBy(centre, shift) : [];
  });
}

function trunkWidth(frame: Frame, plan: BodyPlan): number | undefined {
  const { neck, hip } = frame.anchors;
  const length = distance(neck, hip);
  const spine = stepBetween(neck, hip);
  const trunk = partRegionsOf(frame, plan)(rootOf(plan).name);
  const across = trunk
    .map(({ x, y }) => (length < SHORTEST_BONE ? x : (x * spine.y - y * spine.x) / length))
    .sort((a, b) => a - b);
  return across.length > 0 ? Math.round(across[across.length - 1] - across[0]) + 1 : undefined;
}
