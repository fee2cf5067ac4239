import type { SheetFrame, SheetJson } from "../export/sheet-json.ts";
import type { Box, Point, Size } from "../pixels/geometry.ts";

export interface CellPlacement {
  /** In the sheet. */
  readonly region: Box;
  /** Where the region's top left corner lies in the steady cell. */
  readonly offset: Point;
}

/**
 * The box that an engine takes a character to be: the cell of its first sheet. Later sheets are set into it as
 * trimmed frames are, so a sprite's size, origin and physics body stay put when its gear grows the cell.
 */
export class SteadyCell implements Size {
  readonly width: number;
  readonly height: number;
  /** The foot pivot, from 0 to 1 each way. */
  readonly anchor: Point;
  private readonly pivot: Point;

  constructor({ frame_w: width, frame_h: height, pivot: [x, y] }: SheetJson) {
    this.width = width;
    this.height = height;
    this.anchor = { x: x / width, y: y / height };
    this.pivot = { x, y };
  }

  /** Sets a sheet's frame into this cell, with their pivots together. */
  place(json: SheetJson, { x, y, trim }: SheetFrame): CellPlacement {
    const [left, top, width, height] = trim ?? [0, 0, json.frame_w, json.frame_h];
    const [pivotX, pivotY] = json.pivot;
    return {
      region: { x, y, width, height },
      offset: { x: this.pivot.x - pivotX + left, y: this.pivot.y - pivotY + top },
    };
  }
}
