import { cheapest } from "../../base/lists.ts";
import type { Size } from "../../pixels/geometry.ts";
import type { Image } from "../../pixels/image.ts";
import { lightnessOf } from "../../pixels/oklab.ts";
import { neighborsOf, patchesOf, rimOf } from "../../pixels/regions.ts";
import { type Dab, inShade } from "./dabs.ts";

type Pass = (dabs: readonly Dab[], size: Size) => Dab[];

/** From the lightest. A shadow takes skin down to one of these, and never up. */
const LIT_SHADES = ["highlight", "base", "light", "shade"];
/** The rows of shadow under what is worn in each slot. */
const SHADOWS: Partial<Record<string, readonly string[]>> = {
  headwear: ["shade", "shade", "light"],
  hair: ["shade", "light"],
};
/** Two things that touch need this step in lightness to be told apart. */
const CLEAR_STEP = 0.09;
/** Masses that are closer than this run together. */
const ALIKE = 0.135;
/** On hair that is lighter than this, ink would be too harsh an edge against a face. */
const FAIR = 0.7;
/** A dark rim is lost on skin that is no lighter than this. */
const DARK_SKIN = 0.52;
/** A fair brow needs this step in lightness from the skin. */
const BROW_STEP = 0.15;
/** In pixels. A larger gap, or a larger lock of hair, is part of the drawing. */
const WISP = 4;
const PINHOLE = 10;

/** Items are drawn one at a time on the bare bust. This settles how they meet. */
export function retouched(dabs: readonly Dab[], { width, height }: Size): Image {
  const passes = [
    partFringeFromBrows,
    sweepWisps,
    lightenBrows,
    darkenBrows,
    castShadows,
    glazeLenses,
    edgeHair,
    fillPinholes,
  ];
  const done = passes.reduce((sofar, pass) => pass(sofar, { width, height }), dabs);
  return { width, height, pixels: Uint32Array.from(done, ({ color }) => color) };
}

const isHair = ({ stuff, wornIn }: Dab): boolean => stuff === "hair" && wornIn === "hair";
const isBeard = ({ stuff, wornIn }: Dab): boolean => stuff === "hair" && wornIn === "facial_hair";
const isBrow = ({ stuff, wornIn }: Dab): boolean => stuff === "hair" && wornIn === "brows";
const isBareSkin = ({ stuff, shade }: Dab): boolean => stuff === "skin" && shade !== "ink";
const isLitSkin = ({ stuff, shade }: Dab): boolean => stuff === "skin" && LIT_SHADES.includes(shade);
const massOf = ({ ramp, color }: Dab): number => lightnessOf(ramp.get("base") ?? color);

/** A fringe stops a pixel short of a brow that it would run into. A brow that lies wholly over hair cuts nothing. */
const partFringeFromBrows: Pass = (dabs, size) =>
  dabs.map((dab, index) => {
    const below = index + size.width;
    if (!isHair(dab) || !dabs[below] || !isBrow(dabs[below])) return dab;
    const skin = [1, 2, 3]
      .map((rows) => dabs[below + rows * size.width])
      .find((one) => one && isBareSkin(one));
    return skin ? inShade(skin, "shade") : dab;
  });

/** The tip of a fringe that is all that shows under a hat reads as a stray pixel. */
const sweepWisps: Pass = (dabs, size) => {
  const swept = [...dabs];
  for (const wisp of patchesOf(size, (index) => isHair(dabs[index]))) {
    if (wisp.length > WISP) continue;
    const around = wisp.flatMap((index) => neighborsOf(index, size).map((at) => dabs[at]));
    const skin = around.find(isLitSkin);
    if (skin && around.some(({ wornIn }) => wornIn === "headwear"))
      for (const index of wisp) swept[index] = skin;
  }
  return swept;
};

/** Brows are drawn dark. Under grey or fair hair they take a shade of it that shows on the skin. */
const lightenBrows: Pass = (dabs, { width }) => {
  const skin = dabs.find((dab) => dab.stuff === "skin" && dab.shade === "base");
  const brow = dabs.find(isBrow);
  if (!skin || !brow || massOf(brow) <= FAIR) return [...dabs];
  const stepTo = (shade: string): number => lightnessOf(inShade(brow, shade).color) - lightnessOf(skin.color);
  const shade = ["deep", "base", "highlight"].find((one) => Math.abs(stepTo(one)) >= BROW_STEP) ?? "deep";
  return dabs.map((dab, index) => {
    if (isBrow(dab)) return ["ink", "deep"].includes(dab.shade) ? inShade(dab, shade) : dab;
    const above = dabs[index - width];
    return above && isBrow(above) && isLitSkin(dab) && stepTo(shade) > 0 ? inShade(dab, "shade") : dab;
  });
};

/** The darkest shade of fair hair is lost on dark skin, so there a brow takes the skin's own ink. */
const darkenBrows: Pass = (dabs) => {
  const skin = dabs.find((dab) => dab.stuff === "skin" && dab.shade === "base");
  return dabs.map((dab) => {
    if (!skin || !isBrow(dab) || dab.shade !== "ink") return dab;
    const isLost = lightnessOf(skin.color) - lightnessOf(dab.color) < 3 * CLEAR_STEP;
    return isLost ? { ...dab, color: skin.ramp.get("ink") ?? dab.color } : dab;
  });
};

const castShadows: Pass = (dabs, { width }) =>
  dabs.map((dab, index) => {
    if (!isLitSkin(dab)) return dab;
    const shadowFrom = (caster: Dab | undefined, row: number): string | undefined =>
      caster && caster.stuff !== "skin" ? SHADOWS[caster.wornIn ?? ""]?.[row] : undefined;
    const shades = [
      dab.shade,
      ...[0, 1, 2].map((row) => shadowFrom(dabs[index - (row + 1) * width], row)),
      ...[-1, 1].map((side) => shadowFrom(dabs[index + side], 0) && "light"),
    ];
    return inShade(dab, LIT_SHADES.findLast((shade) => shades.includes(shade)) ?? dab.shade);
  });

/** Skin inside a rim is one light tone, so that it reads as glass and the eye stands clear of the frame. */
const glazeLenses: Pass = (dabs, size) => {
  const glazed = [...dabs];
  for (const lens of patchesOf(size, (index) => dabs[index].wornIn !== "face")) {
    if (lens.some((index) => dabs[index].color === 0)) continue;
    for (const index of lens.filter((one) => isBareSkin(dabs[one]))) {
      glazed[index] = inShade(dabs[index], "highlight");
      if (massOf(dabs[index]) > DARK_SKIN) continue;
      const rim = neighborsOf(index, size).filter((at) => dabs[at].wornIn === "face");
      for (const at of rim) glazed[at] = inShade(dabs[at], "highlight");
    }
  }
  return glazed;
};

/** Hair gets a dark edge against skin or a beard of about its own lightness, and so does a beard against skin. */
const edgeHair: Pass = (dabs, size) =>
  dabs.map((dab, index) => {
    if (!isHair(dab) && !isBeard(dab)) return dab;
    const alike = neighborsOf(index, size)
      .map((at) => dabs[at])
      .filter((other) => other.stuff !== "other" && Math.abs(massOf(other) - massOf(dab)) < ALIKE);
    if (isHair(dab) && alike.some((other) => isBeard(other) && other.shade !== "ink"))
      return inShade(dab, "ink");
    const skin = alike.filter(isLitSkin).map(({ color }) => lightnessOf(color));
    const limit = Math.min(...skin) - CLEAR_STEP;
    if (lightnessOf(dab.color) <= limit) return dab;
    // A darker edge would be most of a white moustache.
    if (isBeard(dab) && massOf(dab) > FAIR) return inShade(dab, "shade");
    const deep = inShade(dab, "deep");
    return massOf(dab) > FAIR || lightnessOf(deep.color) <= limit ? deep : inShade(dab, "ink");
  });

/** Specks of background that are shut in, as between a jaw and the hair behind it, take the darkest colour around. */
const fillPinholes: Pass = (dabs, size) => {
  const filled = [...dabs];
  const rim = new Set(rimOf(size));
  for (const hole of patchesOf(size, (index) => dabs[index].color === 0)) {
    if (hole.length > PINHOLE || hole.some((index) => rim.has(index))) continue;
    const around = hole.flatMap((index) => neighborsOf(index, size).map((at) => dabs[at]));
    const darkest = cheapest(around, ({ color }) => (color === 0 ? 1 : lightnessOf(color)));
    for (const index of hole) filled[index] = darkest;
  }
  return filled;
};
