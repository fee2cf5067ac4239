import type { JSX } from "preact";
import type { Look } from "../../jobs/describe-look.ts";
import { change } from "./changes.ts";

/** The sets of moves, the posture and the mount, as far as the template has any. */
export function Moves({ look: { moveSets, postures, posture, mounts, mount } }: { look: Look }): JSX.Element {
  return (
    <>
      {postures.length > 1 && (
        <label class="row">
          <span class="dim">Posture</span>
          <select
            class="grow"
            aria-label="Posture"
            value={posture}
            onChange={({ currentTarget }) => change({ kind: "posture", posture: currentTarget.value })}
          >
            {postures.map((name) => (
              <option key={name}>{name}</option>
            ))}
          </select>
        </label>
      )}
      {mounts.length > 1 && (
        <label class="row">
          <span class="dim">Mount</span>
          <select
            class="grow"
            aria-label="Mount"
            value={mount}
            onChange={({ currentTarget }) => change({ kind: "mount", mount: currentTarget.value })}
          >
            {mounts.map((name) => (
              <option key={name}>{name}</option>
            ))}
          </select>
        </label>
      )}
      {moveSets.length > 0 && (
        <fieldset class="slots moves" aria-label="Moves">
          <span class="dim">Moves</span>
          {moveSets.map(({ name, moves, chosen }) => (
            <label key={name} title={moves.join(", ")} class={chosen.length > 0 ? "filled" : undefined}>
              <input
                type="checkbox"
                checked={chosen.length === moves.length}
                indeterminate={chosen.length > 0 && chosen.length < moves.length}
                onChange={() => change({ kind: "toggle moves", set: name })}
              />
              {name}
            </label>
          ))}
        </fieldset>
      )}
    </>
  );
}
