import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { LIMITS } from "../../../../base/limits.ts";
import type { CellGrid } from "../../../../template/source-sheet.ts";
import { Select } from "../../pixel-editor/select.tsx";
import { DIRECTIONS, type Mark } from "./marks.ts";

interface NumberProps {
  readonly label: string;
  readonly value: number;
  readonly least: number;
  readonly most?: number;
  onChange(value: number): void;
}

/** Passes on only whole numbers in range, and shows the last of them again when it is left. */
function WholeNumber({ label, value, least, most = LIMITS.cellSide, onChange }: NumberProps): JSX.Element {
  const typing = useSignal<string | undefined>(undefined);
  return (
    <input
      type="number"
      aria-label={label}
      title={label}
      min={least}
      max={most}
      required
      value={typing.value ?? value}
      onInput={({ currentTarget: input }) => {
        typing.value = input.value;
        if (input.validity.valid) onChange(input.valueAsNumber);
      }}
      onBlur={() => (typing.value = undefined)}
    />
  );
}

const GRID_ROWS = [
  { key: "cell", name: "Cell", axes: ["width", "height"], least: 1 },
  { key: "offset", name: "Margin", axes: ["left", "top"], least: 0 },
  { key: "spacing", name: "Gap", axes: ["across", "down"], least: 0 },
] as const;

export function GridFields({
  grid,
  onChange,
}: {
  grid: CellGrid;
  onChange(grid: CellGrid): void;
}): JSX.Element {
  return (
    <div class="grid-fields">
      {GRID_ROWS.map(({ key, name, axes, least }) => (
        <div class="row" key={key}>
          <span class="dim">{name}</span>
          {axes.map((axis, index) => (
            <WholeNumber
              key={axis}
              label={`${name} ${axis}`}
              value={grid[key][index]}
              least={least}
              onChange={(value) => onChange({ ...grid, [key]: grid[key].with(index, value) })}
            />
          ))}
        </div>
      ))}
    </div>
  );
}

const MOST_MS = 65_535;

export function MarkFields({ mark, onChange }: { mark: Mark; onChange(mark: Mark): void }): JSX.Element {
  const number = (
    key: "row" | "column" | "frames" | "ms",
    label: string,
    least: number,
    most?: number,
  ): JSX.Element => (
    <div class="field">
      {label}
      <WholeNumber
        label={label}
        value={mark[key]}
        least={least}
        most={most}
        onChange={(value) => onChange({ ...mark, [key]: value })}
      />
    </div>
  );
  return (
    <div class="mark-fields">
      <label class="field">
        Animation
        <input
          value={mark.name}
          onInput={({ currentTarget }) => onChange({ ...mark, name: currentTarget.value })}
        />
      </label>
      <Select
        label="Facing"
        options={DIRECTIONS}
        value={mark.direction}
        onChange={(direction) => onChange({ ...mark, direction })}
      />
      {number("row", "Row", 0)}
      {number("column", "Column", 0)}
      {number("frames", "Frames", 1)}
      <Select
        label="Runs"
        options={["across", "down"]}
        value={mark.runs}
        onChange={(runs) => onChange({ ...mark, runs })}
      />
      {number("ms", "ms a frame", 1, MOST_MS)}
    </div>
  );
}
