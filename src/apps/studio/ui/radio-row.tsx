import type { JSX } from "preact";
import { useId } from "preact/hooks";

interface Props<Value extends string> {
  readonly label: string;
  readonly options: readonly Value[];
  readonly value: Value;
  onChange(value: Value): void;
}

/** A row of buttons of which one is on. They are radio buttons, so the arrow keys move among them. */
export function RadioRow<Value extends string>({
  label,
  options,
  value,
  onChange,
}: Props<Value>): JSX.Element {
  const name = useId();
  return (
    <div class="choice" role="radiogroup" aria-label={label}>
      {options.map((option) => (
        <label key={option}>
          <input type="radio" name={name} checked={option === value} onChange={() => onChange(option)} />
          <span>{option}</span>
        </label>
      ))}
    </div>
  );
}
