import { redo, undo } from "@codemirror/commands";
import type { StateCommand } from "@codemirror/state";
import { computed, effect } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Problem } from "../../../../base/problem.ts";
import { recipe, setText } from "../../state/recipe.ts";
import { afterChanges, continuesLastStep } from "./changes.ts";
import { RecipeEditor } from "./editor.ts";
import { errors, pointedAt, warnings } from "./state.ts";
import { listenForUndo } from "./undo-keys.ts";

const pointedLine = computed(() => pointedAt.value?.recipeLine);

/** The recipe's text, with what is wrong with it underneath. */
export function TextPane(): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  const editor = useRef<RecipeEditor | undefined>(undefined);
  const command = (run: StateCommand): unknown =>
    afterChanges(() => editor.current && run(editor.current.view));

  useLayoutEffect(() => {
    const made = new RecipeEditor(holder.current as HTMLElement, setText);
    editor.current = made;
    const endings = [
      effect(() => made.show(recipe.value, continuesLastStep())),
      effect(() => made.mark(errors.value, warnings.value)),
      effect(() => made.pointAt(pointedLine.value)),
      listenForUndo(command),
      () => made.view.destroy(),
    ];
    return () => {
      for (const end of endings) end();
    };
  }, []);

  const list = (problems: readonly Problem[], kind: string): JSX.Element[] =>
    problems.map((problem) => {
      const isHere = problem.file === recipe.value.path;
      return (
        <li key={`${problem.line} ${problem.message}`} class={kind}>
          <button type="button" class="quiet" onClick={() => isHere && editor.current?.goTo(problem)}>
            <b>{isHere ? `line ${problem.line ?? 1}` : [problem.file, problem.line].join(":")}</b>{" "}
            {problem.message}
          </button>
        </li>
      );
    });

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
      <ul class="problems" aria-label="Problems" aria-live="polite">
        {list(errors.value, "error")}
        {list(warnings.value, "warning")}
      </ul>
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
