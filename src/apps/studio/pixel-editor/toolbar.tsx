import type { JSX } from "preact";
import type { History } from "./sketch.ts";
import { type PaintTool, TOOL_KEYS, type Toolbox } from "./toolbox.ts";

/** Paths in a 16×16 box. */
const ICONS = {
  Pencil: "M2.5 13.5l.8-3.2L11 2.6 13.4 5l-7.7 7.7zM9.3 4.3l2.4 2.4",
  Eraser: "M6 13.5L2.3 9.8l7.2-7.2 4.3 4.3-6.6 6.6zM5.5 6.6l4.3 4.3M6 13.5h8",
  Fill: "M5 1.8L11.2 8l-5 5L1.8 8.6l5-5M2.5 8h8.7M13.3 10.5c2 3 .6 3.5 0 3.5s-2-.5 0-3.5",
  Pick: "M2.3 13.7l.7-3L9 4.7 11.3 7l-6 6zM8 3.7L12.3 8M9.7 4.5l2-2c1.3-1 2.8.5 1.8 1.8l-2 2",
  Undo: "M5.5 3L2.5 6l3 3M2.5 6H10a3.5 3.5 0 010 7H7",
  Redo: "M10.5 3l3 3-3 3M13.5 6H6a3.5 3.5 0 000 7h3",
  "Zoom out": "M4 8h8",
  "Zoom in": "M4 8h8M8 4v8",
} as const;

interface IconProps {
  readonly name: keyof typeof ICONS;
  readonly keys: string;
  readonly isOn?: boolean;
  readonly isOff?: boolean;
  onClick(): void;
}

function IconButton({ name, keys, isOn, isOff, onClick }: IconProps): JSX.Element {
  return (
    <button
      type="button"
      class="icon"
      aria-label={name}
      title={`${name} (${keys})`}
      aria-pressed={isOn}
      disabled={isOff}
      onClick={onClick}
    >
      <svg viewBox="0 0 16 16" aria-hidden="true">
        <path d={ICONS[name]} />
      </svg>
    </button>
  );
}

interface Props {
  readonly toolbox: Toolbox;
  readonly history: History;
  readonly zoom: number;
  readonly onionName: string;
  /** Does what one of the editor's keys does. */
  onCommand(key: string): void;
}

export function Toolbar({ toolbox, history, zoom, onionName, onCommand }: Props): JSX.Element {
  const toggle = (name: string, key: string, isOn: boolean): JSX.Element => (
    <button
      type="button"
      title={`${name} (${key.toUpperCase()})`}
      aria-pressed={isOn}
      onClick={() => onCommand(key)}
    >
      {name}
    </button>
  );
  return (
    <div class="toolbar editor-tools">
      <div class="row">
        {(Object.entries(TOOL_KEYS) as [PaintTool, string][]).map(([tool, key]) => (
          <IconButton
            key={tool}
            name={tool}
            keys={key.toUpperCase()}
            isOn={toolbox.tool.value === tool}
            onClick={() => onCommand(key)}
          />
        ))}
      </div>
      <div class="row grow">
        <IconButton
          name="Undo"
          keys="Ctrl+Z"
          isOff={!history.canUndo.value}
          onClick={() => onCommand("ctrl+z")}
        />
        <IconButton
          name="Redo"
          keys="Ctrl+Y"
          isOff={!history.canRedo.value}
          onClick={() => onCommand("ctrl+y")}
        />
      </div>
      <div class="row">
        {toggle(onionName, "o", toolbox.showsOnion.value)}
        {toggle("Grid", "h", toolbox.showsGrid.value)}
      </div>
      <div class="row">
        <IconButton name="Zoom out" keys="−" onClick={() => onCommand("-")} />
        <button
          type="button"
          class="quiet zoom-level"
          title="Fit to the window (0)"
          onClick={() => onCommand("0")}
        >
          {zoom}×
        </button>
        <IconButton name="Zoom in" keys="+" onClick={() => onCommand("+")} />
      </div>
    </div>
  );
}
