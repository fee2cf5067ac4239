import type { Hands, Holding } from "../template/request.ts";
import type { Rig, Stance } from "./model.ts";

/** How what the two hands hold is used in one animation. */
export interface Wielding {
  readonly stance?: string;
  readonly isLeftHanded: boolean;
  readonly secondGrip?: number;
  /** Its stance puts it away in this animation. */
  readonly stows: boolean;
}

interface Candidate {
  readonly held: Holding;
  readonly isLeft: boolean;
  readonly stance?: Stance;
}

/** A stance and those that it extends, the eldest first. One that the rig lacks has none. */
export function lineageOf({ stances }: Rig, name: string | undefined): string[] {
  const names: string[] = [];
  for (let next = name; next !== undefined && Object.hasOwn(stances, next) && !names.includes(next); ) {
    names.unshift(next);
    next = stances[next].extends;
  }
  return names;
}

/** @param isRiding one hand is wanted for the reins. */
export function wieldingOf(rig: Rig, { right, left }: Hands, animation: string, isRiding = false): Wielding {
  const candidates = [right, left].flatMap((held, at): Candidate[] => {
    const name = lineageOf(rig, held?.stance).at(-1);
    return held
      ? [{ held, isLeft: at === 1, stance: name === undefined ? undefined : rig.stances[name] }]
      : [];
  });
  // A bow shoots whatever the other hand holds. Otherwise a shield decides, or else a weapon that is swung.
  const claims: ((candidate: Candidate) => boolean | undefined)[] = [
    ({ stance }) => stance?.leads.includes(animation),
    ({ stance }) => stance?.offHand,
    ({ stance }) => stance?.leads.length === 0,
    ({ held }) => held.isAimed,
    ({ stance }) => stance !== undefined,
  ];
  const [lead] = claims.flatMap((claim) => candidates.filter(claim));
  if (!lead?.stance) return { isLeftHanded: lead?.isLeft ?? false, stows: false };

  const { held, isLeft, stance } = lead;
  const lacksHand = candidates.length > 1 || (isRiding && stance.secondGrip !== undefined);
  const isHampered = lacksHand && !stance.leads.includes(animation);
  const name = (isHampered ? stance.fallback : undefined) ?? held.stance;
  const lineage = lineageOf(rig, name).map((one) => rig.stances[one]);
  return {
    stance: name,
    isLeftHanded: isLeft !== stance.offHand,
    secondGrip: held.secondGrip ?? lineage.findLast(({ secondGrip }) => secondGrip !== undefined)?.secondGrip,
    stows: lineage[lineage.length - 1].stows.includes(animation),
  };
}
