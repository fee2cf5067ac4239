import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { tab } from "../../state/tabs.ts";
import { TEXT_FIELD } from "../../ui/keys.ts";

export const query = signal("");

/** `/` comes here, Down goes on to what was found, and Enter clicks the first of that. */
export function SearchBox({ onSearch }: { onSearch(): void }): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => {
    const onSlash = (event: KeyboardEvent): void => {
      const isTyping = (event.target as Element).closest(`${TEXT_FIELD}, [contenteditable], dialog`);
      if (event.key !== "/" || event.ctrlKey || event.metaKey || isTyping || tab.value !== "Dress") return;
      event.preventDefault();
      input.current?.focus();
      input.current?.select();
    };
    addEventListener("keydown", onSlash);
    return () => removeEventListener("keydown", onSlash);
  }, []);

  const onKey = (event: KeyboardEvent): void => {
    const first = document.querySelector<HTMLElement>('.thumbnails[aria-label="Items"] button');
    if (event.isComposing) return;
    if (event.key === "Escape") query.value = "";
    else if (event.key === "ArrowDown") first?.focus();
    else if (event.key === "Enter" && query.value.trim() !== "") first?.click();
    else return;
    event.preventDefault();
  };
  return (
    <input
      ref={input}
      type="search"
      class="grow"
      aria-label="Search the wardrobe"
      aria-keyshortcuts="/"
      placeholder="Search  /"
      spellcheck={false}
      value={query.value}
      onInput={({ currentTarget }) => {
        query.value = currentTarget.value;
        onSearch();
      }}
      onKeyDown={onKey}
    />
  );
}
