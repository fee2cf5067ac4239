import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { SharedLink } from "../../jobs/export-link.ts";
import { attempt } from "../../state/notices.ts";
import { recipe, sideWork } from "../../state/recipe.ts";
import { strokes } from "../draw/work.ts";
import { changedOptions, optionsFor } from "./options.tsx";
import { exporter } from "./runner.ts";

const THIS_MACHINE = /^(localhost|127(\.\d+){3}|\[::1\])$|\.localhost$/;
/** Chat and mail programs may cut a longer one. */
const SAFE_LENGTH = 2000;

/** The button that makes a link to the open character, and its dialog. */
export function ShareLink(): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const link = useSignal<SharedLink | undefined>(undefined);
  const copyLabel = useSignal("Copy");
  const url = link.value ? `${location.href.replace(/#.*/, "")}#${link.value.fragment}` : "";
  const share = async (): Promise<void> => {
    await sideWork.value?.settle();
    const draft = { recipe: recipe.value, strokes: strokes.value };
    const options = optionsFor(changedOptions.value, await exporter.run("exportChoices", draft.recipe));
    link.value = await exporter.run("shareBuild", { ...draft, options });
    copyLabel.value = "Copy";
    dialog.current?.showModal();
  };
  const copy = async (): Promise<void> => {
    await navigator.clipboard.writeText(url);
    copyLabel.value = "Copied";
  };
  return (
    <>
      <button type="button" onClick={() => attempt(share)}>
        Share as a link
      </button>
      <dialog ref={dialog} class="export-link" aria-label="Share as a link">
        <form method="dialog" class="stack">
          <h2>Share as a link</h2>
          <p class="dim">
            The link holds the recipe, and whatever of your items, poses and paintings draws the chosen
            animations and facings. Nothing is uploaded.
          </p>
          <input
            aria-label="Link"
            readOnly
            value={url}
            onFocus={({ currentTarget }) => currentTarget.select()}
          />
          {cautions(url, link.value?.needs).map((caution) => (
            <p key={caution} class="export-warning">
              {caution}
            </p>
          ))}
          <div class="row end">
            <button type="button" class="primary" onClick={() => attempt(copy)}>
              {copyLabel}
            </button>
            <button type="submit">Close</button>
          </div>
        </form>
      </dialog>
    </>
  );
}

function cautions(url: string, needs: string | undefined): string[] {
  return [
    THIS_MACHINE.test(location.hostname) &&
      "This link works on this machine only. Others can put the part from # onward after their own studio's address.",
    needs !== undefined &&
      `It cannot carry the template “${needs}”. Whoever opens it needs that template's folder, under the same name.`,
    url.length > SAFE_LENGTH &&
      `It is ${url.length.toLocaleString("en")} characters long, and some chat programs will cut it. A sheet.png carries the same.`,
  ].filter((caution) => caution !== false);
}
