import { redo, undo } from "@codemirror/commands";
import type { StateCommand } from "@codemirror/state";
import { type Tab, tab } from "../state/tabs.ts";
import { TEXT_FIELD } from "../ui/keys.ts";

type Run = (command: StateCommand) => unknown;

/** The panels that have a text to undo in. */
const histories = new Map<Tab, Run>();

/**
 * Lets the keys that undo typing undo the controls' changes too, wherever on the panel the focus is.
 * In a dialog or a text field they are that one's alone. Returns a function that ends this.
 */
export function listenForUndo(panel: Tab, run: Run): () => void {
  histories.set(panel, run);
  const ending = new AbortController();
  const { signal } = ending;
  /** Where the last of those keys was pressed, while the browser is acting on it. */
  let pressedIn: EventTarget | null = null;

  const onKey = (event: KeyboardEvent): void => {
    const command = commandOf(event);
    if (!command || event.defaultPrevented) return;
    pressedIn = event.target;
    setTimeout(() => (pressedIn = null));
    if ((event.target as Element).closest(TEXT_FIELD)) return;
    event.preventDefault();
    if (!document.querySelector("dialog[open]")) histories.get(tab.value)?.(command);
  };
  // The browser keeps one history for the whole page. When a field has nothing left to undo, it turns to another.
  const onBrowserUndo = (event: InputEvent): void => {
    const isOwn = event.target === (pressedIn ?? document.activeElement);
    if (!event.inputType.startsWith("history") || isOwn) return;
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener("keydown", onKey, { signal });
  addEventListener("beforeinput", onBrowserUndo, { signal, capture: true });
  return () => ending.abort();
}

function commandOf({ ctrlKey, metaKey, altKey, shiftKey, key }: KeyboardEvent): StateCommand | undefined {
  if (!(ctrlKey || metaKey) || altKey) return undefined;
  if (key.toLowerCase() === "z") return shiftKey ? redo : undo;
  return key.toLowerCase() === "y" && ctrlKey ? redo : undefined;
}
