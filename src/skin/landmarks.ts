import { cheapest, mapValues } from "../base/lists.ts";
import { remembered } from "../base/remembered.ts";
import { distance, isInside, movedBy, ORIGIN, type Point, pointIn } from "../pixels/geometry.ts";
import { type BodyPlan, hasLabel, type LabelSet, labelOf, NO_LABEL } from "../template/body-plan.ts";
import { centroidOf } from "../template/centroid.ts";
import { irisesOf } from "../template/eyes.ts";
import type { Anchors, Frame } from "../template/model.ts";
import { centreOf } from "../template/regions.ts";
import { Tone } from "../template/tone.ts";
import type { DressedFrame } from "./character.ts";

const withHeads = new WeakMap<Frame, Anchors>();

/** The part that a pixel of a dressed frame belongs to. Gear has none. */
export function labelAt({ base, origin }: DressedFrame, index: number): number {
  return origin[index] < 0 ? NO_LABEL : (base.label[origin[index]] ?? NO_LABEL);
}

export function pointsWhere(frame: DressedFrame, test: (index: number) => boolean): Point[] {
  const points: Point[] = [];
  const { material } = frame;
  for (let index = 0; index < material.length; index++)
    if (material[index] && test(index)) points.push(pointIn(frame, index));
  return points;
}

export function pointsOfParts(frame: DressedFrame, labels: LabelSet): Point[] {
  return pointsWhere(frame, (index) => hasLabel(labels, labelAt(frame, index)));
}

/** The centroid of some parts in the template's frame, moved as far as a painting has moved them. */
export function partsCentroid(frame: DressedFrame, labels: LabelSet): Point | undefined {
  const centroid = centroidOf(frame.base, labels);
  return (
    centroid &&
    movedBy(
      centroid,
      shiftOf(frame, (one) => pointsOfParts(one, labels)),
    )
  );
}

/** A dressed frame's anchors in the template's cell, with `head` at its centre. They follow what was painted. */
export function landmarksOf(frame: DressedFrame, plan: BodyPlan): Anchors {
  const { base, unpainted } = frame;
  const anchors = remembered(withHeads, base, () => {
    const { x, y, width, height } = base.head;
    return { head: { x: x + width / 2, y: y + height / 2, depth: 0 }, ...base.anchors };
  });
  if (!unpainted) return anchors;

  const ofPart = (name: string): Point => {
    const label = labelOf(plan, name);
    return label === NO_LABEL ? ORIGIN : shiftOf(frame, (one) => pointsOfParts(one, 1 << label));
  };
  const eyes = ["eye_r", "eye_l"].filter((name) => anchors[name]);
  const eyeShifts = new Map(
    eyes.map((name) => [
      name,
      shiftOf(frame, (one) =>
        eyePixels(one, unpainted).filter((point) => nearestOf(eyes, anchors, point) === name),
      ),
    ]),
  );
  const shiftFor = (name: string): Point =>
    eyeShifts.get(name) ?? (name === "mouth" ? centreOf([...eyeShifts.values()]) : undefined) ?? ofPart(name);
  return mapValues(anchors, (anchor, name) => movedBy(anchor, shiftFor(name)));
}

/** Where in the template's frame the irises are. Eyes from `[face]` erase the template's, and lie on its anchors. */
export function irisPlaces({ base, origin, material, tone }: DressedFrame): readonly number[] {
  const marked = irisesOf(base);
  if (marked.length > 0) return marked;
  const mostOfAnEye = (base.head.width * base.head.height) / 8;
  return ["eye_r", "eye_l"].flatMap((name) => {
    const anchor = base.anchors?.[name];
    const place = anchor && Math.floor(anchor.y) * base.width + Math.floor(anchor.x);
    const index = place === undefined ? -1 : origin.indexOf(place);
    if (index < 0 || tone[index] === Tone.ink) return [];
    // Where there is no eye, the anchor is on skin, which is far commoner.
    return material.filter((other) => other === material[index]).length <= mostOfAnEye ? [origin[index]] : [];
  });
}

/** The pixels inside the head that are made of whatever the generated frame's irises are. */
export function eyePixels(frame: DressedFrame, generated: DressedFrame): Point[] {
  const { base } = generated;
  const irises = irisPlaces(generated);
  const materials = new Set(
    generated.material.filter(
      (_, index) =>
        irises.includes(generated.origin[index]) &&
        generated.tone[index] === base.tone[generated.origin[index]],
    ),
  );
  const { x, y, width, height } = base.head;
  const face = { x: x + 1, y: y + 1, width: width - 2, height: height - 3 };
  return pointsWhere(frame, (index) => materials.has(frame.material[index])).filter((point) =>
    isInside(face, point.x, point.y),
  );
}

/** How far a painting has moved the centre of some pixels, to the nearest whole one. */
function shiftOf(frame: DressedFrame, pixelsOf: (frame: DressedFrame) => Point[]): Point {
  const [before, after] = frame.unpainted
    ? [frame.unpainted, frame].map((one) => centreOf(pixelsOf(one)))
    : [];
  return before && after ? { x: Math.round(after.x - before.x), y: Math.round(after.y - before.y) } : ORIGIN;
}

function nearestOf(names: readonly string[], anchors: Anchors, { x, y }: Point): string {
  const away = (name: string): number => distance(anchors[name], { x: x + 0.5, y: y + 0.5 });
  return cheapest(names, away);
}
