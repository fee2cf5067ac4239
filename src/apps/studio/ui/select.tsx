import type { JSX } from "preact";

interface Props<Value extends string> {
  readonly label: string;
  readonly options: readonly Value[];
  readonly value: Value;
  /** How an option reads, if not as its value. */
  textOf?(value: Value): string;
  onChange(value: Value): void;
}

/** A drop-down list under its label. */
export function Select<Value extends string>(props: Props<Value>): JSX.Element {
  const { label, options, value, textOf, onChange } = props;
  return (
    <label class="field">
      {label}
      <select
        aria-label={label}
        value={value}
        onChange={({ currentTarget }) => onChange(currentTarget.value as Value)}
      >
        {options.map((option) => (
          <option key={option} value={option}>
            {textOf?.(option) ?? option}
          </option>
        ))}
      </select>
    </label>
  );
}
