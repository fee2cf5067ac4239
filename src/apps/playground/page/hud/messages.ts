import { byId, element, label } from "./elements.ts";

/** Kept apart, so that a load that works clears its own error and leaves a broken file's. */
const errors = { building: [] as readonly string[], loading: [] as readonly string[] };

/** Lists errors over the scene, in place of the last of their kind, until they are gone or the list is closed. */
export function showErrors(kind: keyof typeof errors, latest: readonly string[]): void {
  if (latest.length + errors[kind].length === 0) return;
  errors[kind] = latest;
  const all = Object.values(errors).flat();
  const panel = byId("errors");
  const close = element("close", label("close"));
  close.role = "button";
  close.ariaLabel = "close the errors";
  close.addEventListener("click", () => {
    panel.hidden = true;
  });
  panel.hidden = all.length === 0;
  panel.replaceChildren(close, ...all.map((error) => element("error", error)));
}

/** Covers the page with one message, or with none uncovers it. */
export function showNotice(text?: string): void {
  const notice = byId("notice");
  notice.hidden = text === undefined;
  notice.textContent = text ?? "";
}
