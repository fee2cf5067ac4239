import { pointIn } from "../../pixels/geometry.ts";
import { type DrawnCell, drawnCellsOf, stampOfCells } from "../../pixels/stamp.ts";
import type { Outfit } from "../../skin/compile.ts";
import { eyeLineOf } from "../../skin/head/fit.ts";
import { labelAt } from "../../skin/landmarks.ts";
import type { Operation } from "../../skin/operation.ts";
import { labelOf, NO_LABEL } from "../../template/body-plan.ts";
import { PORTRAIT_HEAD } from "../../template/portrait.ts";
import { standingFigure } from "../line-up.ts";
import { redressed } from "../redress.ts";
import { enlargedDrawing } from "./enlarge.ts";

/**
 * Draws on a bust what a recipe's head grid and paintings put on the sprite's head, enlarged.
 * Whatever they draw in the head's own ramp is left to the bust, whose face is finer.
 */
export function ownHeadOn(bust: Outfit, sprite: Outfit): Operation {
  if (sprite.recipe.grids.size + sprite.paintings.length === 0) return () => {};
  const { character, frame } = standingFigure(redressed(sprite, { wear: [] }), "down");
  const { materials, painters, template } = character;
  const { head } = frame.base;
  const skull = labelOf(template.plan, template.plan.headParts[0]);
  const rampOf = (material: number): string => materials[material].name.split(".")[0];
  const [, skin] = [...sprite.recipe.parts].findLast(([parts]) => /head|figure/.test(parts)) ?? [];

  const drawn = [...frame.material.entries()].flatMap(([index, cell]): DrawnCell[] => {
    const { x, y } = pointIn(frame, index);
    const [{ kind }, label] = [painters[frame.painter[index]], labelAt(frame, index)];
    const isOnHead = label === skull || (label === NO_LABEL && y < head.y + head.height);
    const isOwn = kind === "grid" || (kind === "painting" && isOnHead);
    const isSkin = label === skull && rampOf(cell) === skin?.value;
    return cell !== 0 && isOwn && !isSkin ? [{ x: x - head.x, y: y - head.y, cell }] : [];
  });
  if (drawn.length === 0 || head.facing !== "down") return () => {};

  const stamp = stampOfCells(drawn);
  const across = PORTRAIT_HEAD.width / head.width;
  // The eyes are kept in line, so that a visor or a fringe lands where it did.
  const eyeLine = eyeLineOf(template);
  const down = eyeLine ? PORTRAIT_HEAD.eyeLine / eyeLine : PORTRAIT_HEAD.height / head.height;
  const size = { width: Math.round(stamp.width * across), height: Math.round(stamp.height * down) };
  const corner = { x: Math.round(stamp.x * across), y: Math.round(stamp.y * down) };
  const grown = { ...enlargedDrawing(stamp, size, materials), ...corner };
  const cells = drawnCellsOf(grown).map(({ cell, ...at }) => ({
    ...at,
    material: bust.materials.indexOf(materials[cell]),
  }));
  const painter = bust.painters.add({ kind: "grid", place: { file: sprite.recipe.path }, isKept: true });

  return (canvas) => {
    const { x: left, y: top } = canvas.frame.head;
    if (!canvas.claim({ ...grown, x: left + grown.x, y: top + grown.y })) return;
    for (const { x, y, material } of cells) {
      const index = canvas.at(left + x, top + y);
      canvas.setMaterial(index, material, painter);
      canvas.include(index);
    }
  };
}
