import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { LIMITS } from "../../../../base/limits.ts";
import type { LayoutStrip } from "../../../../import/layout/layout.ts";
import type { CellGrid } from "../../../../template/source-sheet.ts";
import { Select } from "../../ui/select.tsx";
import { type CellRun, cellsOf, DIRECTIONS, runOf, withCells } from "./marks.ts";

interface NumberProps {
  readonly label: string;
  readonly value: number;
  readonly least: number;
  readonly most?: number;
  onChange(value: number): void;
}

/** Passes on only whole numbers in range, and shows the last of them again when it is left. */
function WholeNumber({
  label,
  value,
  least,
  most = LIMITS.cellSide * LIMITS.enlargement,
  onChange,
}: NumberProps): JSX.Element {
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

export function MarkFields({
  mark,
  onChange,
}: {
  mark: LayoutStrip;
  onChange(mark: LayoutStrip): void;
}): JSX.Element {
  const run = runOf(mark.cells);
  const move = (change: Partial<CellRun>): void => onChange(withCells(mark, cellsOf({ ...run, ...change })));
  const number = (key: "row" | "column" | "frames", label: string, least: number): JSX.Element => (
    <div class="field">
      {label}
      <WholeNumber
        label={label}
        value={run[key]}
        least={least}
        onChange={(value) => move({ [key]: value })}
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
        value={run.runs}
        onChange={(runs) => move({ runs })}
      />
      <div class="field">
        ms a frame
        <WholeNumber
          label="ms a frame"
          value={[mark.ms].flat()[0]}
          least={1}
          most={LIMITS.frameMs}
          onChange={(ms) => onChange({ ...mark, ms })}
        />
      </div>
    </div>
  );
}
