import { remembered } from "../base/remembered.ts";
import { AROUND, type Flaw, type RoleImage } from "../pixels/craft/drawing.ts";
import { findJaggies } from "../pixels/craft/jaggies.ts";
import { findOrphans } from "../pixels/craft/orphans.ts";
import {
  findClipping,
  findDoubledOutline,
  findLoosePieces,
  findOpenOutline,
} from "../pixels/craft/silhouette.ts";
import {
  boxOf,
  indexIn,
  isInside,
  movedBy,
  type Point,
  pointsAround,
  stepBetween,
} from "../pixels/geometry.ts";
import { NO_ORIGIN } from "../skin/canvas/pixel.ts";
import type { Character, DressedFrame } from "../skin/character.ts";
import { holderOf } from "../skin/gear/grip.ts";
import { CLEAR } from "../skin/materials.ts";
import { rampOfRole } from "../skin/painting/roles.ts";
import { anchorOf } from "../template/holding.ts";
import type { Template } from "../template/model.ts";
import { stepsOf, stripsOf } from "../template/steps.ts";
import { Tone } from "../template/tone.ts";
import { findMergingParts } from "./craft-colors.ts";
import { findMotionFlaws } from "./craft-motion.ts";
import {
  type CraftFrame,
  type CraftSubject,
  characterSubject,
  type FrameFlaw,
  painterAt,
  templateSubject,
} from "./craft-subject.ts";

const FRAME_CHECKS: readonly ((drawing: RoleImage) => Flaw[])[] = [
  findLoosePieces,
  findClipping,
  findOpenOutline,
  findDoubledOutline,
  findOrphans,
  findJaggies,
];

export function templateFlaws(template: Template): FrameFlaw[] {
  return flawsOf(templateSubject(template));
}

/** What dressing has added to the template's own flaws. Pixels are counted in the character's cell. */
export function characterFlaws(character: Character): FrameFlaw[] {
  return [...drawingFlaws(character), ...findMergingParts(character).map(({ materials, ...flaw }) => flaw)];
}

/** A character's flaws of shape and motion, without those that come from the choice of two colours. */
export function drawingFlaws(character: Character, isEveryStep = false): FrameFlaw[] {
  const { template, offset } = character;
  const frames = new Map(stepsOf(character).map(({ address, step }) => [address, step.frame]));
  const flaws = flawsOf(characterSubject(character), isEveryStep).filter((flaw) => {
    const frame = frames.get(flaw.address) as DressedFrame;
    if (flaw.kind === "loose piece") return !isShot(flaw, frame, character);
    return flaw.kind !== "orphan" || !isShading(flaw, frame, character);
  });
  const inherited = new Set(
    flawsOf(templateSubject(withStrips(template, flaws)), true).map((flaw) =>
      keyOfFlaw(movedBy(flaw, offset)),
    ),
  );
  return flaws.filter((flaw) => !inherited.has(keyOfFlaw(flaw)));
}

/** A seam belongs to its whole strip, and clothes move the pixel that stands for it. */
export function keyOfFlaw({ kind, address, x, y }: FrameFlaw): string {
  return kind === "jumping seam" ? `${kind} ${address}` : `${kind} ${address} ${x} ${y}`;
}

/** A template with only the strips in which some flaws are. */
export function withStrips(template: Template, flaws: readonly FrameFlaw[]): Template {
  const names = new Set(flaws.map(({ address }) => address.slice(0, address.lastIndexOf("/"))));
  const animations = template.animations.flatMap((animation) => {
    const strips = animation.strips.filter(({ direction }) => names.has(`${animation.name}/${direction}`));
    return strips.length > 0 ? { ...animation, strips } : [];
  });
  return { ...template, animations };
}

/** An arrow in flight is loose on purpose. A pose gives its hand a `line` to say how far it has flown. */
function isShot(flaw: FrameFlaw, frame: DressedFrame, character: Character): boolean {
  const hand = holderOf(painterAt(flaw, frame, character)?.wornOn ?? "");
  return hand !== undefined && frame.base.anchors[anchorOf("line", hand)] !== undefined;
}

/** The end of one of the template's creases or shadows, which goes on under a strap or a hem, is no stray. */
function isShading(at: Point, frame: DressedFrame, { materials, offset }: Character): boolean {
  const index = indexIn(frame, at.x - offset.x, at.y - offset.y);
  const toneAt = (one: number): number => frame.base.tone[frame.origin[one]];
  const rampAt = (one: number): string => rampOfRole(materials[frame.material[one] ?? CLEAR].name);
  const shadedOtherwise = AROUND.map(([dx, dy]) => index + dy * frame.width + dx).filter(
    (next) => rampAt(next) === rampAt(index) && toneAt(next) !== toneAt(index),
  );
  return frame.origin[index] !== NO_ORIGIN && shadedOtherwise.length > AROUND.length / 2;
}

/** @param isEveryStep a frame that shows more than once is named each time, and not only the first. */
function flawsOf(subject: CraftSubject, isEveryStep = false): FrameFlaw[] {
  const known = new Map<CraftFrame, Flaw[]>();
  const still = stepsOf(subject).flatMap(({ step: { frame }, address }) => {
    if (known.has(frame) && !isEveryStep) return [];
    const found = remembered(known, frame, () => FRAME_CHECKS.flatMap((check) => check(frame.drawing)));
    return found.map((flaw) => ({ ...flaw, address }));
  });
  const moving = stripsOf(subject).flatMap(({ animation, strip, name }) =>
    findMotionFlaws(subject, animation, strip).map(({ position, ...flaw }) => ({
      ...flaw,
      address: `${name}/${position}`,
    })),
  );
  const flaws = [...still, ...moving];
  return subject.template.mount ? awayFromMount(flaws, subject) : flaws;
}

/** Where a rider meets the mount, its edge is no silhouette. The mount's own flaws are found in its own recipe. */
function awayFromMount(flaws: readonly FrameFlaw[], subject: CraftSubject): FrameFlaw[] {
  const mounts = new Map(stepsOf(subject).map(({ address, step }) => [address, step.frame.base.mount]));
  return flaws.filter((flaw) => {
    const mount = mounts.get(flaw.address);
    if (!mount) return true;
    const box = boxOf(mount.frame);
    return !pointsAround([stepBetween(movedBy(mount, subject.offset), flaw)], 1).some(
      ({ x, y }) => isInside(box, x, y) && mount.frame.tone[indexIn(box, x, y)] !== Tone.none,
    );
  });
}
