import { InputError } from "../../../base/problem.ts";
import type { Taken } from "../../../finish/merge/model.ts";
import { paintableRoles } from "../../../finish/role-picker.ts";
import type { FrameSlot, Subject } from "../../../finish/slots.ts";
import { takeIn } from "../../../finish/take-in.ts";
import { type Rgba, rgbaToHex, withAlpha } from "../../../pixels/color.ts";
import { indexIn } from "../../../pixels/geometry.ts";
import { paintingFolders, paintingHome } from "../../../project/loading/paintings.ts";
import { frameImage } from "../../../skin/picture.ts";
import { type Dab, NO_INK } from "../pixel-editor/layer.ts";
import { host } from "./host.ts";

/** No role is this faint. */
const CODE_ALPHA = 1;

/** The painting that puts dabs, in roles and placed about the foot pivot, on a frame. Nothing is written. */
export function takeDabs(subject: Subject, slot: FrameSlot, dabs: readonly Dab[]): Taken[] {
  const { recipe } = subject.outfit;
  const { width, height, pivot } = subject.character;
  const refuse = (fault: string): never => {
    const message = `${slot.address} is painted ${fault}; undo that change to the recipe, or revert the frame`;
    throw new InputError({ file: recipe.path, message });
  };
  // Two roles may share a colour, so each goes in under a code, as if it had been exported in that colour.
  const codes = new Map(
    paintableRoles(subject).map(({ name }, index) => [name, withAlpha(index, CODE_ALPHA)]),
  );
  const codeOf = ({ ink }: Dab): Rgba =>
    ink === NO_INK ? 0 : (codes.get(ink) ?? refuse(`in \`${ink}\`, which the recipe no longer has`));

  const exported = frameImage(subject.character, slot.frame);
  const pixels = exported.pixels.slice();
  for (const dab of dabs) {
    const index = indexIn({ x: -pivot.x, y: -pivot.y, width, height }, dab.x, dab.y);
    if (index >= 0) pixels[index] = codeOf(dab);
    else if (dab.ink !== NO_INK) refuse("outside the cell, which has shrunk");
  }
  const incoming = {
    file: recipe.path,
    rows: [
      { row: { address: slot.address, slots: [slot] }, frames: [{ width, height, pixels, pivot, exported }] },
    ],
    roles: Object.fromEntries([...codes].map(([name, code]) => [name, rgbaToHex(code)])),
  };
  const folders = paintingFolders(host, recipe);
  return takeIn(subject, incoming, {
    // The checks are for pictures that went astray in another program. Here the artist has seen every pixel.
    force: true,
    homeOf: (name) => paintingHome(host, recipe, folders, name),
  });
}
