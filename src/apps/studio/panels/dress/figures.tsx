import { type Signal, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { clamp, type Point } from "../../../../pixels/geometry.ts";
import type { Film, Probe } from "../../jobs/preview.ts";
import { quick } from "../../run.ts";
import { ARROWS } from "../../ui/keys.ts";
import { latestOnly } from "../../ui/latest-only.ts";
import { Pixels } from "../../ui/pixels.tsx";
import { drawCompass, probeAt } from "./compass.ts";
import { MarksOverlay } from "./marks.tsx";
import { pointedAt } from "./state.ts";

interface Props {
  readonly film: Film;
  readonly position: number;
  readonly zoom: number;
  readonly lamp: Signal<Point | undefined>;
  readonly showsMarks: boolean;
}

const LAMP_STEP = 0.04;
const LONG_STEP = 8;

const askAbout = latestOnly(async (probe: Probe | undefined) => {
  pointedAt.value = probe && (await quick.run("explain", probe));
});

/** The eight facings, a pixel of which can be pointed at with the mouse or the arrow keys. */
export function Figures({ film, position, zoom, lamp, showsMarks }: Props): JSX.Element {
  const image = useMemo(() => drawCompass(film, position, lamp.value), [film, position, lamp.value]);
  const pointer = useSignal<Point | undefined>(undefined);
  const frame = useRef<HTMLDivElement>(null);
  const at = pointer.value;
  useEffect(() => askAbout(at && probeAt(film, position, at)), [film, position, at]);

  const shareOf = ({ clientX, clientY }: PointerEvent): Point => {
    const { left, top, width, height } = (frame.current as HTMLElement).getBoundingClientRect();
    return { x: (clientX - left) / width, y: (clientY - top) / height };
  };
  const pointAt = (x: number, y: number): void => {
    pointer.value = {
      x: clamp(Math.floor(x), 0, image.width - 1),
      y: clamp(Math.floor(y), 0, image.height - 1),
    };
  };
  const moveLamp = (x: number, y: number): void => {
    lamp.value = { x: clamp(x, 0, 1), y: clamp(y, 0, 1) };
  };
  const onArrow =
    (move: (by: Point, isLong: boolean) => void) =>
    (event: KeyboardEvent): void => {
      if (!Object.hasOwn(ARROWS, event.key)) return;
      event.preventDefault();
      move(ARROWS[event.key], event.shiftKey);
    };
  const lampAt = lamp.value;

  return (
    <div ref={frame} class="figures">
      <button
        type="button"
        class="probe-area"
        aria-label="The character. The arrow keys point at a pixel."
        onPointerMove={(event) => pointAt(shareOf(event).x * image.width, shareOf(event).y * image.height)}
        onPointerLeave={() => (pointer.value = undefined)}
        onBlur={() => (pointer.value = undefined)}
        onKeyDown={onArrow(({ x, y }, isLong) => {
          const from = at ?? { x: film.width + film.pivot.x, y: image.height - film.height / 2 };
          const distance = isLong ? LONG_STEP : 1;
          pointAt(from.x + x * distance, from.y + y * distance);
        })}
      >
        <Pixels image={image} scale={zoom} />
      </button>
      {showsMarks && <MarksOverlay film={film} position={position} />}
      {at && (
        <i class="probe" style={{ left: `${at.x * zoom}px`, top: `${at.y * zoom}px`, width: `${zoom}px` }} />
      )}
      {lampAt && (
        <button
          type="button"
          class="lamp"
          aria-label="The lamp. Drag it, or use the arrow keys."
          style={{ left: `${lampAt.x * 100}%`, top: `${lampAt.y * 100}%` }}
          onPointerDown={({ currentTarget, pointerId }) => currentTarget.setPointerCapture(pointerId)}
          onPointerMove={(event) => event.buttons > 0 && moveLamp(shareOf(event).x, shareOf(event).y)}
          onKeyDown={onArrow(({ x, y }) => moveLamp(lampAt.x + x * LAMP_STEP, lampAt.y + y * LAMP_STEP))}
        />
      )}
    </div>
  );
}
