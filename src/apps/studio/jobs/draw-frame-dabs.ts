import { collecting, InputError } from "../../../base/problem.ts";
import { cellOf } from "../../../export/cell.ts";
import type { Taken } from "../../../finish/merge/model.ts";
import { paintableRoles } from "../../../finish/role-picker.ts";
import { type FrameSlot, rowsAt, type Subject } from "../../../finish/slots.ts";
import { takeIn } from "../../../finish/take-in.ts";
import { rgbaToHex, withAlpha } from "../../../pixels/color.ts";
import { indexIn, isInside } from "../../../pixels/geometry.ts";
import { paintingFolders, paintingHome } from "../../../project/loading/paintings.ts";
import { frameImage } from "../../../skin/picture.ts";
import { type Dab, NO_INK } from "../pixel-editor/layer.ts";
import { host } from "./host.ts";

/** No role is this faint. */
const CODE_ALPHA = 1;

/** The frame at an address, if the character has it. */
export function slotAt(subject: Subject, address: string): FrameSlot | undefined {
  return collecting([], () => rowsAt(subject, address, ""))?.[0].slots[0];
}

/** Returns a function that says why a dab cannot go on a frame, as when the recipe has changed under it. */
export function dabChecker(subject: Subject, address: string): (dab: Dab) => string[] {
  if (!slotAt(subject, address)) return () => [`${address} is a frame that the template no longer has`];
  const cell = cellOf(subject.character);
  const roles = new Set(paintableRoles(subject).map(({ name }) => name));
  return ({ x, y, ink }) => {
    if (ink === NO_INK) return [];
    if (!roles.has(ink)) return [`${address} is painted in \`${ink}\`, which the recipe no longer has`];
    return isInside(cell, x, y) ? [] : [`${address} is painted outside the cell, which has shrunk`];
  };
}

/** The painting that puts dabs, in roles and placed about the foot pivot, on a frame. Nothing is written. */
export function takeDabs(subject: Subject, slot: FrameSlot, dabs: readonly Dab[]): Taken[] {
  const { recipe } = subject.outfit;
  const { width, height, pivot } = subject.character;
  const [fault] = dabs.flatMap(dabChecker(subject, slot.address));
  if (fault) throw new InputError({ file: recipe.path, message: fault });
  // Two roles may share a colour, so each goes in under a code, as if it had been exported in that colour.
  const codes = new Map(
    paintableRoles(subject).map(({ name }, index) => [name, withAlpha(index, CODE_ALPHA)]),
  );

  const exported = frameImage(subject.character, slot.frame);
  const pixels = exported.pixels.slice();
  for (const dab of dabs) {
    const index = indexIn(cellOf(subject.character), dab.x, dab.y);
    if (index >= 0) pixels[index] = codes.get(dab.ink) ?? 0;
  }
  const incoming = {
    file: recipe.path,
    rows: [{ address: slot.address, frames: [{ width, height, pixels, pivot, exported }] }],
    roles: Object.fromEntries([...codes].map(([name, code]) => [name, rgbaToHex(code)])),
  };
  const folders = paintingFolders(host, recipe);
  return takeIn(subject, incoming, {
    // The checks are for pictures that went astray in another program. Here the artist has seen every pixel.
    force: true,
    homeOf: (name) => paintingHome(host, recipe, folders, name),
  });
}
