import { isolateHistory } from "@codemirror/commands";
import { HighlightStyle, StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { toml } from "@codemirror/legacy-modes/mode/toml";
import { type Diagnostic, setDiagnostics } from "@codemirror/lint";
import { EditorState, StateEffect, StateField, type Text } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { minimalSetup } from "codemirror";
import type { Place, Problem } from "../../../base/problem.ts";
import { plainText, savedLike, type TextFile } from "../../../base/text-file.ts";
import { clamp } from "../../../pixels/geometry.ts";
import { colorChips } from "./color-chips.ts";

const COLORS = HighlightStyle.define([
  { tag: tags.comment, color: "#8a86a3" },
  { tag: tags.string, color: "#a8e0b0" },
  { tag: [tags.atom, tags.bracket], color: "#ffb14a" },
  { tag: tags.number, color: "#f7a3c8" },
  { tag: tags.propertyName, color: "#a9c7ff" },
]);

const pointAtLine = StateEffect.define<number | undefined>();
const POINTED = Decoration.line({ class: "pointed-line" });
const pointedLine = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(marks, { effects, changes }) {
    const effect = effects.findLast((other) => other.is(pointAtLine));
    if (!effect) return marks.map(changes);
    return Decoration.set(effect.value === undefined ? [] : POINTED.range(effect.value));
  },
  provide: (field) => EditorView.decorations.from(field),
});

/** A TOML file's text in CodeMirror, which holds it with plain line breaks whatever its file has. */
export class TomlEditor {
  readonly view: EditorView;
  private readonly onEdit: (text: string) => void;
  private readonly label: string;
  private readonly left = new Map<string, EditorState>();
  private file?: TextFile;

  constructor(parent: HTMLElement, label: string, onEdit: (text: string) => void) {
    this.label = label;
    this.view = new EditorView({ parent });
    this.onEdit = onEdit;
  }

  /**
   * Each file has a history of its own, which lasts while it is opened with the text that it was left with.
   * A change to this file is a step of its own, unless it continues the one before.
   */
  show(file: TextFile, continues: boolean): void {
    const before = this.file;
    const text = plainText(file);
    this.file = file;
    if (file.path === before?.path) {
      if (text !== this.view.state.doc.toString()) this.replaceText(text, continues);
      return;
    }
    if (before) this.left.set(before.path, this.view.state);
    const left = this.left.get(file.path);
    this.view.setState(left?.doc.toString() === text ? left : this.stateFor(text));
  }

  mark(errors: readonly Problem[], warnings: readonly Problem[]): void {
    const { state } = this.view;
    const marks = (problems: readonly Problem[], severity: Diagnostic["severity"]): Diagnostic[] =>
      problems
        .filter(({ file }) => file === this.file?.path)
        .map((problem) => ({ ...rangeOf(state.doc, problem), severity, message: problem.message }));
    this.view.dispatch(setDiagnostics(state, [...marks(errors, "error"), ...marks(warnings, "warning")]));
  }

  /** @param y where in the pane the line is brought to. */
  pointAt(line: number | undefined, y: "nearest" | "start"): void {
    const start = line === undefined ? undefined : rangeOf(this.view.state.doc, { line }).from;
    const scroll = start === undefined ? [] : [EditorView.scrollIntoView(start, { y, yMargin: 60 })];
    this.view.dispatch({ effects: [pointAtLine.of(start), ...scroll] });
  }

  goTo(place: Place): void {
    this.view.dispatch({
      selection: { anchor: rangeOf(this.view.state.doc, place).from },
      scrollIntoView: true,
    });
    this.view.focus();
  }

  private stateFor(doc: string): EditorState {
    const follow = EditorView.updateListener.of(({ docChanged, state }) => {
      const text = state.doc.toString();
      if (!docChanged || !this.file || text === plainText(this.file)) return;
      this.file = { ...this.file, text: savedLike(this.file.text, text) };
      this.onEdit(this.file.text);
    });
    const extensions = [
      minimalSetup,
      lineNumbers(),
      EditorView.lineWrapping,
      StreamLanguage.define(toml),
      syntaxHighlighting(COLORS),
      EditorView.darkTheme.of(true),
      EditorView.contentAttributes.of({ "aria-label": this.label }),
      colorChips,
      pointedLine,
      follow,
    ];
    return EditorState.create({ doc, extensions });
  }

  /** Replaces only the stretch that differs, so that the cursor stays, and brings that into view. */
  private replaceText(text: string, continues: boolean): void {
    const old = this.view.state.doc.toString();
    const shorter = Math.min(old.length, text.length);
    let from = 0;
    while (from < shorter && old[from] === text[from]) from++;
    let kept = 0;
    while (kept < shorter - from && old.at(-1 - kept) === text.at(-1 - kept)) kept++;
    this.view.dispatch({
      changes: { from, to: old.length - kept, insert: text.slice(from, text.length - kept) },
      effects: EditorView.scrollIntoView(from, { yMargin: 80 }),
      annotations: isolateHistory.of(continues ? "after" : "full"),
      // CodeMirror joins this kind of event to the step before, however long ago that was.
      userEvent: continues ? "input.type.compose" : undefined,
    });
  }
}

/** The word or string that starts at a place, or the whole line if no column is given. */
function rangeOf(doc: Text, place: Partial<Place>): { from: number; to: number } {
  const line = doc.line(clamp(place.line ?? 1, 1, doc.lines));
  if (place.column === undefined) return { from: line.from, to: line.to };
  const from = Math.min(line.from + place.column - 1, line.to);
  return { from, to: from + (/^("[^"]*"|\S+)/.exec(line.text.slice(from - line.from))?.[0].length ?? 0) };
}
