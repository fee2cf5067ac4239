import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { LIMITS } from "../../../../base/limits.ts";
import { sum } from "../../../../base/statistics.ts";
import type { TextFile } from "../../../../base/text-file.ts";
import { clamp } from "../../../../pixels/geometry.ts";
import type { FrameNotes } from "../../jobs/animate.ts";
import { ARROWS } from "../../ui/keys.ts";
import { current } from "./files.ts";
import { Figure, framingIn, pictureOf } from "./pictures.tsx";
import { afterGestures, errors, facing, goToFrame, isPlaying, make, posed, position } from "./posing.ts";
import "../../pixel-editor/filmstrip.css";

const MS_STEP = 10;
const THUMBNAIL = { width: 72, height: 80 };
const MARGIN = 0.08;

/** A frame that has been copied, with the whole text that it was in. */
const copied = signal<{ source: TextFile; position: number; rig: string } | undefined>(undefined);

function copy(): void {
  afterGestures(() => {
    const pose = current.peek();
    if (pose)
      copied.value = {
        source: { path: pose.path, text: pose.text },
        position: position.peek(),
        rig: pose.rig,
      };
  });
}

function paste(): void {
  make(() => {
    const frame = copied.peek();
    return frame && frame.rig === current.peek()?.rig ? { kind: "paste", ...frame } : undefined;
  });
}

function retime(by: number): void {
  make(() => {
    const frame = posed.peek()?.frames[position.peek()];
    return frame && { kind: "frameKey", key: "ms", value: clamp(frame.ms + by, 1, LIMITS.frameMs) };
  });
}

function shift(by: number): void {
  make(() => ({ kind: "move", to: position.peek() + by }));
}

function onKeyDown(event: KeyboardEvent): void {
  const { key, shiftKey, ctrlKey, metaKey, altKey } = event;
  const step = ARROWS[key]?.x;
  const plain: Record<string, () => unknown> = {
    Delete: () => make({ kind: "remove" }),
    Backspace: () => make({ kind: "remove" }),
    Home: () => goToFrame(0),
    End: () => goToFrame(-1),
    "+": () => retime(MS_STEP),
    "=": () => retime(MS_STEP),
    "-": () => retime(-MS_STEP),
    ...(step && shiftKey && { [key]: () => shift(step) }),
  };
  const held: Record<string, () => unknown> = { c: copy, v: paste, d: () => make({ kind: "duplicate" }) };
  const action = altKey ? undefined : ctrlKey || metaKey ? held[key.toLowerCase()] : plain[key];
  if (!action) return;
  event.preventDefault();
  action();
}

/** The frames in order, with what can be done to them. */
export function Timeline(): JSX.Element {
  const group = useId();
  const strip = useRef<HTMLDivElement>(null);
  const dragged = useRef<number | undefined>(undefined);
  const frames = posed.value?.frames ?? [];
  const at = position.value;
  // Asked before the frames are drawn again, since the one in focus may be about to go.
  const hasFocus = strip.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    const chosen = strip.current?.querySelector<HTMLElement>(":checked");
    chosen?.scrollIntoView({ block: "nearest", inline: "nearest" });
    if (hasFocus) chosen?.focus();
  }, [at, frames.length]);
  const framing = framingIn(THUMBNAIL, MARGIN);
  const isStuck = frames.length === 0 || errors.value.length > 0;
  const button = (
    label: string,
    title: string,
    action: () => unknown,
    isOff = false,
    face = label,
  ): JSX.Element => (
    <button type="button" aria-label={label} title={title} disabled={isStuck || isOff} onClick={action}>
      {face}
    </button>
  );
  return (
    <section class="timeline" aria-label="Timeline">
      <div class="toolbar">
        <button
          type="button"
          class="play"
          title="P"
          disabled={frames.length === 0}
          onClick={() => (isPlaying.value = !isPlaying.value)}
        >
          {isPlaying.value ? "Pause" : "Play"}
        </button>
        <span class="dim grow clipped">{sum(frames.map(({ ms }) => ms))} ms</span>
        {button("Add", "Add a frame in the base pose after this one", () => make({ kind: "add" }))}
        {button("Duplicate", "Ctrl+D on a frame", () => make({ kind: "duplicate" }))}
        {button("Copy", "Copy this frame's pose: Ctrl+C on a frame", copy)}
        {button(
          "Paste",
          "Give this frame the copied pose: Ctrl+V on a frame",
          paste,
          copied.value?.rig !== current.value?.rig,
        )}
        {button("Mirror", "Exchange this frame's left and right", () => make({ kind: "mirror" }))}
        {button("Earlier", "Move this frame earlier: Shift+Left on a frame", () => shift(-1), at === 0, "←")}
        {button(
          "Later",
          "Move this frame later: Shift+Right on a frame",
          () => shift(1),
          at >= frames.length - 1,
          "→",
        )}
        {button("Delete", "Delete on a frame", () => make({ kind: "remove" }), frames.length < 2)}
      </div>
      <div class="ruler" aria-hidden="true">
        {frames.map(({ ms, events }, index) => (
          <i
            key={index}
            class={`${index === at ? "now" : ""} ${events.length > 0 ? "eventful" : ""}`}
            style={{ flexGrow: ms }}
            onPointerUp={() => goToFrame(index)}
          />
        ))}
      </div>
      <div ref={strip} class="filmstrip" role="radiogroup" aria-label="Frames" onKeyDown={onKeyDown}>
        {frames.map((frame, index) => (
          <label
            key={index}
            draggable={!isStuck}
            onDragStart={() => {
              dragged.current = index;
              goToFrame(index);
            }}
            onDragEnd={() => (dragged.current = undefined)}
            onDrop={() => dragged.current !== undefined && make({ kind: "move", to: index })}
          >
            <input
              type="radio"
              name={group}
              aria-label={described(frame, index)}
              checked={index === at}
              onChange={() => goToFrame(index)}
            />
            <span
              class="thumbnail"
              style={{ width: `${THUMBNAIL.width}px`, height: `${THUMBNAIL.height}px` }}
            >
              <Figure picture={pictureOf(facing.value, index)} framing={framing} />
            </span>
            <span class="caption">
              <b>{index}</b> {frame.ms} ms
            </span>
            {frame.events.length > 0 && <span class="badge clipped">{frame.events.join(", ")}</span>}
          </label>
        ))}
      </div>
    </section>
  );
}

function described({ ms, events }: FrameNotes, index: number): string {
  return [`Frame ${index}`, `${ms} ms`, ...events].join(", ");
}
