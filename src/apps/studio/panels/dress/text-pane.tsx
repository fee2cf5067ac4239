import { redo, undo } from "@codemirror/commands";
import type { StateCommand } from "@codemirror/state";
import { computed, effect } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { recipe, setText } from "../../state/recipe.ts";
import { Problems } from "../../ui/problems.tsx";
import { afterChanges, continuesLastStep } from "./changes.ts";
import { TomlEditor } from "./editor.ts";
import { errors, pointedAt, warnings } from "./state.ts";
import { listenForUndo } from "./undo-keys.ts";

const pointedLine = computed(() => pointedAt.value?.recipeLine);

/** The recipe's text, with what is wrong with it underneath. */
export function TextPane(): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  const editor = useRef<TomlEditor | undefined>(undefined);
  const command = (run: StateCommand): unknown =>
    afterChanges(() => editor.current && run(editor.current.view));

  useLayoutEffect(() => {
    const made = new TomlEditor(holder.current as HTMLElement, "Recipe text", setText);
    editor.current = made;
    const endings = [
      effect(() => made.show(recipe.value, continuesLastStep())),
      effect(() => made.mark(errors.value, warnings.value)),
      effect(() => made.pointAt(pointedLine.value)),
      listenForUndo("Dress", command),
      () => made.view.destroy(),
    ];
    return () => {
      for (const end of endings) end();
    };
  }, []);

  return (
    <section class="text-pane" aria-label="Text">
      <div class="toolbar">
        <code class="dim grow clipped">{recipe.value.path}</code>
        <button type="button" title="Ctrl+Z" onClick={() => command(undo)}>
          Undo
        </button>
        <button type="button" title="Ctrl+Shift+Z" onClick={() => command(redo)}>
          Redo
        </button>
      </div>
      <div ref={holder} class="editor" />
      <Problems
        path={recipe.value.path}
        errors={errors.value}
        warnings={warnings.value}
        onGoTo={(place) => editor.current?.goTo(place)}
      />
      <Painter />
    </section>
  );
}

function Painter(): JSX.Element {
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
