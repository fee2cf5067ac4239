import type { Rgba } from "../../pixels/color.ts";
import type { RampSlots } from "../../pixels/lock/ramp.ts";
import { SKIN } from "../../recipe/bare-skin.ts";
import type { Slot } from "../../recipe/slots.ts";
import type { DressedFrame } from "../../skin/character.ts";
import type { Outfit } from "../../skin/compile.ts";
import { ownerName } from "../../skin/layers.ts";
import { hairTints, skinTints } from "./tints.ts";

/** A portrait's pixel, with what it is a picture of. */
export interface PortraitPixel {
  /** 0 for the background. */
  readonly color: Rgba;
  readonly kind: "skin" | "hair" | "other";
  /** Its colour's ramp, which is empty for a lone colour, and its slot there. */
  readonly ramp: RampSlots;
  readonly shade: string;
  /** Where the item that drew it is worn. */
  readonly wornIn?: Slot;
}

/** Gives a frame's pixels, row by row, with skin and hair in a portrait's tints unless the palette is locked. */
export function pixelReader({
  recipe,
  ramps,
  materials,
  painters,
}: Outfit): (frame: DressedFrame) => PortraitPixel[] {
  const slots = new Map(recipe.wear.map((worn) => [ownerName(worn, recipe), worn.slot]));
  const byName = new Map(
    ramps.map(({ name, slots: own }) => {
      const kind = name === SKIN ? "skin" : name.endsWith(":hair") ? "hair" : "other";
      const ramp = recipe.lock || kind === "other" ? own : { skin: skinTints, hair: hairTints }[kind](own);
      return [name, { kind, ramp }] as const;
    }),
  );
  const lone = { kind: "other", ramp: new Map<string, Rgba>() } as const;
  return ({ material, painter }) =>
    Array.from(material, (position, index) => {
      const { name, color } = materials.list[position];
      const dot = name.lastIndexOf(".");
      const { kind, ramp } = (dot >= 0 && byName.get(name.slice(0, dot))) || lone;
      const shade = name.slice(dot + 1);
      const wornIn = color === 0 ? undefined : slots.get(painters.list[painter[index]].item ?? "");
      // Stubble is drawn in the skin's own cool shades, and would look like a rash in warmer ones.
      if (kind === "skin" && wornIn === "facial_hair") return { ...lone, color, shade, wornIn };
      return { color: ramp.get(shade) ?? color, kind, ramp, shade, wornIn };
    });
}

/** The same pixel in another slot of its ramp, if the ramp has that. */
export function inShade(pixel: PortraitPixel, shade: string): PortraitPixel {
  const color = pixel.ramp.get(shade);
  return color === undefined ? pixel : { ...pixel, color, shade };
}
