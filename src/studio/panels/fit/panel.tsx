import type { JSX } from "preact";

export function FitPanel(): JSX.Element {
  return <div class="columns" />;
}
