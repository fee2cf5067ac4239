import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Box, Point } from "../../../pixels/geometry.ts";
import type { Image } from "../../../pixels/image.ts";
import { Pixels } from "../ui/pixels.tsx";
import { scaleToFit, useSize } from "../ui/use-size.ts";
import { Board } from "./board.tsx";
import { type InkLayer, inkAt, layerImage, swatchesOf } from "./layer.ts";
import type { History } from "./sketch.ts";
import { Toolbar } from "./toolbar.tsx";
import { type PaintTarget, type PaintTool, seenOn, TOOL_KEYS, type Toolbox } from "./toolbox.ts";
import "./editor.css";

const ZOOMS = [1, 2, 3, 4, 6, 8, 10, 12, 16, 20, 24, 32, 48];
const MOST_FITTED = 32;

interface Props {
  readonly toolbox: Toolbox;
  readonly surface: PaintTarget;
  /** What is being painted. */
  readonly label: string;
  /** Shown in place of the sketch, if more follows from a stroke than its own pixels. */
  readonly finished?: InkLayer;
  /** These pictures are the size of the sketch. */
  readonly underlay?: Image;
  readonly overlay?: Image;
  readonly onion: readonly Image[];
  readonly onionName?: string;
  /** The part that is fitted to the window, from the sketch's top left. Absent, it is all of it. */
  readonly focus?: Box;
  /** In place of the sketch's own. */
  readonly history?: History;
  /** Asks for the frame before (−1) or after (1). */
  onStep(step: number): void;
}

/** A toolbar, a board and a status line, to stand in a `.middle`. Its keys work while it is on show. */
export function PixelEditor(props: Props): JSX.Element {
  const { toolbox, surface, label, underlay, overlay, onion, onionName = "Onion skin", onStep } = props;
  const { sketch, palette } = surface;
  const layer = sketch.layer.value;
  const [stage, room] = useSize();
  const cursor = useSignal<Point | undefined>(undefined);
  const focus = props.focus ?? { ...layer, x: 0, y: 0 };
  const zoom = toolbox.zoom.value ?? scaleToFit(focus, room, MOST_FITTED);
  useLayoutEffect(() => {
    const at = toolbox.zoom.value && cursor.peek();
    const middle = at
      ? { x: at.x - layer.x + 0.5, y: at.y - layer.y + 0.5 }
      : { x: focus.x + focus.width / 2, y: focus.y + focus.height / 2 };
    stage.current?.scrollTo(middle.x * zoom - room.width / 2, middle.y * zoom - room.height / 2);
  }, [zoom, toolbox.zoom.value, focus.x, focus.y]);
  const { finished = layer, history = sketch } = props;
  const paint = useMemo(() => layerImage(finished, palette), [finished, palette]);

  const endStroke = (): unknown => history.endStroke();
  const tools = Object.entries(TOOL_KEYS).map(([tool, key]) => [
    key,
    () => (toolbox.tool.value = tool as PaintTool),
  ]);
  const zoomIn = (): unknown => (toolbox.zoom.value = ZOOMS.find((other) => other > zoom) ?? zoom);
  const commands: Record<string, (() => unknown) | undefined> = {
    ...Object.fromEntries(tools),
    "ctrl+z": () => history.undo(),
    "ctrl+y": () => history.redo(),
    "ctrl+shift+z": () => history.redo(),
    o: () => (toolbox.showsOnion.value = !toolbox.showsOnion.value),
    h: () => (toolbox.showsGrid.value = !toolbox.showsGrid.value),
    "+": zoomIn,
    "=": zoomIn,
    "-": () => (toolbox.zoom.value = ZOOMS.findLast((other) => other < zoom) ?? zoom),
    "0": () => (toolbox.zoom.value = undefined),
    "[": () => toolbox.stepColor(palette, -1),
    "]": () => toolbox.stepColor(palette, 1),
    ",": () => onStep(-1),
    ".": () => onStep(1),
  };
  const run = (key: string): void => {
    commands[key]?.();
    endStroke();
  };
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const key = nameOfKey(event);
      if (!stage.current?.offsetParent || !commands[key] || isTypedInto(event.target as Element)) return;
      event.preventDefault();
      run(key);
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });

  const at = cursor.value;
  const seen = at && inkAt(seenOn(surface), at);
  const swatch = swatchesOf(palette).find(({ ink }) => ink === seen);
  return (
    <>
      <Toolbar toolbox={toolbox} history={history} zoom={zoom} onionName={onionName} onCommand={run} />
      <div class="stage editor-stage" ref={stage}>
        <Board
          toolbox={toolbox}
          surface={surface}
          label={label}
          zoom={zoom}
          cursor={cursor}
          onStroke={endStroke}
        >
          {underlay && <Pixels image={underlay} />}
          <div class="onion" hidden={!toolbox.showsOnion.value}>
            {onion.map((image, index) => (
              <Pixels key={index} image={image} />
            ))}
          </div>
          <Pixels image={paint} />
          {overlay && <Pixels image={overlay} />}
        </Board>
      </div>
      <p class="editor-status">
        <strong>{label}</strong>
        <span class="grow">
          {at &&
            seen !== undefined &&
            `${at.x - layer.x}, ${at.y - layer.y}  ${swatch?.name ?? swatch?.ink ?? ""}`}
        </span>
        <span>Right-click erases · Alt picks · Arrows and Space paint</span>
      </p>
    </>
  );
}

function nameOfKey(event: KeyboardEvent): string {
  const key = event.key.toLowerCase();
  // AltGr, which some keyboards need for brackets, reads as Ctrl and Alt together.
  if (event.getModifierState("AltGraph")) return key;
  if (event.ctrlKey || event.metaKey) return `ctrl+${event.shiftKey ? "shift+" : ""}${key}`;
  return event.altKey ? `alt+${key}` : key;
}

function isTypedInto(target: Element): boolean {
  return target.closest('dialog, select, textarea, input:not([type="radio"], [type="checkbox"])') !== null;
}
