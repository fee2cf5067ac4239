import type { JSX } from "preact";
import type { Look } from "../../jobs/describe-look.ts";
import { change } from "./changes.ts";

/** A slider for each proportion that the template takes. */
export function Proportions({ look: { proportions } }: { look: Look }): JSX.Element | null {
  if (proportions.length === 0) return null;
  return (
    <details>
      <summary class="dim">Proportions</summary>
      {proportions.map(({ name, ...slider }) => (
        <label key={name} class="row">
          <span class="dim grow">{name.replace("_", " ")}</span>
          <output>{slider.value}</output>
          <input
            type="range"
            aria-label={name.replace("_", " ")}
            {...slider}
            onChange={({ currentTarget }) =>
              change({ kind: "proportion", name, value: currentTarget.valueAsNumber })
            }
          />
        </label>
      ))}
    </details>
  );
}
