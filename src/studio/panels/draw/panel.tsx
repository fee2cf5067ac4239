import type { JSX } from "preact";

export function DrawPanel(): JSX.Element {
  return <div class="columns" />;
}
