import { remembered } from "../base/remembered.ts";
import { DIAGONALS, type Flaw, PixelRole, type RoleImage } from "../pixels/craft/drawing.ts";
import { indexIn, isInside, type Point, pointIn } from "../pixels/geometry.ts";
import { lightnessOf } from "../pixels/oklab.ts";
import { NO_ORIGIN } from "../skin/canvas/pixel.ts";
import type { Character, DressedFrame } from "../skin/character.ts";
import { CLEAR, type Material } from "../skin/materials.ts";
import type { Painter } from "../skin/painters.ts";
import { rampOfRole } from "../skin/painting/roles.ts";
import { frameImage } from "../skin/picture.ts";
import { hasLabel, KEPT_LABEL, labelSetOf } from "../template/body-plan.ts";
import type { Animation, Frame, Template } from "../template/model.ts";
import { bareImage } from "../template/picture.ts";
import { mapFrames } from "../template/steps.ts";
import { Tone } from "../template/tone.ts";

/** A flaw, and the address of the frame that shows it. */
export interface FrameFlaw extends Flaw {
  readonly address: string;
}

export interface CraftFrame {
  readonly drawing: RoleImage;
  readonly base: Frame;
}

/** A template or a character, in the one form that craft checks read. */
export interface CraftSubject {
  readonly template: Template;
  readonly animations: readonly Animation<CraftFrame>[];
  /** Where the template's cell lies in each drawing. */
  readonly offset: Point;
}

/** In Oklab: any colour this dark serves as an outline, whoever painted it. */
const INK_LIGHTNESS = 0.42;

export function templateSubject(template: Template): CraftSubject {
  const animations = mapFrames(template.animations, (base): CraftFrame => {
    const roleOf = templateRoles(base, template);
    const role = new Uint8Array(base.tone.length);
    for (let origin = 0; origin < role.length; origin++)
      if (base.tone[origin] !== Tone.none) role[origin] = roleOf(origin);
    return {
      base,
      drawing: {
        ...bareImage(base),
        role,
        form: base.label,
        standsOnEdge: template.pivot.y >= template.height,
      },
    };
  });
  return { template, animations, offset: { x: 0, y: 0 } };
}

export function characterSubject(character: Character): CraftSubject {
  const { template, offset, materials, painters } = character;
  const isDark = materials.map(({ color }) => lightnessOf(color) < INK_LIGHTNESS);
  const rampOf = numbered(materials.map(({ name }) => rampOfRole(name)));
  const wearerOf = numbered(painters.map(({ item }) => item));

  const draw = (frame: DressedFrame): CraftFrame => {
    const image = frameImage(character, frame);
    const roleBeneath = templateRoles(frame.base, template);
    const roleOf = (index: number, at: number): number => {
      const material = frame.material[index];
      const { kind } = painters[frame.painter[index]];
      const isShadow = frame.origin[index] === NO_ORIGIN && kind === "template";
      const beneath = frame.origin[index] === NO_ORIGIN ? PixelRole.fill : roleBeneath(frame.origin[index]);
      const isThread = frame.origin[index] === NO_ORIGIN && frame.tone[index] === Tone.light;
      if (isShadow || isThread || beneath === PixelRole.effect) return PixelRole.effect;
      if (kind === "outline") return PixelRole.ink;
      if (isDark[material]) {
        if (beneath === PixelRole.ink || touchesBackground(image.pixels, at, image.width))
          return PixelRole.ink;
        if (frame.origin[index] === NO_ORIGIN && continuesTheRim(frame, index)) return PixelRole.ink;
      }
      const isPlacedOnPurpose =
        kind === "grid" || kind === "detail" || kind === "painting" || materials[material].glows;
      return isPlacedOnPurpose || beneath === PixelRole.accent ? PixelRole.accent : PixelRole.fill;
    };
    const role = new Uint8Array(image.pixels.length);
    const form = new Uint32Array(image.pixels.length);
    const part = new Uint32Array(image.pixels.length);
    const ramp = new Uint16Array(image.pixels.length);
    for (let index = 0; index < frame.material.length; index++) {
      if (frame.material[index] === CLEAR) continue;
      const y = offset.y + frame.y + Math.floor(index / frame.width);
      const at = y * image.width + offset.x + frame.x + (index % frame.width);
      const [origin, painter] = [frame.origin[index], frame.painter[index]];
      // Each piece of gear is a part of its own, and each garment on a part is a form.
      part[at] = origin === NO_ORIGIN ? KEPT_LABEL + painter : frame.base.label[origin];
      form[at] = part[at] * painters.length + wearerOf[painter];
      ramp[at] = rampOf[frame.material[index]];
      if (image.pixels[at] !== 0) role[at] = roleOf(index, at);
    }
    return {
      base: frame.base,
      drawing: { ...image, role, form, part, ramp, standsOnEdge: character.pivot.y >= character.height },
    };
  };
  return { template, animations: mapFrames(character.animations, draw), offset };
}

/** What last set a pixel of the character's cell. */
export function painterAt(
  at: Point,
  frame: DressedFrame,
  { painters, offset }: Character,
): Painter | undefined {
  return painters[frame.painter[indexIn(frame, at.x - offset.x, at.y - offset.y)]];
}

export function materialAt(at: Point, frame: DressedFrame, { materials, offset }: Character): Material {
  return materials[frame.material[indexIn(frame, at.x - offset.x, at.y - offset.y)] ?? CLEAR];
}

/** A ramp's ink that is too light to serve as an outline. */
export function isLightInk({ name, color }: Material): boolean {
  return name.endsWith(".ink") && lightnessOf(color) >= INK_LIGHTNESS;
}

/** Each value as the position at which it first comes. */
function numbered<T>(values: readonly T[]): number[] {
  const firsts = new Map<T, number>();
  return values.map((value, position) => remembered(firsts, value, () => position));
}

/** The role of each of a frame's pixels. Highlights are glints, and the face is all features. */
function templateRoles({ tone, label, head, width }: Frame, { plan }: Template): (origin: number) => number {
  const effects = labelSetOf(plan, plan.effectParts) | (1 << KEPT_LABEL);
  const face = {
    x: head.x + 1,
    y: head.y + head.height / 3,
    width: head.width - 2,
    height: (head.height * 2) / 3 - 1,
  };
  return (origin) => {
    if (tone[origin] === Tone.none) return PixelRole.empty;
    if (hasLabel(effects, label[origin])) return PixelRole.effect;
    const isOnTheFace = isInside(face, origin % width, Math.floor(origin / width));
    if (isOnTheFace && !touchesBackground(tone, origin, width)) return PixelRole.accent;
    if (tone[origin] === Tone.ink) return PixelRole.ink;
    return tone[origin] === Tone.highlight ? PixelRole.accent : PixelRole.fill;
  };
}

function touchesBackground(plane: Uint8Array | Uint32Array, index: number, width: number): boolean {
  return !(plane[index - 1] && plane[index + 1] && plane[index - width] && plane[index + width]);
}

/** The inner pixels of a doubled outline touch the background only at a corner, and are of the outer ones' material. */
function continuesTheRim(frame: DressedFrame, index: number): boolean {
  const { x, y } = pointIn(frame, index);
  const at = (dx: number, dy: number): number => frame.material[indexIn(frame, x + dx, y + dy)] ?? CLEAR;
  return DIAGONALS.some(
    ([dx, dy]) => at(dx, dy) === CLEAR && at(dx, 0) === at(0, 0) && at(0, dy) === at(0, 0),
  );
}
