import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Control } from "../../../../animate/controls.ts";
import { isSaveKey } from "../../ui/keys.ts";
import { isDragging, make, type Stroke } from "./posing.ts";

interface EntryProps {
  readonly label: string;
  readonly value: string;
  readonly unit?: string;
  readonly placeholder?: string;
  /** Makes it a field for a number. */
  readonly limits?: {
    readonly min: number;
    readonly max: number;
    readonly step: number | "any";
    readonly required?: boolean;
  };
  onEnter(text: string): void;
}

/** A field that takes effect on Enter, on saving, or when it is left. Until then, what has been typed is left alone. */
export function Entry({ label, value, unit, placeholder, limits, onEnter }: EntryProps): JSX.Element {
  const [typed, setTyped] = useState<string | undefined>(undefined);
  const enter = (input: HTMLInputElement): void => {
    if (!input.reportValidity()) return;
    onEnter(input.value);
    setTyped(undefined);
  };
  return (
    <label class="entry">
      <span>{label}</span>
      <input
        {...(limits ? { type: "number", ...limits } : { type: "text" })}
        value={typed ?? value}
        placeholder={placeholder}
        onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        onChange={({ currentTarget }) => enter(currentTarget)}
        onKeyDown={(event) => {
          if (typed !== undefined && isSaveKey(event)) enter(event.currentTarget);
        }}
        onBlur={() => setTyped(undefined)}
      />
      {unit && <span aria-hidden="true">{unit}</span>}
    </label>
  );
}

export function ControlField({ control }: { control: Control }): JSX.Element {
  const { key, label } = control;
  if (control.kind === "number") return <Slider control={control} />;
  if (control.kind === "switch")
    return (
      <label class="row">
        <input
          type="checkbox"
          checked={control.value}
          onChange={({ currentTarget }) => make({ kind: "control", key, value: currentTarget.checked })}
        />
        {label}
      </label>
    );
  return (
    <label class="entry">
      <span class="clipped" title={label}>
        {label}
      </span>
      <select
        aria-label={`${label} stamp`}
        value={control.value}
        onChange={({ currentTarget }) => make({ kind: "control", key, value: currentTarget.value })}
      >
        {control.options.map((name) => (
          <option key={name}>{name}</option>
        ))}
      </select>
    </label>
  );
}

function Slider({ control }: { control: Extract<Control, { kind: "number" }> }): JSX.Element {
  const { key, label, least, most, step } = control;
  const stroke = useRef<Stroke>({});
  /** The text follows a moment behind, and must not pull the slider back meanwhile. */
  const [wanted, setWanted] = useState<number | undefined>(undefined);
  const asked = useRef<number | undefined>(undefined);
  const set = async (value: number): Promise<void> => {
    asked.current = value;
    setWanted(value);
    await make({ kind: "control", key, value }, stroke.current);
    if (asked.current === value) setWanted(undefined);
  };
  return (
    <label class="entry">
      <span>{label}</span>
      <input
        type="range"
        min={least}
        max={most}
        step={step}
        value={wanted ?? control.value}
        onPointerDown={() => (isDragging.value = true)}
        onPointerUp={() => (isDragging.value = false)}
        onPointerCancel={() => (isDragging.value = false)}
        onInput={({ currentTarget }) => set(currentTarget.valueAsNumber)}
        onChange={() => (stroke.current = {})}
        onDblClick={() => set(0).then(() => (stroke.current = {}))}
      />
      <span class="amount" aria-hidden="true">
        {wanted ?? control.value}
      </span>
    </label>
  );
}
