import { batch, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { LayoutStrip } from "../../../../import/layout/layout.ts";
import { formatLayout } from "../../../../import/layout/layout-text.ts";
import { gaplessGrid } from "../../../../import/source/source.ts";
import type { Point } from "../../../../pixels/geometry.ts";
import type { Cutting, Found } from "../../jobs/import-source.ts";
import { Reel } from "../../pixel-editor/reel.tsx";
import { quick } from "../../run.ts";
import { ask } from "../../state/dialog.ts";
import { warnBeforeLeaving } from "../../state/leaving.ts";
import { bound } from "../../ui/bound.ts";
import { RadioRow } from "../../ui/radio-row.tsx";
import { Select } from "../../ui/select.tsx";
import { useLatest } from "../../ui/use-latest.ts";
import { ImportForm } from "./import-form.tsx";
import { GridFields, MarkFields } from "./layout-fields.tsx";
import { cellsOf, nextMark, runBetween, withCells } from "./marks.ts";
import { SheetView } from "./sheet.tsx";
import { addressOf, type CutSheet, framesOf, inRows } from "./strips.ts";
import { type Dropped, dropped, progress } from "./work.ts";

const PRESETS = ["lpc", "rpgmaker"] as const;
const CHARACTERS = ["first", "1", "2", "3", "4", "5", "6", "7", "8"];
const SCREEN = { width: 232, height: 150 };

type Kind = "tags" | "guess" | (typeof PRESETS)[number] | "custom";

/** Says how dropped files are cut into animations, and imports them. */
export function LayoutEditor({ source }: { source: Dropped }): JSX.Element {
  const { files, guess, saved } = source;
  const usual = guess?.followsTags ? "tags" : "guess";
  const kind = useSignal<Kind>(guess && !saved ? usual : "custom");
  const blank = { grid: gaplessGrid(source.picture.width, source.picture.height), strips: [] };
  /** What the marks began as. */
  const start = useSignal(saved?.layout ?? guess?.layout ?? blank);
  const ownGrid = useSignal(start.value.grid);
  const marks = useSignal(start.value.strips);
  const chosenCharacter = useSignal(CHARACTERS[0]);
  const picked = useSignal(0);

  const isCustom = kind.value === "custom";
  const text = formatLayout({ grid: ownGrid.value, strips: marks.value });
  const isMarked = text !== formatLayout(start.value);
  const cutting: Cutting = kind.value === "custom" ? { text } : kind.value === "tags" ? "guess" : kind.value;
  const character = (kind.value === "rpgmaker" && Number(chosenCharacter.value)) || undefined;
  const inspect = async (): Promise<Found> =>
    (cutting === "guess" && guess) || quick.run("inspectSource", { files, cutting, character });
  const { result, error, isBusy } = useLatest(true, inspect, [kind.value, text, character]).value;
  const found = isBusy || error ? undefined : result;
  const { picture, grid, strips } = useMemo((): CutSheet => {
    if (isCustom) return { picture: source.picture, grid: ownGrid.value, strips: marks.value };
    const sheet = { picture: source.picture, strips: [], ...found?.layout };
    return kind.value === "tags" ? inRows(sheet) : sheet;
  }, [kind.value, text, found]);
  const chosen = Math.min(picked.value, strips.length - 1);
  const mark = isCustom ? marks.value.at(chosen) : undefined;
  const frames = useMemo(
    () => (grid && chosen >= 0 ? framesOf(strips[chosen], picture, grid) : []),
    [strips, chosen, grid],
  );

  /** Marking begins with whatever is shown, unless it has begun already. */
  const choose = (next: Kind): void =>
    batch(() => {
      if (next === "custom" && !isMarked && !saved && found) {
        start.value = found.layout;
        ownGrid.value = found.layout.grid;
        marks.value = found.layout.strips;
      }
      kind.value = next;
    });
  const add = (cells?: readonly Point[]): void => {
    marks.value = [...marks.value, nextMark(marks.value, mark, cells)];
    picked.value = marks.value.length - 1;
  };
  /** A drag that starts in a strip redraws it, and any other adds one. */
  const onDrag = (from: Point, to: Point): void => {
    const holds = ({ cells }: LayoutStrip): boolean => cells.some(({ x, y }) => x === from.x && y === from.y);
    const hit = mark && holds(mark) ? chosen : strips.findLastIndex(holds);
    const cells = cellsOf(runBetween(from, to));
    if (hit < 0) add(cells);
    else {
      marks.value = marks.value.with(hit, withCells(marks.value[hit], cells));
      picked.value = hit;
    }
  };
  const title = files.length > 1 ? `${files[0].name} and ${files.length - 1} more` : files[0].name;
  useLayoutEffect(() => warnBeforeLeaving(() => isMarked), [isMarked]);
  const close = async (): Promise<void> => {
    if (isMarked && !(await ask("Drop this layout?", `${title} has not been imported.`, ["Drop it"]))) return;
    dropped.value = undefined;
  };
  return (
    <div class="columns editing importing">
      <aside class="side" inert={progress.value !== undefined}>
        <RadioRow
          label="Layout"
          options={[usual, ...PRESETS, "custom"]}
          value={kind.value}
          onChange={choose}
        />
        {kind.value === "rpgmaker" && (
          <Select label="Character" options={CHARACTERS} {...bound(chosenCharacter)} />
        )}
        {isCustom && <GridFields grid={ownGrid.value} onChange={(next) => (ownGrid.value = next)} />}
        <div class="row">
          <h3 class="grow">Strips</h3>
          {isCustom && (
            <>
              <button type="button" onClick={() => add()}>
                Add
              </button>
              <button
                type="button"
                disabled={!mark}
                onClick={() => (marks.value = marks.value.toSpliced(chosen, 1))}
              >
                Remove
              </button>
            </>
          )}
        </div>
        <select
          class="strips"
          aria-label="Strips"
          size={2}
          value={chosen}
          onChange={({ currentTarget }) => (picked.value = Number(currentTarget.value))}
        >
          {strips.map((strip, index) => (
            <option key={index} value={index}>
              {addressOf(strip)} · {strip.cells.length}
            </option>
          ))}
        </select>
        {mark && (
          <MarkFields mark={mark} onChange={(next) => (marks.value = marks.value.with(chosen, next))} />
        )}
      </aside>
      <div class="middle" inert={progress.value !== undefined}>
        <div class="toolbar">
          <strong class="clipped">{title}</strong>
          <span class="dim grow">
            {kind.value !== "tags" && `${picture.width}×${picture.height}, `}
            {grid ? `cells of ${grid.cell.join("×")}` : "no cells"}
          </span>
          <button type="button" onClick={close}>
            Close
          </button>
        </div>
        <SheetView
          picture={picture}
          grid={grid}
          outlines={strips.map((strip) => ({ name: addressOf(strip), cells: strip.cells }))}
          chosen={chosen}
          onChoose={(index) => (picked.value = index)}
          onDrag={isCustom ? onDrag : undefined}
        />
        <p class="editor-status">
          {isCustom ? "Drag over cells to mark a strip." : "To correct a strip, choose “custom”."} The facing
          “side” looks right; one that is not drawn is mirrored from its twin.
        </p>
      </div>
      <ImportForm
        source={source}
        cutting={cutting}
        character={character}
        isReady={found !== undefined}
        notes={[
          ...(saved && isCustom ? [`this began as the layout of ${saved.folder}`] : []),
          ...(found?.decisions ?? []),
        ]}
        doubts={found?.doubts ?? []}
        fault={error && (isCustom && !mark ? "Mark at least one strip." : plainFault(error))}
      >
        <h3>{chosen >= 0 ? addressOf(strips[chosen]) : "No strip"}</h3>
        <div class="screen" style={{ height: `${SCREEN.height + 12}px` }}>
          {frames.length > 0 && (
            <Reel frames={frames} room={SCREEN} panel="Import" label="The strip, moving" />
          )}
        </div>
      </ImportForm>
    </div>
  );
}

/** Without the lines of a layout file that the user has not seen, or the advice on writing one. */
function plainFault(message: string): string {
  return message
    .replace(/^layout\.toml[:\d]*\s*/gm, "")
    .replace(/leave out --layout.*/s, "choose “guess” or “custom”")
    .replace(/write a layout file.*/s, "choose “custom”");
}
