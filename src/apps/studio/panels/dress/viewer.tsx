import { useSignal, useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { clamp, type Point } from "../../../../pixels/geometry.ts";
import { tab } from "../../state/tabs.ts";
import { bound } from "../../ui/bound.ts";
import { COMPASS } from "../../ui/compass.ts";
import { RadioRow } from "../../ui/radio-row.tsx";
import { scaleToFit, useSize } from "../../ui/use-size.ts";
import { Figures } from "./figures.tsx";
import { Portrait } from "./portrait.tsx";
import { animation, errors, isBehind, shown } from "./state.ts";

const GROUNDS = ["dark", "light", "grass", "checks"] as const;
const MOST_ZOOM = 16;

function Behind(): JSX.Element {
  return <div class="behind">{isBehind.value && <span>Dressing…</span>}</div>;
}

/** The moving character, with the controls for looking at it. */
export function Viewer(): JSX.Element {
  const isPlaying = useSignal(!matchMedia("(prefers-reduced-motion)").matches);
  const step = useSignal(0);
  const chosenZoom = useSignal<number | undefined>(undefined);
  const ground = useSignal<(typeof GROUNDS)[number]>("dark");
  const lamp = useSignal<Point | undefined>(undefined);
  const showsMarks = useSignal(false);
  const [stage, room] = useSize();

  const film = shown.value?.film;
  const frames = Math.max(1, ...(film?.strips.map(({ cells }) => cells.length) ?? []));
  const position = step.value % frames;
  useSignalEffect(() => {
    const cells = shown.peek()?.film.strips[0].cells;
    const ms = cells?.[step.value % cells.length].ms ?? 100;
    const timer =
      isPlaying.value && tab.value === "Dress" && setTimeout(() => (step.value = step.peek() + 1), ms);
    return () => timer && clearTimeout(timer);
  });

  const share = { width: room.width / COMPASS, height: room.height / COMPASS };
  const zoom = chosenZoom.value ?? (film ? scaleToFit(film, share, MOST_ZOOM) : 1);
  const zoomBy = (by: number): number => (chosenZoom.value = clamp(zoom + by, 1, MOST_ZOOM));

  return (
    <section class="middle" aria-label="Preview">
      <div class="toolbar">
        <RadioRow label="Background" options={GROUNDS} {...bound(ground)} />
        <button
          type="button"
          aria-pressed={lamp.value !== undefined}
          onClick={() => (lamp.value = lamp.value ? undefined : { x: 0.5, y: 0.5 })}
        >
          Lamp
        </button>
        <span class="grow" />
        <button type="button" aria-label="Zoom out" onClick={() => zoomBy(-1)}>
          −
        </button>
        <button
          type="button"
          class="quiet zoom"
          title="Zoom to fit"
          onClick={() => (chosenZoom.value = undefined)}
        >
          {zoom}×
        </button>
        <button type="button" aria-label="Zoom in" onClick={() => zoomBy(1)}>
          +
        </button>
      </div>
      {film && <Behind />}
      <div class="showing">
        <div ref={stage} class={`stage ground ${ground.value} ${lamp.value ? "night" : ""}`}>
          {film ? (
            <Figures film={film} position={position} zoom={zoom} lamp={lamp} showsMarks={showsMarks.value} />
          ) : (
            <p class="empty">{errors.value.length > 0 ? "Fix the recipe to see it here." : "Dressing…"}</p>
          )}
        </div>
        {film && <Portrait ground={ground.value} />}
      </div>
      <div class="toolbar">
        <select
          aria-label="Animation"
          disabled={!film}
          value={film?.animation}
          onChange={({ currentTarget }) => {
            animation.value = currentTarget.value;
            step.value = 0;
          }}
        >
          {shown.value?.animations.map((name) => (
            <option key={name}>{name}</option>
          ))}
        </select>
        <button type="button" class="play" onClick={() => (isPlaying.value = !isPlaying.value)}>
          {isPlaying.value ? "Pause" : "Play"}
        </button>
        <input
          type="range"
          class="grow"
          aria-label="Frame"
          max={frames - 1}
          value={position}
          onInput={({ currentTarget }) => {
            isPlaying.value = false;
            step.value = currentTarget.valueAsNumber;
          }}
        />
        <button
          type="button"
          title="The body in green, an attack in red, a tip in blue and a shot's start in yellow"
          aria-pressed={showsMarks.value}
          onClick={() => (showsMarks.value = !showsMarks.value)}
        >
          Boxes
        </button>
        <code class="dim address">{film && `${film.animation}/${position}`}</code>
      </div>
    </section>
  );
}
