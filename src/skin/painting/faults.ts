import type { Place, Problem } from "../../base/problem.ts";
import type { Painting, Patch } from "../../recipe/painting/model.ts";
import { cellsUnder } from "../../recipe/painting/move.ts";
import { isForEveryWearer } from "../../recipe/painting/name.ts";
import type { Template } from "../../template/model.ts";
import { answersTo } from "../../template/steps.ts";
import type { Outfit } from "../compile.ts";
import { patchOrigin } from "./apply.ts";
import { figureOf, movedPatch } from "./move.ts";
import { isSmallDrawing } from "./pieces.ts";
import type { Posed } from "./places.ts";
import { materialForRole } from "./roles.ts";

/** Why a painting, or some of it, does not show as it was painted. */
export interface Remark {
  readonly problem: Problem;
  /** This character should have shown it. Otherwise it is for others, or for other clothes. */
  readonly isLoss: boolean;
}

/** Figures whose heights differ by this ratio are drawn to different scales. */
const ANOTHER_SCALE = 1.5;

export function isWorn({ item }: Patch, { items }: Outfit): boolean {
  return item === undefined || items.includes(item);
}

export function figureFault(painting: Painting, template: Template): Remark | undefined {
  const { cell, figure, isShared, whole } = painting;
  const hasCell = cell?.width === template.width && cell.height === template.height;
  if (cell && !figure && !hasCell) {
    const message = `it is for a ${cell.width}×${cell.height} cell, and the template's is ${template.width}×${template.height}`;
    return remark(painting, message, !isShared);
  }
  if (!isShared || !figure) return undefined;
  if (figure.plan !== template.plan.name)
    return remark(painting, `it is for the body plan ${figure.plan}, and not ${template.plan.name}`, false);
  // Another's whole frame would make this figure jump to that one's height. Version 1 went by the cell.
  const jumps = whole && !hasCell && Math.abs(figure.height - figureOf(template).height) > 1;
  return jumps ? heightRemark(painting, template) : scaleFault(painting, template);
}

/** Pixel art cannot be resized. A badge is still a badge on a figure half as tall, but a coat is no longer a coat. */
export function scaleFault(painting: Painting, template: Template): Remark | undefined {
  const { figure, whole, patches } = painting;
  const { height } = figureOf(template);
  if (!figure || Math.max(height, figure.height) / Math.min(height, figure.height) < ANOTHER_SCALE)
    return undefined;
  if (!whole && patches.every(({ cells }) => cells.length === 0 || isSmallDrawing(cells))) return undefined;
  return heightRemark(painting, template);
}

function heightRemark(painting: Painting, template: Template): Remark {
  const message = `it is for a figure ${painting.figure?.height} px tall, and this one is ${figureOf(template).height}`;
  return remark(painting, message, false);
}

export function frameFault(painting: Painting, template: Template): Remark {
  const { animation, direction, position = 0, figure, isShared, ms } = painting;
  // Each character may have poses of its own.
  const isOthers =
    (isShared && figure?.template !== template.name) ||
    (isForEveryWearer(painting, template.name) &&
      !template.animations.some((one) => answersTo(one, animation)));
  const message = `the template has no frame ${animation}/${direction}/${position}`;
  return remark(painting, message, !isOthers && ms !== 0);
}

/** A colour of an item that is not worn costs only the patches that use it. */
export function roleFault(painting: Painting, outfit: Outfit): Remark | undefined {
  const isOptional = isForEveryWearer(painting, outfit.template.name);
  for (const patch of painting.patches.filter((one) => isWorn(one, outfit))) {
    for (const { role, place } of patch.cells) {
      if (materialForRole(outfit, role) !== undefined) continue;
      const isOfUnworn = unwornOwner(role, outfit) !== undefined;
      if (isOfUnworn && !isOptional && !painting.whole) continue;
      const isLoss = !isOptional && !(isOfUnworn && painting.isShared);
      return remark(painting, `${outfit.recipe.path} has no role \`${role}\``, isLoss, place);
    }
  }
  return undefined;
}

export function patchFault(
  patch: Patch,
  painting: Painting,
  frames: readonly Posed[],
  outfit: Outfit,
): Remark | undefined {
  const { template, recipe } = outfit;
  const { anchor, on, cells } = patch;
  const stray = cells.find(({ role }) => materialForRole(outfit, role) === undefined);
  if (stray) {
    // Painted on an item, it comes off with that item. Painted elsewhere in the item's colour, it is missed.
    const under = cellsUnder(patch, painting);
    const owner = unwornOwner(stray.role, outfit);
    const isElsewhere = under.length > 0 && !under.some(({ role }) => unwornOwner(role, outfit) === owner);
    const message = `${recipe.path} has no role \`${stray.role}\``;
    return remark(painting, message, isElsewhere && !painting.isShared, stray.place);
  }
  const lacks = (what: string): Remark =>
    remark(
      painting,
      what,
      !painting.isShared || painting.figure?.template === template.name,
      cells[0]?.place,
    );
  if (!movedPatch(patch, frames[0], template))
    return lacks(`the frame does not show the part \`${on?.part}\``);
  if (frames.some(({ base }) => patchOrigin(anchor, base, template))) return undefined;
  return lacks(`the frame has no anchor \`${anchor}\``);
}

function unwornOwner(role: string, { items }: Outfit): string | undefined {
  const owner = role.slice(0, Math.max(0, role.lastIndexOf(":")));
  return owner === "" || items.includes(owner) ? undefined : owner;
}

function remark({ path }: Painting, message: string, isLoss: boolean, place?: Place): Remark {
  return { problem: { ...(place ?? { file: path, line: 1 }), message }, isLoss };
}
