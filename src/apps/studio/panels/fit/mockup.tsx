import type { ComponentChildren, JSX } from "preact";
import { repeatNotes } from "../../../../mockup/repeated-views.ts";
import { FACING_WORDS } from "../../../../mockup/review/questions.ts";
import { FACINGS, type Facing } from "../../../../template/facing.ts";
import type { SnappedMockup } from "../../jobs/fit.ts";
import { WRITING } from "../../messages.ts";
import { folder } from "../../state/folder.ts";
import { attempt } from "../../state/notices.ts";
import { DropZone } from "../../ui/drop-zone.tsx";
import { Pixels } from "../../ui/pixels.tsx";
import { scaleToFit, useSize } from "../../ui/use-size.ts";
import { facings, fit, fitter, name, progress, takeMockup, template } from "./state.ts";

/** The room that a figure's card takes beside and below its pixels. */
const CARD = { width: 32, height: 104 };
const MOST_IN_A_ROW = 4;

export function MockupDrop(props: { label: string; children?: ComponentChildren }): JSX.Element {
  return <DropZone {...props} accept=".png,.jpg,.jpeg,.webp" onFile={takeMockup} />;
}

export function Working(): JSX.Element | null {
  if (!progress.value) return null;
  const { done, stage } = progress.value;
  return (
    <div class="fit-working">
      <span class="grow">
        {stage}… {done !== undefined && `${Math.round(done * 100)}%`}
      </span>
      <button type="button" disabled={stage === WRITING} onClick={() => fitter.stop()}>
        Cancel
      </button>
      <progress key={done === undefined} aria-label="Progress" value={done} />
    </div>
  );
}

export function FitForm({ snapped }: { snapped: SnappedMockup }): JSX.Element {
  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        if (!progress.value) attempt(fit);
      }}
    >
      <label class="field">
        Name of the new folder
        <input required value={name} onInput={({ currentTarget }) => (name.value = currentTarget.value)} />
      </label>
      <label class="field">
        Template
        <select
          value={template.value}
          onChange={({ currentTarget }) => (template.value = currentTarget.value)}
        >
          <option value="">the build that suits it</option>
          {snapped.builds.map((build) => (
            <option key={build}>{build}</option>
          ))}
          {folder.value.templates.map(({ path }) => (
            <option key={path} value={`./${path}`}>
              {path}
            </option>
          ))}
        </select>
      </label>
      <button type="submit" class="primary" disabled={progress.value !== undefined}>
        Fit a recipe
      </button>
      {repeatNotes(facings.value).map((note) => (
        <p key={note} class="fit-repeat" role="status">
          {note}
        </p>
      ))}
      <Notes notes={snapped.notes} />
    </form>
  );
}

export function Notes({ notes }: { notes: readonly string[] }): JSX.Element | null {
  if (notes.length === 0) return null;
  return (
    <ul class="fit-notes" aria-label="Notes">
      {notes.map((note) => (
        <li key={note}>{note}</li>
      ))}
    </ul>
  );
}

/** The dropped picture, and the figures found in it. */
export function Snapping({ snapped: { picture, figures, pitch } }: { snapped: SnappedMockup }): JSX.Element {
  const [stage, room] = useSize();
  const largest = {
    width: Math.max(...figures.map(({ width }) => width)),
    height: Math.max(...figures.map(({ height }) => height)),
  };
  const columns = room.width / figures.length > 120 ? figures.length : MOST_IN_A_ROW;
  const share = {
    width: room.width / columns - CARD.width,
    height: room.height / Math.ceil(figures.length / columns) - CARD.height,
  };
  const scale = scaleToFit(largest, share, 10);
  return (
    <div class="middle">
      <div class="toolbar">
        <h3>Picture</h3>
        <span class="dim">
          {picture.width}×{picture.height}, at {Number(pitch.toFixed(2))} to a pixel
        </span>
      </div>
      <div class="fit-picture">
        <Pixels image={picture} label="The dropped picture" />
      </div>
      <div class="toolbar">
        <h3>True pixels</h3>
        <span class="dim">Check which way each figure faces.</span>
      </div>
      <div class="stage fit-snapped" ref={stage}>
        <div class="fit-figures" style={{ gridTemplateColumns: `repeat(${columns}, auto)` }}>
          {figures.map((figure, index) => (
            <div key={index} class="fit-figure">
              <div class="checks" style={{ height: `${largest.height * scale + 16}px` }}>
                <Pixels image={figure} scale={scale} label={`Figure ${index + 1}`} />
              </div>
              <FacingList index={index} />
            </div>
          ))}
        </div>
      </div>
    </div>
  );
}

function FacingList({ index }: { index: number }): JSX.Element {
  const facing = facings.value[index];
  return (
    <>
      <select
        aria-label={`Facing of figure ${index + 1}`}
        value={facing}
        disabled={progress.value !== undefined}
        onChange={({ currentTarget }) => {
          facings.value = facings.value.with(index, currentTarget.value as Facing);
        }}
      >
        {FACINGS.map((other) => (
          <option key={other}>{other}</option>
        ))}
      </select>
      <span class="dim">{FACING_WORDS[facing]}</span>
    </>
  );
}
