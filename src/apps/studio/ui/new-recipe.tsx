import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { quick } from "../run.ts";
import { folder } from "../state/folder.ts";
import { attempt } from "../state/notices.ts";
import { openNew } from "../state/recipe.ts";
import { tab } from "../state/tabs.ts";

const PLAIN = `template = "mannequin"

[palette]
skin = "#e8b48c"

[[wear]]
item = "t-shirt"

[[wear]]
item = "trousers"
`;

/** The button that starts a character, plain or as a copy of a bundled one, and its dialog. */
export function NewRecipe(): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const start = async (form: FormData): Promise<void> => {
    const example = String(form.get("example"));
    const text = example === "" ? PLAIN : await quick.run("openExample", example);
    if (await openNew(String(form.get("name")), text)) tab.value = "Dress";
  };
  return (
    <>
      <button type="button" onClick={() => dialog.current?.showModal()}>
        New
      </button>
      <dialog ref={dialog} aria-label="New character">
        <form
          method="dialog"
          class="stack"
          onSubmit={({ currentTarget: form }) => attempt(() => start(new FormData(form)))}
        >
          <h2>New character</h2>
          <label class="field">
            Name
            <input name="name" defaultValue="hero" required />
          </label>
          <label class="field">
            Start from
            <select name="example">
              <option value="">a plain figure</option>
              {folder.value.examples.map((name) => (
                <option key={name}>{name}</option>
              ))}
            </select>
          </label>
          <div class="row end">
            <button type="submit" class="primary">
              Create
            </button>
            <button type="button" onClick={() => dialog.current?.close()}>
              Cancel
            </button>
          </div>
        </form>
      </dialog>
    </>
  );
}
