import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { formatProblem } from "../../../../base/problem.ts";
import { Chooser } from "./chooser.tsx";
import { followLibrary, library, lookup } from "./files.ts";
import { From3d } from "./from-3d.tsx";
import { PoseText } from "./pose-text.tsx";
import { followPose, posed } from "./posing.ts";
import { Settings } from "./settings.tsx";
import { Viewer } from "./viewer.tsx";
import "./animate.css";

export function AnimatePanel(): JSX.Element {
  useLayoutEffect(followLibrary, []);
  useLayoutEffect(followPose, []);
  // The columns are hidden and not removed, since the text's history is in them.
  return (
    <>
      {!library.value && <CannotPose />}
      <div class="columns animating" hidden={!library.value}>
        <Side />
        <Viewer />
        <PoseText />
      </div>
    </>
  );
}

function Side(): JSX.Element {
  return (
    <section class="side" aria-label="Animation and frame">
      {library.value && <Chooser library={library.value} />}
      {library.value?.hasSpine && <From3d />}
      {posed.value && <Settings frame={posed.value} />}
    </section>
  );
}

function CannotPose(): JSX.Element {
  const found = lookup.value;
  return (
    <div class="cannot-pose" role="status">
      {!found && <p class="dim">Dressing…</p>}
      {found && "imported" in found && (
        <>
          <h2>This character cannot be posed</h2>
          <p class="dim">
            It is on <code>{found.imported}</code>, an imported template, whose frames are already drawn.
            Choose a bundled build or a rig of your own in Dress to animate it, or paint over its frames in
            Draw.
          </p>
        </>
      )}
      {found && "errors" in found && (
        <>
          <h2>Fix these to animate here</h2>
          {found.errors.map(formatProblem).map((line) => (
            <p key={line} class="dim">
              {line}
            </p>
          ))}
        </>
      )}
    </div>
  );
}
