import type { Signal } from "@preact/signals";
import type { ComponentChildren, JSX, TargetedKeyboardEvent, TargetedPointerEvent } from "preact";
import { useRef } from "preact/hooks";
import { clamp, isInside, type Point } from "../../../pixels/geometry.ts";
import { ARROWS } from "../ui/keys.ts";
import type { PaintTarget, PaintTool, Toolbox } from "./toolbox.ts";

const RIGHT_BUTTON = 2;
const LEAST_GRID_ZOOM = 5;

interface Props {
  readonly toolbox: Toolbox;
  readonly surface: PaintTarget;
  readonly label: string;
  readonly zoom: number;
  readonly cursor: Signal<Point | undefined>;
  /** The pictures, bottom first. */
  readonly children: ComponentChildren;
  onStroke(): void;
}

/** The area that is painted on, by pointer or by keys. */
export function Board({ toolbox, surface, label, zoom, cursor, children, onStroke }: Props): JSX.Element {
  const box = surface.sketch.layer.value;
  /** The tool that is being dragged. */
  const held = useRef<PaintTool | undefined>(undefined);
  const last = useRef<Point | undefined>(undefined);
  const isSpaceDown = useRef(false);

  const dragTo = (tool: PaintTool, to: Point, from: Point = last.current ?? to): void => {
    toolbox.use(tool, surface, from, to);
    last.current = to;
  };
  const lift = (): void => {
    held.current = undefined;
    isSpaceDown.current = false;
    onStroke();
  };
  const pixelUnder = ({ clientX, clientY }: PointerEvent, board: Element): Point => {
    const { left, top } = board.getBoundingClientRect();
    return { x: box.x + Math.floor((clientX - left) / zoom), y: box.y + Math.floor((clientY - top) / zoom) };
  };

  const onPointerDown = (event: TargetedPointerEvent<HTMLElement>): void => {
    if (event.button !== 0 && event.button !== RIGHT_BUTTON) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    const at = pixelUnder(event, event.currentTarget);
    const tool = event.button === RIGHT_BUTTON ? "Eraser" : event.altKey ? "Pick" : toolbox.tool.value;
    held.current = tool === "Fill" || tool === "Pick" ? undefined : tool;
    cursor.value = at;
    dragTo(tool, at, event.shiftKey ? last.current : at);
  };
  const onPointerMove = (event: TargetedPointerEvent<HTMLElement>): void => {
    const at = pixelUnder(event, event.currentTarget);
    const isNew = at.x !== cursor.value?.x || at.y !== cursor.value.y;
    if (isNew && isInside(box, at.x, at.y)) cursor.value = at;
    if (held.current) dragTo(held.current, at);
  };
  const onKeyDown = (event: TargetedKeyboardEvent<HTMLElement>): void => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const from = cursor.value ?? { x: box.x + (box.width >> 1), y: box.y + (box.height >> 1) };
    const step = ARROWS[event.key];
    const to = {
      x: clamp(from.x + (step?.x ?? 0), box.x, box.x + box.width - 1),
      y: clamp(from.y + (step?.y ?? 0), box.y, box.y + box.height - 1),
    };
    if (step) {
      if (event.shiftKey || isSpaceDown.current) dragTo(toolbox.tool.value, to, from);
    } else if (event.key === " " || event.key === "Enter") {
      isSpaceDown.current = true;
      if (!event.repeat) dragTo(toolbox.tool.value, to, to);
    } else if (event.key === "Delete" || event.key === "Backspace") dragTo("Eraser", to, to);
    else return;
    event.preventDefault();
    cursor.value = to;
    const mark = event.currentTarget.lastElementChild;
    requestAnimationFrame(() => mark?.scrollIntoView({ block: "nearest", inline: "nearest" }));
  };

  const at = cursor.value && isInside(box, cursor.value.x, cursor.value.y) ? cursor.value : undefined;
  return (
    <div
      class="board"
      role="application"
      aria-label={label}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it takes the arrow keys, and paints with them
      tabIndex={0}
      style={{ "--zoom": `${zoom}px`, width: `${box.width * zoom}px`, height: `${box.height * zoom}px` }}
      onPointerDown={onPointerDown}
      onPointerMove={onPointerMove}
      onLostPointerCapture={lift}
      onContextMenu={(event) => event.preventDefault()}
      onKeyDown={onKeyDown}
      onKeyUp={({ key }) => [" ", "Enter", "Shift", "Delete", "Backspace"].includes(key) && lift()}
      onBlur={lift}
    >
      {children}
      {toolbox.showsGrid.value && zoom >= LEAST_GRID_ZOOM && <div class="lines" />}
      <div
        class="cursor"
        hidden={!at}
        style={at && { left: `${(at.x - box.x) * zoom}px`, top: `${(at.y - box.y) * zoom}px` }}
      />
    </div>
  );
}
