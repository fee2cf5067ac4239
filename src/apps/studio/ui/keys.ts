import type { Point } from "../../../pixels/geometry.ts";

/** The step that each arrow key takes. */
export const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** Selects the fields that keys type into. */
export const TEXT_FIELD =
  "textarea, input:not([type=radio], [type=checkbox], [type=color], [type=range], [type=file])";

export function isSaveKey(event: KeyboardEvent): boolean {
  return (event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "s";
}
