import { computed } from "@preact/signals";
import type { JSX } from "preact";
import { recipe, setText } from "../../state/recipe.ts";
import { type Highlight, TextPane } from "../../text-editor/pane.tsx";
import { afterChanges, continuesLastStep } from "./changes.ts";
import { errors, pointedAt, warnings } from "./state.ts";

const pointedLine = computed(() => pointedAt.value?.recipeLine);
const highlight = computed((): Highlight => ({ line: pointedLine.value, y: "nearest" }));

export function RecipeText(): JSX.Element {
  return (
    <TextPane
      panel="Dress"
      label="Recipe text"
      file={recipe}
      errors={errors}
      warnings={warnings}
      highlight={highlight}
      onEdit={setText}
      continuesLastStep={continuesLastStep}
      afterChanges={afterChanges}
    >
      <PixelOrigin />
    </TextPane>
  );
}

/** Says what painted the pixel under the pointer. */
function PixelOrigin(): JSX.Element {
  const pixel = pointedAt.value;
  if (!pixel?.color)
    return <output class="toolbar dim">Point at a pixel to see which line painted it.</output>;
  const { color, material, label, item, by, file, line, recipeLine } = pixel;
  const elsewhere = file === undefined || file.endsWith("(default)") ? "by default" : `${file}:${line}`;
  return (
    <output class="toolbar">
      <i class="chip" style={{ background: color }} />
      <span>
        <b>{material}</b> on {label ?? "gear"}
        <br />
        <span class="dim">
          {item ?? by}, {recipeLine === undefined ? elsewhere : `line ${recipeLine}`}
        </span>
      </span>
    </output>
  );
}
