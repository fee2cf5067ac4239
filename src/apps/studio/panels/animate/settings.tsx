import type { JSX } from "preact";
import { LIMITS } from "../../../../base/limits.ts";
import type { PosedFrame } from "../../jobs/animate.ts";
import { ControlField, Entry } from "./fields.tsx";
import { errors, isPlaying, make } from "./posing.ts";

const SPEEDS = { min: 0.01, max: 1000, step: "any" } as const;
const DURATIONS = { min: 1, max: LIMITS.frameMs, step: 1, required: true };

/** The keys of the animation and of its frame that are not dragged. */
export function Settings({ frame }: { frame: PosedFrame }): JSX.Element {
  const { position, frames, controls, loop, speed } = frame;
  const { ms, events } = frames[position];
  const setEvents = (text: string): unknown => {
    const names = text.split(/[\s,]+/).filter((name) => name !== "");
    return make({ kind: "frameKey", key: "events", value: names.length > 0 ? names : undefined });
  };
  const fields = (isWanted: (kind: string) => boolean): JSX.Element[] =>
    controls
      .filter(({ kind }) => isWanted(kind))
      .map((control) => <ControlField key={control.key} control={control} />);
  const stamps = fields((kind) => kind !== "number");
  return (
    <fieldset class="pose-settings" disabled={errors.value.length > 0}>
      <div class="row">
        <label class="row loop">
          <input
            type="checkbox"
            checked={loop}
            onChange={({ currentTarget }) =>
              make({ kind: "fileKey", key: "loop", value: currentTarget.checked })
            }
          />
          Loop
        </label>
        <Entry
          label="Speed"
          unit="px/s"
          placeholder="none"
          limits={SPEEDS}
          value={String(speed ?? "")}
          onEnter={(text) =>
            make({ kind: "fileKey", key: "speed", value: text === "" ? undefined : Number(text) })
          }
        />
      </div>
      <fieldset disabled={isPlaying.value}>
        <h3>Frame {position}</h3>
        <Entry
          label="Duration"
          unit="ms"
          limits={DURATIONS}
          value={String(ms)}
          onEnter={(text) => make({ kind: "frameKey", key: "ms", value: Number(text) })}
        />
        <Entry label="Events" placeholder="hit, footstep" value={events.join(", ")} onEnter={setEvents} />
        <Lineage frame={frame} />
        <h3>Body</h3>
        {fields((kind) => kind === "number")}
        {stamps.length > 0 && <h3>Stamps</h3>}
        {stamps}
      </fieldset>
    </fieldset>
  );
}

/** Says which frames change along with this one, since that would otherwise be a surprise. */
function Lineage({ frame: { frames, position } }: { frame: PosedFrame }): JSX.Element | null {
  const { from, like, isMirrored } = frames[position];
  const followers = frames.flatMap((other, index) => (other.from === position ? index : []));
  const source = from === undefined ? like : `frame ${from}`;
  const said = [
    source && `It starts from ${source}${isMirrored ? ", mirrored" : ""}.`,
    followers.length === 1 && `Frame ${followers} starts from this one, and follows it.`,
    followers.length > 1 && `Frames ${followers.join(", ")} start from this one, and follow it.`,
  ].filter(Boolean);
  if (said.length === 0) return null;
  return (
    <div class="row lineage">
      <p class="dim grow">{said.join(" ")}</p>
      {from !== undefined && (
        <button
          type="button"
          title={`Write it out in full, so that it no longer follows frame ${from}`}
          onClick={() => make({ kind: "detach" })}
        >
          Detach
        </button>
      )}
    </div>
  );
}
