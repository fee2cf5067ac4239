import { hexToRgba, type Rgba } from "../pixels/color.ts";
import { contactSheet } from "../pixels/contact-sheet.ts";
import type { Image } from "../pixels/image.ts";
import type { Cell, Painting } from "../recipe/painting/model.ts";
import { rolesOf } from "../skin/painting/roles.ts";
import { frameImage } from "../skin/picture.ts";
import { labelOf, partOf } from "../template/body-plan.ts";
import { changedBeneath } from "./beneath.ts";
import { EVERYTHING, type FrameSlot, rowsAt, type Subject } from "./slots.ts";

export interface StalePainting {
  readonly painting: Painting;
  readonly address: string;
  /** How many pixels under it are not what they were. */
  readonly changed: number;
  /** What it was painted on, what it lies on now, the difference, and the result. */
  draw(): Image;
}

const MARK = hexToRgba("#ff2fd0");
const GONE_ROLE = hexToRgba("#8c8c8c");

/** The paintings under which the recipe or the template has changed. They are still applied. */
export function findStalePaintings(subject: Subject): StalePainting[] {
  if (subject.outfit.paintings.length === 0) return [];
  const slots = rowsAt(subject, EVERYTHING, "").flatMap((row) => row.slots);
  return slots.flatMap((slot) =>
    slot.paintings.flatMap(({ painting, patches }): StalePainting[] => {
      const changed = changedBeneath(subject, painting, slot.frame.unpainted ?? slot.frame);
      if (changed.length === 0 || patches.length === 0) return [];
      return [
        {
          painting,
          address: slot.address,
          changed: changed.length,
          draw: () => drawDifference(subject, slot, changed),
        },
      ];
    }),
  );
}

function drawDifference(
  { outfit, character }: Subject,
  { frame }: FrameSlot,
  changed: readonly Cell[],
): Image {
  const { plan } = outfit.template;
  const generatedWith = (colorOf: (cell: Cell) => Rgba | undefined): Image => {
    const image = frameImage(character, frame.unpainted ?? frame);
    for (const cell of changed) {
      const index = (cell.y + character.pivot.y) * image.width + cell.x + character.pivot.x;
      image.pixels[index] = colorOf(cell) ?? image.pixels[index];
    }
    return image;
  };
  const formerColor = ({ role }: Cell): Rgba =>
    rolesOf(outfit).get(role)?.color ?? partOf(plan, labelOf(plan, role))?.color ?? GONE_ROLE;
  const panels = [
    { caption: "painted on", images: [generatedWith(formerColor)] },
    { caption: "now on", images: [generatedWith(() => undefined)] },
    { caption: "changed", images: [generatedWith(() => MARK)] },
    { caption: "result", images: [frameImage(character, frame)] },
  ];
  return contactSheet(panels, { scale: 8, columns: panels.length });
}
