import type { JSX } from "preact";
import { useId } from "preact/hooks";

interface Props<Slot extends string> {
  readonly label: string;
  readonly slots: readonly Slot[];
  readonly chosen?: Slot;
  isFilled(slot: Slot): boolean;
  onChoose(slot: Slot): void;
}

export function SlotChips<Slot extends string>(props: Props<Slot>): JSX.Element {
  const { label, slots, chosen, isFilled, onChoose } = props;
  const name = useId();
  return (
    <div class="slots" role="radiogroup" aria-label={label}>
      {slots.map((slot) => (
        <label key={slot} class={isFilled(slot) ? "filled" : undefined}>
          <input type="radio" name={name} checked={slot === chosen} onChange={() => onChoose(slot)} />
          {slot.replace("_", " ")}
        </label>
      ))}
    </div>
  );
}
