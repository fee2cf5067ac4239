import type { JSX } from "preact";
import { progress, runner } from "./work.ts";

/** From here on an import is writing its files, and stopping would leave half of them. */
const WRITING = 0.95;

/** The job under way, and the button that stops it. */
export function Busy(): JSX.Element {
  const { done = 0, stage = "" } = progress.value ?? {};
  return (
    <div class="row busy">
      <div class="grow">
        {stage}…
        <progress key={done > 0} aria-label={stage} {...(done > 0 && { value: done })} />
      </div>
      <button type="button" disabled={done >= WRITING} onClick={() => runner.stop()}>
        Cancel
      </button>
    </div>
  );
}
