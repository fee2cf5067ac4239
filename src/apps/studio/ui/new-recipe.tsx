import type { JSX } from "preact";
import { quick } from "../run.ts";
import { folder } from "../state/folder.ts";
import { attempt } from "../state/notices.ts";
import { openNew } from "../state/recipe.ts";
import { tab } from "../state/tabs.ts";
import { FormButton } from "./form-button.tsx";

const PLAIN = `template = "mannequin"

[palette]
skin = "#e8b48c"

[[wear]]
item = "t-shirt"

[[wear]]
item = "trousers"
`;

/** The button that starts a character, plain or from a bundled recipe, and its dialog. */
export function NewRecipe(): JSX.Element {
  const start = async (form: FormData): Promise<void> => {
    const example = String(form.get("example"));
    const text = example === "" ? PLAIN : await quick.run("openExample", example);
    if (await openNew(String(form.get("name")), text)) tab.value = "Dress";
  };
  return (
    <FormButton
      label="New"
      title="New character"
      verb="Create"
      onSubmit={(form) => attempt(() => start(form))}
    >
      <label class="field">
        Name
        <input name="name" defaultValue="hero" required />
      </label>
      <label class="field">
        Start from
        <select name="example">
          <option value="">a plain figure</option>
          {Object.entries(folder.value.examples).map(([heading, names]) => (
            <optgroup key={heading} label={heading}>
              {names.map((name) => (
                <option key={name}>{name}</option>
              ))}
            </optgroup>
          ))}
        </select>
      </label>
    </FormButton>
  );
}
