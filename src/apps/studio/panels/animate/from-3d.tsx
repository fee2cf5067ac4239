import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { EXAGGERATIONS, MOTION_LIMITS, USUAL_EXAGGERATION } from "../../../../motion/limits.ts";
import type { OfferedClip } from "../../jobs/motion.ts";
import { Runner } from "../../run.ts";
import { attempt, tell } from "../../state/notices.ts";
import { type DroppedFile, DropZone } from "../../ui/drop-zone.tsx";
import { NAME_PATTERN, openNewAnimation } from "./files.ts";
import { gestures } from "./posing.ts";

/** Reading a large file takes seconds, which dragging must not wait for. */
const runner = new Runner();
const dropped = signal<{ files: DroppedFile[]; clips: OfferedClip[] } | undefined>(undefined);
const chosen = signal(0);

/** Turns a clip of a 3D file into a new animation, which is not saved yet. */
export function From3d(): JSX.Element {
  const { files = [], clips = [] } = dropped.value ?? {};
  const read = async (...given: DroppedFile[]): Promise<void> => {
    dropped.value = { files: given, clips: await runner.run("motionClips", given) };
    chosen.value = 0;
  };
  const convert = async (form: FormData): Promise<void> => {
    const name = String(form.get("name")) || clips[chosen.value].name;
    const [frames, exaggeration] = ["frames", "exaggeration"].map(
      (key) => Number(form.get(key)) || undefined,
    );
    const text = await runner.run("motionText", { files, clip: chosen.value, name, frames, exaggeration });
    const given = await gestures.take(() => openNewAnimation(name, text));
    if (given !== name) tell(`It is open as ${given}.`);
  };
  return (
    <details class="from-3d">
      <summary>From a 3D file</summary>
      <div class="stack">
        <DropZone
          label="Drop a .glb or .gltf"
          accept=".glb,.gltf,.vrm,.vrma,.bin,.toml"
          takesSeveral
          onFile={read}
        >
          <span class="dim">with its .bin, or a map of its bones, if it has one</span>
        </DropZone>
        {clips.length > 0 && (
          <form
            class="stack"
            aria-label="Convert a clip"
            onSubmit={(event) => {
              event.preventDefault();
              const form = new FormData(event.currentTarget);
              attempt(() => convert(form));
            }}
          >
            <label class="field">
              Clip
              <select
                value={chosen.value}
                onChange={({ currentTarget }) => {
                  chosen.value = Number(currentTarget.value);
                }}
              >
                {clips.map(({ label, name, seconds }, index) => (
                  <option key={name} value={index}>
                    {label} ({seconds.toFixed(1)} s)
                  </option>
                ))}
              </select>
            </label>
            <label class="field">
              Call it
              <input
                name="name"
                pattern={NAME_PATTERN}
                placeholder={clips[chosen.value].name}
                autocomplete="off"
              />
            </label>
            <label class="field">
              How many frames
              <input
                name="frames"
                type="number"
                min={1}
                max={MOTION_LIMITS.frames}
                placeholder="as it needs"
              />
            </label>
            <label class="field">
              Exaggeration
              <input
                name="exaggeration"
                type="number"
                min={EXAGGERATIONS.least}
                max={EXAGGERATIONS.most}
                step={0.1}
                placeholder={String(USUAL_EXAGGERATION)}
              />
            </label>
            <button type="submit">Convert</button>
          </form>
        )}
      </div>
    </details>
  );
}
