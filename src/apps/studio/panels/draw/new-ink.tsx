import type { JSX } from "preact";
import type { SwatchRow } from "../../pixel-editor/layer.ts";
import { NewColor } from "../dress/new-color.tsx";
import { toolbox } from "./work.ts";

/** Adds a ramp to the recipe, and takes it up to paint with. */
export function NewInk({ palette }: { palette: readonly SwatchRow[] }): JSX.Element {
  return (
    <NewColor taken={palette.map(({ name }) => name)} onAdded={(name) => toolbox.choose(`${name}.base`)} />
  );
}
