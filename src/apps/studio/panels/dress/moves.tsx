import type { JSX } from "preact";
import type { Look } from "../../jobs/describe-look.ts";
import { change } from "./changes.ts";

/** The sets of moves, the posture and the mount, as far as the template has any. */
export function Moves({ look: { moveSets, postures, posture, mounts, mount } }: { look: Look }): JSX.Element {
  return (
    <>
      <NamePicker
        label="Posture"
        names={postures}
        chosen={posture}
        onPick={(name) => change({ kind: "posture", posture: name })}
      />
      <NamePicker
        label="Mount"
        names={mounts}
        chosen={mount}
        onPick={(name) => change({ kind: "mount", mount: name })}
      />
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

interface NamePickerProps {
  readonly label: string;
  readonly names: readonly string[];
  readonly chosen: string | undefined;
  readonly onPick: (name: string) => void;
}

/** Shown only where there is a choice. */
function NamePicker({ label, names, chosen, onPick }: NamePickerProps): JSX.Element | null {
  if (names.length <= 1) return null;
  return (
    <label class="row">
      <span class="dim">{label}</span>
      <select
        class="grow"
        aria-label={label}
        value={chosen}
        onChange={({ currentTarget }) => onPick(currentTarget.value)}
      >
        {names.map((name) => (
          <option key={name}>{name}</option>
        ))}
      </select>
    </label>
  );
}
