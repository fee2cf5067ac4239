import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { clamp } from "../../../../pixels/geometry.ts";
import { tab } from "../../state/tabs.ts";
import { TEXT_FIELD } from "../../ui/keys.ts";
import { neighborOf } from "../../ui/neighbor.ts";
import { RadioRow } from "../../ui/radio-row.tsx";
import { Board, hovered, showsOnion, taken, zoomBy } from "./board.tsx";
import { Compass } from "./compass.tsx";
import { FACING_LABELS } from "./pictures.tsx";
import {
  errors,
  facing,
  goToFrame,
  isDragging,
  isOneFacing,
  isPlaying,
  make,
  posed,
  position,
  view,
} from "./posing.ts";
import { Timeline } from "./timeline.tsx";

const SCOPES = ["All facings", "This facing only"] as const;
const MOST_ZOOM_STEPS = 8;

function turn(step: number): void {
  const facings = posed.peek()?.views.map((one) => one.facing);
  if (facings) facing.value = neighborOf(facings, facing.peek(), step);
}

const KEYS: Readonly<Record<string, () => unknown>> = {
  ",": () => goToFrame(position.peek() - 1),
  ".": () => goToFrame(position.peek() + 1),
  "[": () => turn(-1),
  "]": () => turn(1),
  o: () => (showsOnion.value = !showsOnion.value),
  f: () => (isOneFacing.value = !isOneFacing.value),
  p: () => (isPlaying.value = !isPlaying.value),
};

function onKey(event: KeyboardEvent): void {
  const action = KEYS[event.key.toLowerCase()];
  const isTyping = (event.target as Element).closest(`${TEXT_FIELD}, select, dialog, [contenteditable]`);
  if (!action || isTyping || tab.peek() !== "Animate" || isDragging.peek()) return;
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  action();
}

/** The figure with its handles, its eight facings, and the timeline. */
export function Viewer(): JSX.Element {
  useLayoutEffect(() => {
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
  const zoom = (by: number): unknown =>
    (zoomBy.value = clamp(zoomBy.value + by, -MOST_ZOOM_STEPS, MOST_ZOOM_STEPS));
  const own = view.value?.own;
  return (
    <section class="middle" aria-label="Figure">
      <div class="toolbar">
        <RadioRow
          label="Changes go to"
          options={SCOPES}
          value={SCOPES[Number(isOneFacing.value)]}
          onChange={(scope) => (isOneFacing.value = scope === SCOPES[1])}
        />
        <button
          type="button"
          title="Remove what this frame has for this facing alone"
          disabled={!(own?.keys || own?.patches) || isPlaying.value || errors.value.length > 0}
          onClick={() => make({ kind: "clear" })}
        >
          Clear facing
        </button>
        <span class="grow" />
        <button
          type="button"
          title="The frame before in red, and the one after in blue: O"
          aria-pressed={showsOnion.value}
          onClick={KEYS.o}
        >
          Onion skin
        </button>
        <button type="button" aria-label="Zoom out" onClick={() => zoom(-1)}>
          −
        </button>
        <button type="button" aria-label="Zoom in" onClick={() => zoom(1)}>
          +
        </button>
      </div>
      <div class="showing">
        <Board />
        <Compass />
      </div>
      <Hint />
      <Timeline />
    </section>
  );
}

function Hint(): JSX.Element {
  const handles = view.value?.handles ?? [];
  const handle = handles.find(({ name }) => name === taken.value);
  const pointed = handles.find(({ name }) => name === hovered.value);
  const shared = isOneFacing.value ? (view.value?.sharedWith.map((one) => FACING_LABELS[one]) ?? []) : [];
  const caution = [
    errors.value.length > 0 && "The text has errors. Fix them, or undo, to go on posing.",
    handle?.whyIdle,
    posed.value?.remark,
    view.value?.own.patches &&
      "A patch is drawn over this frame here, and does not move. Clear facing removes it.",
    shared.length > 0 &&
      `It shares its pose with the facing${shared.length > 1 ? "s" : ""} ${shared.join(", ")}, so they change together.`,
  ].find(Boolean);
  const usual = posed.value
    ? "Drag a handle, or Tab to it and use the arrow keys. Right is orange, and left is blue."
    : "Dressing…";
  return (
    <div class="toolbar pose-hint">
      <select
        aria-label="Handle"
        title="Brings a handle to the top"
        value={handle?.name ?? ""}
        onChange={({ currentTarget }) => (taken.value = currentTarget.value)}
      >
        <option value="" disabled>
          Handle
        </option>
        {handles.map(({ name, label }) => (
          <option key={name} value={name}>
            {label}
          </option>
        ))}
      </select>
      <output id="pose-hint" class={caution && (pointed ?? handle) === handle ? "grow caution" : "grow dim"}>
        {pointed && pointed !== handle ? `${pointed.label}. ${pointed.whyIdle ?? ""}` : caution || usual}
      </output>
    </div>
  );
}
