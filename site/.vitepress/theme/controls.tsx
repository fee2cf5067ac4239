import type { VNode } from "vue";
import { FACINGS, yawOf } from "../../../src/template/facing.ts";
import { playback, type View } from "./playback.ts";

const ARROW = "M8 2v11M3.5 8.5 8 13l4.5-4.5";
const CIRCLE = "M13 8a5 5 0 1 1-1.5-3.6M12 1.5v3.3H8.7";
const PAUSE = "M5 3v10M11 3v10";
const PLAY = "M5 3v10l8-5z";

function Icon({ path, turn = 0 }: { path: string; turn?: number }): VNode {
  return (
    <svg class="icon" viewBox="0 0 16 16" aria-hidden="true">
      <path d={path} transform={`rotate(${turn} 8 8)`} />
    </svg>
  );
}

export function FacingChoice({ view, choose }: { view: View; choose: (view: View) => void }): VNode {
  return (
    <div class="choices facings" role="radiogroup" aria-label="Facing">
      {[...FACINGS, "turning" as const].map((one) => (
        <label key={one} title={one}>
          <input
            type="radio"
            name="facing"
            aria-label={one}
            checked={one === view}
            onChange={() => choose(one)}
          />
          {one === "turning" ? <Icon path={CIRCLE} /> : <Icon path={ARROW} turn={-yawOf(one)} />}
        </label>
      ))}
    </div>
  );
}

export function PlayButton(): VNode {
  const { isPlaying } = playback;
  const toggle = (): void => {
    playback.isPlaying = !isPlaying;
  };
  return (
    <button type="button" class="play" onClick={toggle}>
      <Icon path={isPlaying ? PAUSE : PLAY} />
      {isPlaying ? "Pause" : "Play"}
    </button>
  );
}
