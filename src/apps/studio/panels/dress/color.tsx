import type { JSX } from "preact";
import { useId, useRef } from "preact/hooks";
import type { LookColor } from "../../jobs/describe-look.ts";
import type { LookChange } from "../../jobs/look.ts";
import { change, type Drag } from "./changes.ts";
import { look } from "./state.ts";

interface Props {
  readonly swatch: LookColor;
  changeTo(hex: string): LookChange;
}

/** One colour of the look. On a locked palette, it is chosen from that. */
export function Color({ swatch, changeTo }: Props): JSX.Element {
  const id = useId();
  const drag = useRef<Drag>({});
  const { name, hex, ramp } = swatch;
  const locked = look.value?.locked;
  const title = ramp ? `The palette's "${ramp}"` : name;
  if (!locked) {
    return (
      <label title={title}>
        <input
          type="color"
          value={hex}
          onInput={({ currentTarget }) => change(changeTo(currentTarget.value), drag.current)}
          onChange={() => (drag.current = {})}
          onClick={() => (drag.current = {})}
        />
        <span>{name}</span>
      </label>
    );
  }
  return (
    <div>
      <label title={title}>
        <button type="button" class="well" popovertarget={id} style={{ background: hex }} />
        <span>{name}</span>
      </label>
      <fieldset id={id} popover="auto" class="locked-colors" aria-label={`The palette, for ${name}`}>
        {locked.map((other) => (
          <button
            key={other}
            type="button"
            class="well"
            title={other}
            aria-pressed={other === hex}
            style={{ background: other }}
            onClick={() => change(changeTo(other))}
          />
        ))}
      </fieldset>
    </div>
  );
}
