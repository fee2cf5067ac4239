import { redo, undo } from "@codemirror/commands";
import type { StateCommand } from "@codemirror/state";
import { effect, type ReadonlySignal, useComputed } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Problem } from "../../../base/problem.ts";
import type { TextFile } from "../../../base/text-file.ts";
import type { Tab } from "../state/tabs.ts";
import { TomlEditor } from "./editor.ts";
import { Problems } from "./problems.tsx";
import { listenForUndo } from "./undo-keys.ts";
import "./pane.css";

/** A line to highlight, or none, and where in the pane it is scrolled to. */
export interface Highlight {
  readonly line?: number;
  readonly y: "nearest" | "start";
}

/** The signals and the functions are taken once, when the pane is made. */
interface Props {
  readonly panel: Tab;
  readonly label: string;
  readonly file: ReadonlySignal<TextFile | undefined>;
  readonly errors: ReadonlySignal<readonly Problem[]>;
  readonly warnings?: ReadonlySignal<readonly Problem[]>;
  readonly highlight: ReadonlySignal<Highlight>;
  readonly children?: ComponentChildren;
  onEdit(text: string): void;
  /** Whether the change that is being made to the file is undone with the one before it. */
  continuesLastStep(): boolean;
  /** Does something once the panel's pending changes have reached the text. */
  afterChanges(action: () => unknown): unknown;
}

/** A TOML file's text, with its undo history, and what is wrong with it underneath. */
export function TextPane(props: Props): JSX.Element {
  const { panel, label, file, errors, warnings, highlight, children } = props;
  const holder = useRef<HTMLDivElement>(null);
  const editor = useRef<TomlEditor | undefined>(undefined);
  const command = (run: StateCommand): unknown =>
    props.afterChanges(() => file.peek() && editor.current && run(editor.current.view));

  useLayoutEffect(() => {
    const made = new TomlEditor(holder.current as HTMLElement, label, props.onEdit);
    editor.current = made;
    let highlighted: Highlight | undefined;
    const endings = [
      // One effect does both, since a line is only found in the text that it was counted in.
      effect(() => {
        if (file.value) made.show(file.value, props.continuesLastStep());
        if (highlight.value !== highlighted) made.pointAt(highlight.value.line, highlight.value.y);
        highlighted = highlight.value;
      }),
      effect(() => made.mark(errors.value, warnings?.value ?? [])),
      listenForUndo(panel, command),
      () => made.view.destroy(),
    ];
    return () => {
      for (const end of endings) end();
    };
  }, []);

  const path = useComputed(() => file.value?.path).value;
  return (
    <section class="text-pane" aria-label="Text" inert={path === undefined}>
      <div class="toolbar">
        <code class="dim grow clipped">{path}</code>
        <button type="button" title="Ctrl+Z" onClick={() => command(undo)}>
          Undo
        </button>
        <button type="button" title="Ctrl+Shift+Z" onClick={() => command(redo)}>
          Redo
        </button>
      </div>
      <div ref={holder} class="editor" />
      <Problems
        path={path ?? ""}
        errors={errors.value}
        warnings={warnings?.value ?? []}
        onGoTo={(place) => editor.current?.goTo(place)}
      />
      {children}
    </section>
  );
}
