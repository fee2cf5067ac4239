import { signal, useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import type { Handle } from "../../../../animate/handles.ts";
import { cheapest } from "../../../../base/lists.ts";
import { type Rgba, rgba } from "../../../../pixels/color.ts";
import { clamp, distance, ORIGIN, type Point } from "../../../../pixels/geometry.ts";
import { ARROWS } from "../../ui/keys.ts";
import { useSize } from "../../ui/use-size.ts";
import { library } from "./files.ts";
import { FACING_LABELS, Figure, type Framing, framingIn, pictureOf, tinted } from "./pictures.tsx";
import {
  errors,
  facing,
  gestures,
  getReadyFor,
  isBehind,
  isDragging,
  isPlaying,
  make,
  posed,
  position,
  type Stroke,
  view,
} from "./posing.ts";

export const showsOnion = signal(false);
/** Steps from the zoom that fits. */
export const zoomBy = signal(0);
/** The name of the handle that was last taken, which wins over any other in the same place. */
export const taken = signal<string | undefined>(undefined);
/** The one that a click would take. */
export const hovered = signal<string | undefined>(undefined);

const [BEFORE, AFTER] = [rgba(255, 96, 96, 80), rgba(96, 168, 255, 80)];
/** A person needs room to reach, and to hold a weapon. */
const MARGINS = { person: 0.5, creature: 0.25 };
/** In the figure's pixels, with Shift held. */
const LONG_STEP = 4;
/** In the screen's pixels: how near a handle a click must be, and how far inside the board one stays. */
const REACH = 16;
const INSET = 9;

/** The frame in one facing, enlarged, with its handles. */
export function Board(): JSX.Element {
  const [board, room] = useSize();
  const drag = useRef<{ name: string; from: Point; by: Point; stroke: Stroke } | undefined>(undefined);
  const framing = framingIn(
    room,
    library.value?.hasSpine && !library.value.isRiding ? MARGINS.person : MARGINS.creature,
    zoomBy.value,
  );
  const at = position.value;
  const isEditable = !isPlaying.value && errors.value.length === 0;
  const handles = (isEditable && view.value?.handles) || [];
  const inFront = handles.toSorted((a, b) => rankOf(b) - rankOf(a) || b.depth - a.depth);
  const carried = view.value?.picture.carried ?? ORIGIN;
  /** One that has left the board waits at its edge. */
  const onBoard = ({ x, y }: Point): Point => ({
    x: clamp(framing.x + (x + carried.x) * framing.zoom, INSET, room.width - INSET),
    y: clamp(framing.y + (y + carried.y) * framing.zoom, INSET, room.height - INSET),
  });

  useSignalEffect(() => {
    const name = hovered.value ?? taken.value;
    return name === undefined ? undefined : getReadyFor(name);
  });

  const nearest = ({ clientX, clientY }: PointerEvent): Handle | undefined => {
    const corner = (board.current as HTMLElement).getBoundingClientRect();
    const away = (handle: Handle): number =>
      distance(onBoard(handle), { x: clientX - corner.x, y: clientY - corner.y });
    return cheapest(
      inFront.filter((handle) => away(handle) <= REACH),
      (handle) => away(handle) - rankOf(handle),
    );
  };
  const dragBy = (by: Point): void => {
    if (!drag.current || distance(by, drag.current.by) === 0) return;
    drag.current.by = by;
    make({ kind: "drag", handle: drag.current.name, by }, drag.current.stroke);
  };
  const letGo = (): void => {
    drag.current = undefined;
    isDragging.value = false;
  };
  const take = (event: PointerEvent): void => {
    const name = event.button === 0 ? nearest(event)?.name : undefined;
    if (name === undefined) return;
    event.preventDefault();
    board.current?.setPointerCapture(event.pointerId);
    board.current?.querySelector<HTMLElement>(`[data-handle="${name}"]`)?.focus();
    drag.current = { name, from: { x: event.clientX, y: event.clientY }, by: ORIGIN, stroke: {} };
    taken.value = name;
    isDragging.value = true;
  };
  const follow = (event: PointerEvent): void => {
    const from = drag.current?.from;
    const pixels = (moved: number): number => Math.round(moved / framing.zoom) + 0;
    if (from) dragBy({ x: pixels(event.clientX - from.x), y: pixels(event.clientY - from.y) });
    else hovered.value = nearest(event)?.name;
  };
  const onKey = (name: string, event: KeyboardEvent): void => {
    if (!drag.current) stepByKey(name, event);
    else if (event.key === "Escape") {
      dragBy(ORIGIN);
      letGo();
    }
  };

  const owner = handles.find(({ name }) => name === taken.value)?.owner;
  const bones = handles.filter(
    (handle) => handle.kind === "aim" || (handle.owner === owner && !handle.whyIdle),
  );
  return (
    <div
      ref={board}
      class={hovered.value ? "pose-board in-reach" : "pose-board"}
      aria-busy={isBehind.value}
      onPointerDown={take}
      onPointerMove={follow}
      onPointerLeave={() => (hovered.value = undefined)}
      onLostPointerCapture={letGo}
    >
      <i class="floor" style={{ top: `${framing.y}px` }} />
      {showsOnion.value && !isPlaying.value && <Onion framing={framing} />}
      <Figure picture={pictureOf(facing.value, at)} framing={framing} />
      <svg class="bones" aria-hidden="true">
        {bones.map((handle) => {
          const [from, to] = [handle.parent ?? handle, handle].map(onBoard);
          return <line key={handle.name} class={handle.kind} x1={from.x} y1={from.y} x2={to.x} y2={to.y} />;
        })}
      </svg>
      <fieldset aria-label={`Handles of frame ${at}, facing ${FACING_LABELS[facing.value]}`}>
        {handles.map((handle) => {
          const { name, label } = handle;
          const { x, y } = onBoard(handle);
          return (
            <button
              key={name}
              type="button"
              class={looksOf(handle)}
              style={{ left: `${x}px`, top: `${y}px`, zIndex: handles.length - inFront.indexOf(handle) }}
              data-handle={name}
              aria-label={label}
              aria-roledescription="handle"
              aria-describedby="pose-hint"
              onFocus={() => (taken.value = name)}
              onKeyDown={(event) => onKey(name, event)}
            />
          );
        })}
      </fieldset>
    </div>
  );
}

/** Which of two in one place lies on top, and is taken. */
function rankOf({ name, whyIdle, isMinor }: Handle): number {
  return name === taken.value ? 3 : whyIdle ? -4 : isMinor ? 0 : 2;
}

function looksOf({ name, kind, owner, isMinor, whyIdle }: Handle): string {
  const side = { _r: "right", _l: "left" }[owner.slice(-2)];
  const isLit = name === taken.value || name === hovered.value;
  return ["handle", kind, side, isMinor && "minor", whyIdle && "idle", isLit && "lit"]
    .filter(Boolean)
    .join(" ");
}

function stepByKey(handle: string, event: KeyboardEvent): void {
  const step = ARROWS[event.key];
  if (!step || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  // A key that is held down repeats faster than the figure can follow.
  if (event.repeat && gestures.isBusy.peek()) return;
  const length = event.shiftKey ? LONG_STEP : 1;
  make({ kind: "step", handle, by: { x: step.x * length, y: step.y * length } }, {}, event.repeat);
}

/** A loop's first frame comes after its last, unless there are only the two. */
function Onion({ framing }: { framing: Framing }): JSX.Element {
  const count = posed.value?.frames.length ?? 1;
  const goesRound = posed.value?.loop && count > 2;
  const [before, after] = [-1, 1]
    .map((step) => position.value + step)
    .map((at) => (goesRound ? (at + count) % count : at));
  return (
    <>
      <Ghost at={before} color={BEFORE} framing={framing} />
      <Ghost at={after} color={AFTER} framing={framing} />
    </>
  );
}

function Ghost({ at, color, framing }: { at: number; color: Rgba; framing: Framing }): JSX.Element {
  const picture = pictureOf(facing.value, at);
  const ghost = useMemo(() => picture && tinted(picture, color), [picture, color]);
  return <Figure picture={ghost} framing={framing} />;
}
