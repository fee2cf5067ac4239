import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { LabelledCell, Labels } from "../../jobs/import-labels.ts";
import { Reel } from "../../pixel-editor/reel.tsx";
import { attempt } from "../../state/notices.ts";
import { saveKeys } from "../../state/saving.ts";
import { bound } from "../../ui/bound.ts";
import { RadioRow } from "../../ui/radio-row.tsx";
import { Select } from "../../ui/select.tsx";
import { useSize } from "../../ui/use-size.ts";
import { Busy } from "./busy.tsx";
import { dressOn, keys, notes, progress } from "./work.ts";

const VIEWS = ["labels", "doubt", "drawing"] as const;
const SCREEN = { width: 232, height: 280 };

/** The labelled frames in motion, and the buttons that move the work on. */
export function LabelPreview({ labels }: { labels: Labels }): JSX.Element {
  const { animations, cells } = labels;
  const view = useSignal<(typeof VIEWS)[number]>("labels");
  const name = useSignal("walk");
  const animation = animations.find((other) => other.name === name.value) ?? animations[0];
  const reels = animation.strips.map(({ direction, steps }) => ({
    direction,
    frames: steps.map(({ number, ms }) => ({ ms, image: (cells.get(number) as LabelledCell)[view.value] })),
  }));
  const among = reels.flatMap(({ frames }) => frames.map(({ image }) => image));
  const columns = Math.ceil(Math.sqrt(reels.length));
  const [screen, { width }] = useSize();
  const room = {
    width: Math.floor(Math.min(SCREEN.width, width || SCREEN.width) / columns),
    height: Math.floor(SCREEN.height / Math.ceil(reels.length / columns)),
  };
  const waiting = keys.dirty.value.length;
  return (
    <aside class="side">
      <RadioRow label="View" options={VIEWS} {...bound(view)} />
      <div class="screen" ref={screen}>
        {reels.map(({ direction, frames }) => (
          <Reel
            key={direction}
            frames={frames}
            among={among}
            room={room}
            panel="Import"
            label={`${animation.name}/${direction}, moving`}
          />
        ))}
      </div>
      <Select
        label="Animation"
        options={animations.map((other) => other.name)}
        value={animation.name}
        onChange={(next) => (name.value = next)}
      />
      <div class="notes">
        {view.value === "doubt" && <p>Red marks the pixels whose labels are least sure.</p>}
        {notes.value.map((note) => (
          <p key={note}>{note}</p>
        ))}
      </div>
      <div class="stack foot">
        <div class="action">
          <Busy>
            <button
              type="button"
              class={waiting > 0 ? "primary" : undefined}
              disabled={waiting === 0}
              onClick={() => attempt(saveKeys)}
            >
              Apply {waiting > 1 ? `${waiting} keys` : "key"}
            </button>
          </Busy>
        </div>
        <button
          type="button"
          class={waiting > 0 ? undefined : "primary"}
          disabled={progress.value !== undefined}
          onClick={() => attempt(() => dressOn(labels.folder))}
        >
          Dress the open recipe on it
        </button>
      </div>
    </aside>
  );
}
