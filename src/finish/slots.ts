import { collecting, InputError } from "../base/problem.ts";
import { unknownName } from "../base/suggest.ts";
import type { Character, DressedFrame } from "../skin/character.ts";
import type { Outfit } from "../skin/compile.ts";
import { type ArrangedStep, arrangeStrip } from "../skin/painting/arrange.ts";
import type { Animation, Strip } from "../template/model.ts";
import { answersTo } from "../template/steps.ts";

/** In place of an address: every frame of the character. */
export const EVERYTHING = "all";

/** An outfit, and the character that it makes. */
export interface Subject {
  readonly outfit: Outfit;
  readonly character: Character;
}

/** One frame of a character, and the template's step that it comes from. */
export interface FrameSlot extends ArrangedStep {
  readonly address: string;
  readonly animation: Animation;
  readonly strip: Strip;
  readonly frame: DressedFrame;
}

/** Which of a strip's frames is meant, however many have been added or dropped before it. */
export type StepName = Pick<ArrangedStep, "position" | "added">;

/** Consecutive frames of one strip. */
export interface FrameRow {
  readonly address: string;
  readonly slots: readonly FrameSlot[];
}

/**
 * The frames at an address, a row for each strip: `walk/side/2`, `walk/side`, `walk` or `all`.
 * @param file is what an error is reported against.
 */
export function rowsAt({ outfit, character }: Subject, address: string, file: string): FrameRow[] {
  const fault = (message: string): InputError => new InputError({ file, message });
  const [name, direction, position, ...rest] = address.split("/");
  const { animations } = outfit.template;
  const chosen =
    address === EVERYTHING
      ? animations
      : animations.filter((animation) => answersTo(animation, name)).slice(0, 1);
  const names = animations.map((animation) => animation.name);
  if (chosen.length === 0) throw fault(unknownName("animation", name, names));

  const rows = chosen.flatMap((animation) => {
    const dressed = character.animations[animations.indexOf(animation)];
    return animation.strips.flatMap((strip, index): FrameRow[] => {
      if (direction !== undefined && strip.direction !== direction) return [];
      const stripAddress = `${animation.name}/${strip.direction}`;
      const slots = arrangeStrip(outfit, animation, strip).map((step, at) => ({
        ...step,
        address: `${stripAddress}/${at}`,
        animation,
        strip,
        frame: dressed.strips[index].steps[at].frame,
      }));
      return [{ address: stripAddress, slots }];
    });
  });
  const directions = chosen[0].strips.map((strip) => strip.direction);
  if (rows.length === 0) throw fault(unknownName("facing", direction, directions));
  if (position === undefined) return rows;

  const slot = /^\d+$/.test(position) && rest.length === 0 ? rows[0].slots[Number(position)] : undefined;
  if (!slot)
    throw fault(
      `there is no frame ${address}; ${rows[0].address} has frames 0 to ${rows[0].slots.length - 1}`,
    );
  return [{ address: slot.address, slots: [slot] }];
}

/** Negative if `a` plays before `b`, and 0 if they are one step. */
export function compareSteps(a: StepName, b: StepName): number {
  return a.position - b.position || (a.added ?? -1) - (b.added ?? -1);
}

/** The whole strip that a frame's or a strip's address is in, if the character has it. */
export function stripAt(subject: Subject, address: string): FrameRow | undefined {
  return collecting([], () => rowsAt(subject, address.split("/", 2).join("/"), ""))?.[0];
}

/** An address with its animation's own name in place of any alias. */
export function fullAddress({ outfit }: Subject, address: string): string {
  const [name, ...rest] = address.split("/");
  const animation = outfit.template.animations.find((one) => answersTo(one, name));
  return [address === EVERYTHING ? name : (animation?.name ?? name), ...rest].join("/");
}
