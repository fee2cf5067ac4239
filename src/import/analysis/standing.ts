import { InputError } from "../../base/problem.ts";
import type { Image } from "../../pixels/image.ts";
import type { Facing } from "../../template/facing.ts";
import type { ManifestAnimation } from "../../template/manifest.ts";
import { answersTo, standingAnimation } from "../../template/steps.ts";
import { isAction } from "../source/animation-kinds.ts";
import { cellOf, facingShown, type ImportSource, showingsOf } from "../source/source.ts";
import { isFigure } from "./color-uses.ts";

/** For each drawn facing, its first idle frame; failing that, its first frame of a walk, or of anything. */
export function standingCells(source: ImportSource): Map<Facing, Image> {
  const { animations } = source;
  const walks = animations.filter(({ name }) => isAction(name, "walk"));
  const idle = standingAnimation([...walks, ...animations]);
  const showings = showingsOf([idle, ...walks, ...animations]);
  const cells = new Map<Facing, Image>();
  const offer = (facing: Facing, number: number): void => {
    const cell = cells.has(facing) ? undefined : cellOf(source, number);
    if (cell?.pixels.some(isFigure)) cells.set(facing, cell);
  };

  for (const { direction, number } of showings) {
    if (direction !== "all") offer(direction, number);
  }
  // The frames of a turn-around serve only where nothing else shows the figure.
  if (cells.size === 0) for (const showing of showings) offer(facingShown(showing), showing.number);
  if (cells.size === 0)
    throw new InputError({ file: source.file, message: "no frame has an opaque figure in it" });
  return cells;
}

/** Standing, walking and running show the bare body and nothing else. */
export function isPlain(animation: ManifestAnimation): boolean {
  return ["idle", "walk", "run"].some((name) => answersTo(animation, name));
}

export function plainCells(source: ImportSource): Image[] {
  const plain = source.animations.filter(isPlain);
  const numbers = new Set(showingsOf(plain).map(({ number }) => number));
  return [...numbers].map((number) => cellOf(source, number)).filter(({ pixels }) => pixels.some(isFigure));
}
