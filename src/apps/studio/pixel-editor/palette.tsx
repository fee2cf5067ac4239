import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { rgbaToHex } from "../../../pixels/color.ts";
import type { SwatchRow } from "./layer.ts";
import type { Toolbox } from "./toolbox.ts";
import "./palette.css";

/** A row of swatches for each ramp. They are radio buttons, so the arrow keys move among them. */
export function Palette({
  toolbox,
  palette,
}: {
  toolbox: Toolbox;
  palette: readonly SwatchRow[];
}): JSX.Element {
  const group = useId();
  const chosen = toolbox.swatchIn(palette);
  return (
    <section class="inks">
      <div class="row">
        <h3>Colour</h3>
        <span class="grow clipped ink-name">{chosen?.name ?? chosen?.ink}</span>
      </div>
      <div class="ink-rows" role="radiogroup" aria-label="Colour">
        {palette.map(({ name, swatches }) => (
          <div class="ink-row" key={name}>
            <span title={name} class={name.includes(":") ? "clipped two-lines" : "clipped"}>
              {name.replace(":", "\n")}
            </span>
            <div>
              {swatches.map((swatch) => (
                <input
                  key={swatch.ink}
                  type="radio"
                  name={group}
                  title={swatch.name ?? swatch.ink}
                  aria-label={swatch.name ?? swatch.ink}
                  style={{ background: rgbaToHex(swatch.color) }}
                  checked={swatch === chosen}
                  onClick={() => toolbox.choose(swatch.ink)}
                />
              ))}
            </div>
          </div>
        ))}
      </div>
    </section>
  );
}
