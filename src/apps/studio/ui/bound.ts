import type { Signal } from "@preact/signals";

/** The props of a control that shows a signal and sets it. */
export function bound<Value>(signal: Signal<Value>): { value: Value; onChange(value: Value): void } {
  return { value: signal.value, onChange: (value) => (signal.value = value) };
}
