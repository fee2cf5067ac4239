import { useSignal } from "@preact/signals";
import type { CSSProperties, JSX, TargetedPointerEvent } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { boxAround, clamp, type Point } from "../../../../pixels/geometry.ts";
import type { Image } from "../../../../pixels/image.ts";
import { type CellGrid, cellCount } from "../../../../template/source-sheet.ts";
import { Pixels } from "../../ui/pixels.tsx";
import { scaleToFit, useSize } from "../../ui/use-size.ts";
import { cellsOf, runBetween } from "./marks.ts";

/** Some cells, as columns and rows, under a name. */
interface Outline {
  readonly name: string;
  readonly cells: readonly Point[];
}

interface Props {
  readonly picture: Image;
  readonly grid?: CellGrid;
  readonly outlines: readonly Outline[];
  readonly chosen: number;
  onChoose(index: number): void;
  /** If given, cells can be dragged over. */
  onDrag?(from: Point, to: Point): void;
}

const MOST_ZOOM = 8;
/** In screen pixels: a long sheet scrolls rather than have cells smaller than this. */
const LEAST_CELL = 64;

/** The artist's picture, with its grid and its strips drawn over it. */
export function SheetView({ picture, grid, outlines, chosen, onChoose, onDrag }: Props): JSX.Element {
  const [stage, room] = useSize();
  const drag = useSignal<{ from: Point; to: Point } | undefined>(undefined);
  useLayoutEffect(() => {
    stage.current?.querySelector(".chosen")?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [chosen]);
  const least = grid ? clamp(Math.ceil(LEAST_CELL / Math.max(...grid.cell)), 1, 4) : 1;
  const zoom = Math.max(least, scaleToFit(picture, room, MOST_ZOOM));
  const { cell, offset, spacing } = grid ?? { cell: [1, 1], offset: [0, 0], spacing: [0, 0] };
  const { columns, rows } = grid ? cellCount(picture, grid) : { columns: 0, rows: 0 };
  const pitch = [cell[0] + spacing[0], cell[1] + spacing[1]];

  const placeOf = (cells: readonly Point[]): CSSProperties => {
    const { x, y, width, height } = boxAround(cells);
    return {
      left: `${(offset[0] + x * pitch[0]) * zoom}px`,
      top: `${(offset[1] + y * pitch[1]) * zoom}px`,
      width: `${(width * pitch[0] - spacing[0]) * zoom}px`,
      height: `${(height * pitch[1] - spacing[1]) * zoom}px`,
    };
  };
  const cellUnder = (event: TargetedPointerEvent<HTMLElement>): Point => {
    const { left, top } = event.currentTarget.getBoundingClientRect();
    return {
      x: clamp(Math.floor(((event.clientX - left) / zoom - offset[0]) / pitch[0]), 0, columns - 1),
      y: clamp(Math.floor(((event.clientY - top) / zoom - offset[1]) / pitch[1]), 0, rows - 1),
    };
  };
  const finish = (): void => {
    if (!drag.value) return;
    const { from, to } = drag.value;
    drag.value = undefined;
    const isClick = from.x === to.x && from.y === to.y;
    const hit = outlines.findLastIndex(({ cells }) => cells.some(({ x, y }) => x === from.x && y === from.y));
    if (isClick && hit >= 0) onChoose(hit);
    else onDrag?.(from, to);
  };
  const lines = {
    "--cell-x": `${cell[0] * zoom}px`,
    "--cell-y": `${cell[1] * zoom}px`,
    backgroundSize: `${pitch[0] * zoom}px ${pitch[1] * zoom}px`,
  };
  return (
    <div class="stage sheet-stage" ref={stage}>
      <div
        class={onDrag ? "sheet markable" : "sheet"}
        onPointerDown={(event) => {
          if (event.button !== 0 || columns * rows === 0) return;
          event.currentTarget.setPointerCapture(event.pointerId);
          drag.value = { from: cellUnder(event), to: cellUnder(event) };
        }}
        onPointerMove={(event) => {
          if (drag.value && onDrag) drag.value = { ...drag.value, to: cellUnder(event) };
        }}
        onLostPointerCapture={finish}
      >
        <Pixels image={picture} scale={zoom} label="The sheet" />
        {columns * rows > 0 && (
          <div
            class="cells"
            style={{
              ...lines,
              ...placeOf([
                { x: 0, y: 0 },
                { x: columns - 1, y: rows - 1 },
              ]),
            }}
          />
        )}
        {outlines.map(({ name, cells }, index) => (
          <div key={index} class={index === chosen ? "outline chosen" : "outline"} style={placeOf(cells)}>
            <span>{name}</span>
          </div>
        ))}
        {drag.value && onDrag && (
          <div class="outline chosen" style={placeOf(cellsOf(runBetween(drag.value.from, drag.value.to)))} />
        )}
      </div>
    </div>
  );
}
