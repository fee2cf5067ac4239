import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { FormButton } from "../../ui/form-button.tsx";
import { change } from "./changes.ts";

const SUGGESTED = { names: ["hair", "cloth", "trim", "metal"], hex: "#7a4a2c" };

interface Props {
  /** The names of the recipe's ramps. */
  readonly taken: readonly string[];
  onAdded?(name: string): void;
}

/** The button that adds a ramp to the recipe's palette, and its dialog. */
export function NewColor({ taken, onAdded }: Props): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const name = (text: string): void => {
    if (!field.current) return;
    field.current.value = text;
    field.current.setCustomValidity(objectionTo(text.trim(), taken));
  };
  const suggest = (): void => name(SUGGESTED.names.find((other) => !taken.includes(other)) ?? "");
  const add = async (form: FormData): Promise<void> => {
    const ramp = String(form.get("name")).trim();
    await change({ kind: "ramp", ramp, hex: String(form.get("hex")) });
    onAdded?.(ramp);
  };
  return (
    <FormButton label="Add a colour" title="New colour" verb="Add" onOpen={suggest} onSubmit={add}>
      <p class="dim">It joins the recipe's palette, and its shades are made for you.</p>
      <div class="row">
        <input type="color" name="hex" aria-label="Base colour" defaultValue={SUGGESTED.hex} />
        <input
          ref={field}
          name="name"
          class="grow"
          aria-label="Ramp"
          onInput={({ currentTarget }) => name(currentTarget.value)}
        />
      </div>
    </FormButton>
  );
}

/** Empty if there is none. */
function objectionTo(name: string, taken: readonly string[]): string {
  if (taken.includes(name)) return `The recipe has a ${name} already.`;
  if (name === "clear") return "That name is for what is erased.";
  return /^[^#.:][^.:]*$/.test(name) ? "" : "Give it a name that has no . or : and does not start with #.";
}
