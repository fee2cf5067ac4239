import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { gaplessGrid } from "../../../../import/source/source.ts";
import type { Point } from "../../../../pixels/geometry.ts";
import type { Cutting } from "../../jobs/import-source.ts";
import { Reel } from "../../pixel-editor/reel.tsx";
import { quick } from "../../run.ts";
import { ask } from "../../state/dialog.ts";
import { bound } from "../../ui/bound.ts";
import { RadioRow } from "../../ui/radio-row.tsx";
import { useLatest } from "../../ui/use-latest.ts";
import { ImportForm } from "./import-form.tsx";
import { GridFields, MarkFields } from "./layout-fields.tsx";
import { guessedMarks, layoutText, type Mark, nextMark, runBetween } from "./marks.ts";
import { SheetView } from "./sheet.tsx";
import { type CutSheet, type Found, foundSheet, framesOf, inRows, stripOfMark } from "./strips.ts";
import { type Dropped, dropped, progress } from "./work.ts";

const KINDS = ["tags", "lpc", "rpgmaker", "custom"] as const;
const SCREEN = { width: 232, height: 150 };

/** Says how a dropped file is cut into animations, and imports it. */
export function LayoutEditor({ source }: { source: Dropped }): JSX.Element {
  const { file, guess, hasTags } = source;
  const kind = useSignal<(typeof KINDS)[number]>(hasTags ? "tags" : (source.preset ?? "custom"));
  const ownGrid = useSignal(gaplessGrid(...guess.cell));
  const marks = useSignal<readonly Mark[]>(guessedMarks(guess));
  const picked = useSignal(0);

  const isCustom = kind.value === "custom";
  const text = layoutText(ownGrid.value, marks.value);
  const cutting: Cutting = kind.value === "custom" ? { text } : kind.value;
  const inspect = (): Promise<Found> => quick.run("inspectSource", { file, cutting });
  const { result: found, error, isBusy } = useLatest(true, inspect, [kind.value, text]).value;
  const { picture, grid, strips } = useMemo((): CutSheet => {
    if (isCustom)
      return { picture: source.picture, grid: ownGrid.value, strips: marks.value.map(stripOfMark) };
    const sheet = foundSheet(isBusy ? undefined : found, source.picture);
    return kind.value === "tags" ? inRows(sheet) : sheet;
  }, [kind.value, text, found, isBusy]);
  const chosen = Math.min(picked.value, strips.length - 1);
  const mark = isCustom ? marks.value.at(chosen) : undefined;
  const frames = useMemo(
    () => (grid && chosen >= 0 ? framesOf(strips[chosen], picture, grid) : []),
    [strips, chosen, grid],
  );

  const add = (run?: Partial<Mark>): void => {
    marks.value = [...marks.value, { ...nextMark(marks.value, mark), ...run }];
    picked.value = marks.value.length - 1;
  };
  /** A drag that starts in a strip redraws it, and any other adds one. */
  const onDrag = (from: Point, to: Point): void => {
    const hit = strips.findIndex(({ cells }) => cells.some(({ x, y }) => x === from.x && y === from.y));
    if (hit < 0) add(runBetween(from, to));
    else {
      marks.value = marks.value.with(hit, { ...marks.value[hit], ...runBetween(from, to) });
      picked.value = hit;
    }
  };
  const isMarked = text !== layoutText(gaplessGrid(...guess.cell), guessedMarks(guess));
  useLayoutEffect(() => {
    const warn = (event: Event): unknown => isMarked && event.preventDefault();
    addEventListener("beforeunload", warn);
    return () => removeEventListener("beforeunload", warn);
  }, [isMarked]);
  const close = async (): Promise<void> => {
    if (isMarked && !(await ask("Drop this layout?", `${file.name} has not been imported.`, ["Drop it"])))
      return;
    dropped.value = undefined;
  };
  return (
    <div class="columns editing importing">
      <aside class="side" inert={progress.value !== undefined}>
        <RadioRow label="Layout" options={KINDS.slice(hasTags ? 0 : 1)} {...bound(kind)} />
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
          {strips.map(({ name, cells }, index) => (
            <option key={index} value={index}>
              {name} · {cells.length}
            </option>
          ))}
        </select>
        {mark && (
          <MarkFields mark={mark} onChange={(next) => (marks.value = marks.value.with(chosen, next))} />
        )}
      </aside>
      <div class="middle" inert={progress.value !== undefined}>
        <div class="toolbar">
          <strong class="clipped">{file.name}</strong>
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
          outlines={strips}
          chosen={chosen}
          onChoose={(index) => (picked.value = index)}
          onDrag={isCustom ? onDrag : undefined}
        />
        <p class="editor-status">
          {isCustom && "Drag over cells to mark a strip. "}The facing “side” looks right; one that is not
          drawn is mirrored from its twin.
        </p>
      </div>
      <ImportForm
        source={source}
        cutting={cutting}
        isReady={!isBusy && found !== undefined}
        notes={found?.decisions ?? []}
        fault={error && (isCustom && !mark ? "Mark at least one strip." : plainFault(error))}
      >
        <h3>{strips[chosen]?.name ?? "No strip"}</h3>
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
    .replace(/(save this as layout\.toml|write a layout file).*/s, "choose “custom”");
}
