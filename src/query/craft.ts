import { groupBy } from "../base/lists.ts";
import type { Problem } from "../base/problem.ts";
import type { Flaw, RoleImage } from "../pixels/craft/drawing.ts";
import { findJaggies } from "../pixels/craft/jaggies.ts";
import { findOrphans } from "../pixels/craft/orphans.ts";
import {
  findClipping,
  findDoubledOutline,
  findLoosePieces,
  findOpenOutline,
} from "../pixels/craft/silhouette.ts";
import { boxOf, indexIn, isInside, movedBy, pointsAround, stepBetween } from "../pixels/geometry.ts";
import type { Character } from "../skin/character.ts";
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
  const { template, offset } = character;
  const inherited = new Set(
    templateFlaws(template).map(
      ({ kind, address, x, y }) => `${kind} ${address} ${x + offset.x} ${y + offset.y}`,
    ),
  );
  const added = flawsOf(characterSubject(character)).filter(
    ({ kind, address, x, y }) => !inherited.has(`${kind} ${address} ${x} ${y}`),
  );
  return [...added, ...findMergingParts(character)];
}

/** Flaws as problems with a file: the first `most` of each kind, and a count of the rest. */
export function flawsToProblems(flaws: readonly FrameFlaw[], file: string, most: number): Problem[] {
  return [...groupBy(flaws, ({ kind }) => kind)].flatMap(([kind, ofKind]) => {
    const messages = ofKind
      .slice(0, most)
      .map(({ address, x, y, message }) => `${kind} at ${address} ${x},${y}: ${message}`);
    if (ofKind.length > most) messages.push(`${kind}: ${ofKind.length - most} more; --all lists them`);
    return messages.map((message) => ({ file, message }));
  });
}

function flawsOf(subject: CraftSubject): FrameFlaw[] {
  const firstAddresses = new Map<CraftFrame, string>();
  for (const { step, address } of stepsOf(subject))
    if (!firstAddresses.has(step.frame)) firstAddresses.set(step.frame, address);
  const still = [...firstAddresses].flatMap(([{ drawing }, address]) =>
    FRAME_CHECKS.flatMap((check) => check(drawing)).map((flaw) => ({ ...flaw, address })),
  );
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
