import type { ComponentChildren } from "preact";
import { WRITING } from "../../messages.ts";
import { progress, runner } from "./work.ts";

/** The job under way and the button that stops it, or while there is none, the children. */
export function Busy({ children }: { children?: ComponentChildren }): ComponentChildren {
  if (!progress.value) return children;
  const { done, stage } = progress.value;
  return (
    <div class="row busy">
      <div class="grow">
        {stage}…
        <progress key={done > 0} aria-label={stage} {...(done > 0 && { value: done })} />
      </div>
      <button type="button" disabled={stage === WRITING} onClick={() => runner.stop()}>
        Cancel
      </button>
    </div>
  );
}
