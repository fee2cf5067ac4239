import { redo, undo } from "@codemirror/commands";
import type { StateCommand } from "@codemirror/state";
import { computed, effect } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Problems } from "../../ui/problems.tsx";
import { TomlEditor } from "../dress/editor.ts";
import { listenForUndo } from "../dress/undo-keys.ts";
import { current, setText } from "./files.ts";
import { afterGestures, continuesLastStep, errors, posed } from "./posing.ts";

const path = computed(() => current.value?.path);
/** Changes only when another frame is chosen, or the text would scroll away from what is being typed. */
const chosenFrame = computed(() => posed.value && `${posed.value.file.path} ${posed.value.position}`);

/** The pose file's text, which is all that there is to an animation. */
export function PoseText(): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  const editor = useRef<TomlEditor | undefined>(undefined);
  const command = (run: StateCommand): unknown =>
    afterGestures(() => current.peek() && editor.current && run(editor.current.view));

  useLayoutEffect(() => {
    const made = new TomlEditor(holder.current as HTMLElement, "Pose text", setText);
    editor.current = made;
    let pointedAt: string | undefined;
    const endings = [
      effect(() => {
        if (current.value) made.show(current.value, continuesLastStep());
        if (chosenFrame.value !== pointedAt) made.pointAt(posed.peek()?.line, "start");
        pointedAt = chosenFrame.value;
      }),
      effect(() => made.mark(errors.value, [])),
      listenForUndo("Animate", command),
      () => made.view.destroy(),
    ];
    return () => {
      for (const end of endings) end();
    };
  }, []);

  return (
    <section class="text-pane" aria-label="Text" inert={path.value === undefined}>
      <div class="toolbar">
        <code class="dim grow clipped">{path.value}</code>
        <button type="button" title="Ctrl+Z" onClick={() => command(undo)}>
          Undo
        </button>
        <button type="button" title="Ctrl+Shift+Z" onClick={() => command(redo)}>
          Redo
        </button>
      </div>
      <div ref={holder} class="editor" />
      <Problems
        path={path.value ?? ""}
        errors={errors.value}
        onGoTo={(place) => editor.current?.goTo(place)}
      />
    </section>
  );
}
