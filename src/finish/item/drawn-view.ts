import type { TomlTable } from "../../base/toml-text.ts";
import { boxAround, type Point, unionOf } from "../../pixels/geometry.ts";
import { plottedRows } from "../../pixels/grid.ts";
import type { Facing } from "../../template/facing.ts";
import type { Frame, Template } from "../../template/model.ts";

type DrawnPixel = Point & { readonly role: string };

/** What was drawn over one standing frame, placed in the template's cell. */
export interface DrawnView {
  readonly facing: Facing;
  readonly frame: Frame;
  readonly pixels: readonly DrawnPixel[];
}

export type MakeRules = (
  views: readonly DrawnView[],
  template: Template,
  characterOf: (role: string) => string,
) => TomlTable[];

export function gridText(
  pixels: readonly DrawnPixel[],
  corner: Point,
  characterOf: (role: string) => string,
): string {
  const { width, height } = unionOf(boxAround(pixels), { ...corner, width: 1, height: 1 });
  const rows = plottedRows({ x: corner.x, y: corner.y, width, height }, pixels, ({ role }) =>
    characterOf(role),
  );
  return `${rows.join("\n")}\n`;
}
