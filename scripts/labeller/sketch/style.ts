// How a made-up artist shades and outlines a figure.

import type { Random } from "../../../src/base/random.ts";
import { Light } from "../../../src/import/labels/figure.ts";
import { HEAD, LIMB_ENDS, TORSO } from "../../../src/import/labels/humanoid-parts.ts";
import { clamp } from "../../../src/pixels/geometry.ts";
import { cosine, sine } from "../../../src/pixels/vector.ts";
import type { Physique } from "./physique.ts";
import { Mass, type Relief } from "./relief.ts";

/** Lines are `Light` values, and the base's value is no line. */
export interface Style {
  /** From the lightest to the darkest. */
  readonly tones: readonly number[];
  /** Where the light comes from, to the right and down the screen, and how much of a form it leaves dark. */
  readonly lamp: { readonly x: number; readonly y: number; readonly gloom: number };
  readonly outline: { readonly light: number; readonly lit: number; readonly hasSoles: boolean };
  readonly lines: { readonly head: number; readonly arm: number; readonly leg: number; readonly end: number };
  /** How far along a limb its line starts, and whether the line is left out on its upper side. */
  readonly lineStart: number;
  readonly isOpenAbove: boolean;
  /** The lightest that far limbs may be, and legs, and the trunk behind an arm. */
  readonly far: number;
  readonly legs: number;
  readonly trunk: number;
  readonly muscles: number;
  readonly garments: readonly Garment[];
  readonly hair: number;
  /** Pixels more than one across, and the share of the head that is above them. */
  readonly eyes: { readonly width: number; readonly top: number };
  readonly grain: number;
}

/** Briefs, a top, or boots and gloves: a stretch of some masses in a tone of its own. */
interface Garment {
  readonly masses: readonly number[];
  readonly from: number;
  readonly to: number;
  readonly light: number;
}

const ARMS: readonly number[] = [Mass.rightArm, Mass.leftArm];
const LEGS: readonly number[] = [Mass.rightLeg, Mass.leftLeg];
const ENDS = new Set(LIMB_ENDS.values());

export function randomStyle(random: Random, { length }: Physique): Style {
  const oneOf = (...options: number[]): number => options[random.below(options.length)];
  const { base, ink, darkestFill } = Light;
  const shade = random.between(115, 200);
  const deep = random.between(darkestFill + 1, shade);
  const count = length > 17 ? oneOf(2, 3, 3, 4, 4, 5) : oneOf(1, 2, 2, 3, 3, 4);
  const darkest = count > 3 ? deep : shade;
  const line = oneOf(ink, ink, deep, shade);
  const garment = (chance: number, masses: readonly number[], from: number, to: number): Garment[] =>
    random.chance(chance) ? [{ masses, from, to, light: random.between(darkestFill + 1, 215) }] : [];
  return {
    tones: Array.from({ length: count }, (_, at) => base - ((base - darkest) * at) / Math.max(1, count - 1)),
    lamp: {
      x: oneOf(0, 1, -1) * random.between(0.2, 0.7),
      y: -random.between(0, 0.7),
      gloom: random.between(0.6, 1.7),
    },
    outline: {
      light: random.chance(0.9) ? ink : oneOf(deep, shade, Light.none),
      lit: random.chance(0.2) ? deep : ink,
      hasSoles: random.chance(0.85),
    },
    lines: {
      head: oneOf(ink, ink, line, shade, base),
      arm: oneOf(line, line, line, line, ink, shade, shade, base),
      leg: oneOf(line, line, ink, shade),
      end: oneOf(base, base, base, line, shade),
    },
    lineStart: random.between(0.05, 0.6),
    isOpenAbove: random.chance(0.35),
    far: oneOf(base, base, base, shade, shade, deep, ink, ink),
    legs: random.chance(0.2) ? shade : base,
    trunk: random.chance(0.15) ? shade : base,
    muscles: length > 12 && random.chance(0.6) ? oneOf(shade, darkest, (base + shade) / 2) : base,
    garments: [
      ...garment(0.2, [Mass.trunk], random.between(0.72, 0.85), 2),
      ...garment(0.1, [Mass.trunk], random.between(0, 0.3), random.between(0.4, 0.75)),
      ...garment(0.05, LEGS, random.between(0.7, 0.95), 2),
      ...garment(0.05, ARMS, 0, random.between(0.3, 0.9)),
    ],
    hair: random.chance(0.12) ? oneOf(ink, deep, shade) : base,
    eyes: { width: oneOf(0, 0, 1, 1, 2), top: random.between(0.45, 0.72) },
    grain: random.chance(0.3) ? random.between(0, 0.3) : 0,
  };
}

/** In a quick move, a whole limb or the trunk may be set back in shade or ink, only to part it from the rest. */
export function loosened(style: Style, random: Random): Style {
  const shade = Math.min(style.tones[style.tones.length - 1], 200);
  const setBack = [Mass.trunk, ...ARMS, ...LEGS].filter(() => random.chance(0.18));
  const garments = setBack.map((mass) => ({
    masses: [mass],
    from: 0,
    to: random.chance(0.6) ? 2 : random.between(0.4, 0.9),
    light: style.far === Light.ink && random.chance(0.4) ? Light.ink : shade,
  }));
  return {
    ...style,
    lamp: { ...style.lamp, gloom: style.lamp.gloom * random.between(0.3, 1) },
    garments: [...style.garments, ...garments],
    lineStart: random.between(0, 0.6),
  };
}

export interface Inked {
  readonly light: Uint8Array;
  readonly label: Uint8Array;
}

export function inked(relief: Relief, physique: Physique, style: Style, yaw: number, random: Random): Inked {
  const drawing = { light: shaded(relief, style, random), label: relief.label.slice() };
  drawFace(drawing, relief, physique, style, yaw);
  drawLines(drawing, relief, style);
  drawOutline(drawing, relief, style);
  return drawing;
}

function shaded(relief: Relief, style: Style, random: Random): Uint8Array {
  const { label, mass, along, normalX, normalY } = relief;
  const { tones, lamp } = style;
  const far = farMasses(relief, random);
  // Few artists keep to one rule in every frame.
  const farLight = random.chance(0.2) ? tones[tones.length - 1] : style.far;
  const trunk = far.length > 0 && random.chance(0.1) ? style.far : style.trunk;
  const [chest, belly] = [random.between(0.3, 0.45), random.between(0.6, 0.8)];
  return label.map((own, index) => {
    if (!own) return Light.none;
    const [x, y] = [normalX[index], normalY[index]];
    const lit = x * lamp.x + y * lamp.y + Math.sqrt(Math.max(0, 1 - x * x - y * y)) * 0.8;
    const darkness = (1.05 - lit) * lamp.gloom + (style.grain && (random.next() - 0.5) * style.grain);
    let light = tones[clamp(Math.floor(darkness * tones.length), 0, tones.length - 1)];
    if (far.includes(mass[index]) && along[index] > 0.15) light = Math.min(light, farLight);
    if (LEGS.includes(mass[index]) && !ENDS.has(own)) light = Math.min(light, style.legs);
    if (own === TORSO) {
      const isMuscle = [chest, belly].some((row) => Math.abs(along[index] - row) < 0.04) || Math.abs(x) < 0.1;
      light = Math.min(light, trunk, isMuscle && random.chance(0.55) ? style.muscles : light);
    }
    for (const { masses, from, to, light: cloth } of style.garments) {
      if (masses.includes(mass[index]) && along[index] >= from && along[index] <= to && light > Light.ink)
        light = cloth === Light.ink ? cloth : Math.max(Light.darkestFill + 1, (light * cloth) / Light.base);
    }
    return light;
  });
}

/** The arm and the leg that lie well behind their twins. An artist may not darken both in every frame. */
function farMasses({ mass, depth, head }: Relief, random: Random): number[] {
  const totals = new Float32Array(8);
  const counts = new Float32Array(8);
  for (let index = 0; index < mass.length; index++) {
    if (!mass[index]) continue;
    totals[mass[index]] += depth[index];
    counts[mass[index]]++;
  }
  const least = random.between(0.04, 0.18);
  return [ARMS, LEGS].flatMap(([right, left]) => {
    const lead = totals[right] / counts[right] - totals[left] / counts[left];
    if (!(Math.abs(lead) > head.height * least) || random.chance(0.1)) return [];
    return [lead > 0 ? left : right];
  });
}

function drawFace(
  { light }: Inked,
  relief: Relief,
  { face }: Physique,
  { hair, eyes }: Style,
  yaw: number,
): void {
  const { head, width, label } = relief;
  const paint = (x: number, y: number, value: number): void => {
    const index = Math.floor(y) * width + Math.floor(x);
    if (label[index] === HEAD) light[index] = Math.min(light[index], value);
  };
  for (let y = 0; y < head.height * (yaw > 100 ? 0.9 : 0.45); y++)
    for (let x = -1; x <= head.width; x++) paint(head.x + x, head.y + y, hair);
  for (const angle of [yaw * 0.7 - 28, yaw * 0.7 + 28]) {
    if (yaw > 100 || cosine(angle) < 0.2) continue;
    const middle = head.x + (head.width / 2) * (1 + sine(angle) * 0.9);
    for (let y = 0; y < face.eye * head.height; y++)
      for (let x = -eyes.width / 2; x <= eyes.width / 2; x++)
        paint(middle + x, head.y + head.height * eyes.top + y, Light.ink);
  }
}

/** A line lies on whatever is behind a part, and one in ink belongs to the part that it encloses. */
function drawLines({ light, label }: Inked, relief: Relief, style: Style): void {
  const { width, mass, along, depth } = relief;
  const nearness = (index: number): number => depth[index] + (mass[index] === Mass.trunk ? -1 : 0);
  const lineOf = (index: number, over: number): number => {
    if (mass[over] === mass[index])
      return ENDS.has(relief.label[over]) && !ENDS.has(relief.label[index]) ? style.lines.end : Light.base;
    if (nearness(over) < nearness(index) || mass[over] === Mass.none) return Light.base;
    if (mass[over] === Mass.head) return style.lines.head;
    if (mass[over] === Mass.trunk)
      return along[index] > 0.3 && depth[over] > depth[index] + 2 ? style.lines.arm : Light.base;
    if (along[over] < style.lineStart && mass[index] === Mass.trunk) return Light.base;
    return ARMS.includes(mass[over]) ? style.lines.arm : style.lines.leg;
  };
  for (let index = 0; index < mass.length; index++) {
    if (!mass[index]) continue;
    for (const step of style.isOpenAbove ? [-width, -1, 1] : [-width, -1, 1, width]) {
      const line = lineOf(index, index + step);
      if (line >= light[index]) continue;
      light[index] = line;
      if (line === Light.ink) label[index] = relief.label[index + step];
    }
  }
}

function drawOutline({ light, label }: Inked, relief: Relief, { outline }: Style): void {
  const { width, mass, depth } = relief;
  if (outline.light === Light.none) return;
  const nearest = new Float32Array(mass.length).fill(-Infinity);
  for (let index = 0; index < mass.length; index++) {
    if (!mass[index]) continue;
    for (const step of [-width, -1, 1, width]) {
      const next = index + step;
      const isSole = step === width && LEGS.includes(mass[index]) && ENDS.has(relief.label[index]);
      if (mass[next] || depth[index] <= nearest[next] || (isSole && !outline.hasSoles)) continue;
      nearest[next] = depth[index];
      light[next] = Math.max(outline.light, step < 0 ? outline.lit : Light.ink);
      label[next] = relief.label[index];
    }
  }
}
