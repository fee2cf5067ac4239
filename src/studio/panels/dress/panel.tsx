import type { JSX } from "preact";

export function DressPanel(): JSX.Element {
  return <div class="columns" />;
}
