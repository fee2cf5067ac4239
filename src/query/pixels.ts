import { type Problem, throwIfAny } from "../base/problem.ts";
import { asMeant, unknownNames } from "../base/suggest.ts";
import { HEX_COLOR, hexToRgba, notAColor, rgbaToHex } from "../pixels/color.ts";
import { type Point, pointIn } from "../pixels/geometry.ts";
import type { Character, DressedFrame } from "../skin/character.ts";
import type { Outfit } from "../skin/compile.ts";
import { labelAt } from "../skin/landmarks.ts";
import { CLEAR } from "../skin/materials.ts";
import { rampOfRole, rolesOf } from "../skin/painting/roles.ts";
import {
  FIGURE,
  hasLabel,
  type LabelSet,
  labelSetOf,
  labelsIn,
  partNamesOf,
  partOf,
} from "../template/body-plan.ts";
import type { Choice } from "../template/choice.ts";
import { FACINGS } from "../template/facing.ts";
import { centreOf } from "../template/regions.ts";
import { animationNamesOf, answersTo, stepsOf } from "../template/steps.ts";
import { TONE_NAMES, Tone } from "../template/tone.ts";
import { unknownPart } from "../template/unknown-part.ts";

/** A pixel must pass every filter that is given, by matching any of its names. */
export interface PixelFilter extends Choice {
  /** Ramps, or single slots such as `jacket.shade`. A recipe's ramp includes the item colours taken from it. */
  readonly material?: readonly string[];
  readonly color?: readonly string[];
  /** Parts and groups. */
  readonly label?: readonly string[];
  readonly tone?: readonly string[];
  readonly item?: readonly string[];
  readonly headFacings?: readonly string[];
  /** Only parts that the template draws wholly in ink, so that paint rules pass them over. */
  readonly allInk?: boolean;
}

/** Counted from the top left of the character's cell. */
export interface FoundPixel extends Point {
  readonly material: string;
  readonly color: string;
  readonly label?: string;
  readonly tone: string;
  readonly item?: string;
}

export interface FoundFrame {
  readonly address: string;
  readonly frame: DressedFrame;
  readonly pixels: readonly FoundPixel[];
  readonly centroid: Point;
}

/** Fewer ink pixels than this are the edge of a hidden limb, not a limb. */
const LEAST_LIMB = 4;

/** The frames that have pixels which pass the filter, with those pixels. */
export function findPixels(outfit: Outfit, character: Character, asked: PixelFilter): FoundFrame[] {
  const filter = checkedFilter(outfit, asked);
  const { plan } = outfit.template;
  const { materials, painters } = character;
  const allows = (names: readonly string[] | undefined, ...values: (string | undefined)[]): boolean =>
    names?.some((name) => values.includes(name)) ?? true;
  const colors = filter.color?.map((hex) => rgbaToHex(hexToRgba(hex)));
  const isMaterial = materials.map(
    ({ name, color }) =>
      allows(filter.material, ...namesOfMaterial(outfit, name)) && allows(colors, rgbaToHex(color)),
  );
  const labels = filter.label && labelSetOf(plan, filter.label);

  return stepsOf(character).flatMap(({ animation, step: { frame }, address }): FoundFrame[] => {
    const isAnimation = filter.anims?.some((name) => answersTo(animation, name)) ?? true;
    if (
      !isAnimation ||
      !allows(filter.facings, frame.base.facing) ||
      !allows(filter.headFacings, frame.base.head.facing)
    )
      return [];
    const wanted = filter.allInk
      ? inkedParts(frame, labels ?? labelSetOf(plan, [Object.hasOwn(plan.groups, "body") ? "body" : FIGURE]))
      : labels;
    const passes = (index: number): boolean =>
      frame.material[index] !== CLEAR &&
      isMaterial[frame.material[index]] &&
      (wanted === undefined || hasLabel(wanted, labelAt(frame, index))) &&
      allows(filter.tone, TONE_NAMES[frame.tone[index]]) &&
      allows(filter.item, painters[frame.painter[index]].item);
    const pixels = [...frame.material.keys()]
      .filter(passes)
      .map((index) => describePixel(character, frame, index));
    const centroid = centreOf(pixels);
    return centroid ? [{ address, frame, pixels, centroid }] : [];
  });
}

export function describePixel(character: Character, frame: DressedFrame, index: number): FoundPixel {
  const { x, y } = pointIn(frame, index);
  const { name, color } = character.materials[frame.material[index]];
  return {
    x: x + character.offset.x,
    y: y + character.offset.y,
    material: name,
    color: rgbaToHex(color),
    label: partOf(character.template.plan, labelAt(frame, index))?.name,
    tone: TONE_NAMES[frame.tone[index]],
    item: character.painters[frame.painter[index]].item,
  };
}

function namesOfMaterial({ ramps }: Outfit, name: string): string[] {
  const ramp = rampOfRole(name);
  const from = ramps.find((other) => other.name === ramp)?.from;
  return from === undefined ? [name, ramp] : [name, ramp, from, from + name.slice(ramp.length)];
}

function inkedParts({ base }: DressedFrame, labels: LabelSet): LabelSet {
  const isInked = (label: number): boolean => {
    const tones = base.tone.filter((_, index) => base.label[index] === label);
    return tones.length >= LEAST_LIMB && tones.every((tone) => tone === Tone.ink);
  };
  return labelsIn(labels).reduce((set, label) => (isInked(label) ? set | (1 << label) : set), 0);
}

/** A misspelt name would match nothing, which looks just like a clean result. */
function checkedFilter(outfit: Outfit, asked: PixelFilter): PixelFilter {
  const { template, recipe } = outfit;
  const materials = [...rolesOf(outfit).keys(), ...outfit.materials.list.map(({ name }) => name)];
  const known = [...new Set([...materials.map(rampOfRole), ...materials])];
  const animations = animationNamesOf(template.animations);
  const filter = {
    ...asked,
    material: asMeant(asked.material, known),
    item: asMeant(asked.item, outfit.items),
    anims: asMeant(asked.anims, animations),
  };
  const messages = [
    ...unknownNames("material", filter.material, known),
    ...unknownNames("tone", filter.tone, TONE_NAMES),
    ...unknownNames("worn item", filter.item, outfit.items),
    ...unknownNames("animation", filter.anims, animations),
    ...unknownNames("facing", [...(filter.facings ?? []), ...(filter.headFacings ?? [])], FACINGS),
    ...(filter.label ?? [])
      .filter((name) => !partNamesOf(template.plan).includes(name))
      .map((name) => unknownPart(name, template.plan)),
    ...(filter.color ?? []).filter((hex) => !HEX_COLOR.test(hex)).map((hex) => notAColor(hex)),
  ];
  throwIfAny(messages.map((message): Problem => ({ file: recipe.path, message })));
  return filter;
}
