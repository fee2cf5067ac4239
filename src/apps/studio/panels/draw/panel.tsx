import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { bound } from "../../ui/bound.ts";
import { RadioRow } from "../../ui/radio-row.tsx";
import { FramesEditor } from "./frames.tsx";
import { HeadsEditor } from "./heads.tsx";
import "./draw.css";

const MODES = ["Head grids", "Frames"] as const;
const mode = signal<(typeof MODES)[number]>("Head grids");

export function DrawPanel(): JSX.Element {
  const Editor = mode.value === "Frames" ? FramesEditor : HeadsEditor;
  // The choice stands outside both editors, so that it keeps the keyboard's focus.
  return (
    <div class="columns editing drawing">
      <div class="mode">
        <RadioRow label="What to draw" options={MODES} {...bound(mode)} />
      </div>
      <Editor />
    </div>
  );
}
