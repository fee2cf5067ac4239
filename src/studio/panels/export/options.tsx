import { computed, signal } from "@preact/signals";
import type { JSX } from "preact";
import type { ExportOptions } from "../../../export/export-files.ts";
import { clamp } from "../../../pixels/geometry.ts";
import type { ExportChoices } from "../../jobs/export.ts";
import { FORMAT_GROUPS } from "./formats.ts";

type ListName = "formats" | "anims" | "facings";

const NUMBERS = {
  scale: { label: "Scale", lowest: 1, highest: 16, about: "How many times to enlarge the pixels" },
  padding: { label: "Padding", lowest: 0, highest: 64, about: "Empty pixels between frames" },
  extrude: { label: "Extrude", lowest: 0, highest: 16, about: "Repeats each frame's edge, against bleeding" },
} as const;

/** What the open recipe has to choose from, once it has loaded. */
export const choices = signal<ExportChoices | undefined>(undefined);
/** What the user has changed. Some of it may not apply to the open recipe. */
export const wishes = signal<ExportOptions>({});
const shown = computed(() => ({ ...choices.value?.usual, ...wishes.value }));

/** The project's options and the user's changes, as far as the template can meet them. Choosing none means all. */
export function optionsFor(wished: ExportOptions, offered: ExportChoices): ExportOptions {
  const { usual, hasSource } = offered;
  const options = { ...usual, ...wished };
  const among = (list: "anims" | "facings"): readonly string[] | undefined => {
    const chosen = options[list]?.filter((name) => offered[list].includes(name)) ?? [];
    // Left unsaid, it would be the project's list again.
    return chosen.length > 0 ? chosen : usual[list] && offered[list];
  };
  const formats = options.formats?.filter((name) => name !== "source" || hasSource);
  return { ...options, formats, anims: among("anims"), facings: among("facings") };
}

function wish(changes: ExportOptions): void {
  wishes.value = { ...wishes.value, ...changes };
}

function toggle(list: ListName, name: string): void {
  const chosen = shown.value[list] ?? [];
  wish({ [list]: chosen.includes(name) ? chosen.filter((other) => other !== name) : [...chosen, name] });
}

export function Formats(): JSX.Element {
  return (
    <section class="side export-formats" aria-label="Formats">
      {Object.entries(FORMAT_GROUPS).map(([group, formats]) => (
        <div key={group}>
          <h3>{group}</h3>
          {Object.entries(formats).map(([name, about]) => {
            const isOut = name === "source" && !choices.value?.hasSource;
            return (
              <label key={name}>
                <input
                  type="checkbox"
                  aria-label={name}
                  disabled={isOut}
                  checked={!isOut && (shown.value.formats?.includes(name) ?? false)}
                  onChange={() => toggle("formats", name)}
                />
                {name}
                <small class="dim">{isOut ? "Only for a template that was imported" : about}</small>
              </label>
            );
          })}
        </div>
      ))}
    </section>
  );
}

export function SheetOptions(): JSX.Element {
  return (
    <div class="export-options">
      <Chips label="Animations" list="anims" names={choices.value?.anims ?? []} />
      <Chips label="Facings" list="facings" names={choices.value?.facings ?? []} />
      <h3>Layout</h3>
      <div class="row export-numbers">
        {Object.entries(NUMBERS).map(([key, { label, lowest, highest, about }]) => (
          <label key={key} class="row" title={about}>
            {label}
            <input
              type="number"
              min={lowest}
              max={highest}
              defaultValue={String(shown.value[key as keyof typeof NUMBERS] ?? lowest)}
              onChange={({ currentTarget: input }) => {
                input.value = String(clamp(Math.round(Number(input.value)), lowest, highest));
                wish({ [key]: Number(input.value) });
              }}
            />
          </label>
        ))}
        <label class="row" title="Trims the frames, stores equal ones once, and packs them tightly">
          <input
            type="checkbox"
            checked={shown.value.pack ?? false}
            onChange={({ currentTarget }) => wish({ pack: currentTarget.checked })}
          />
          Pack
        </label>
      </div>
    </div>
  );
}

function Chips(props: { label: string; list: ListName; names: readonly string[] }): JSX.Element {
  const { label, list, names } = props;
  const chosen = names.filter((name) => shown.value[list]?.includes(name));
  return (
    <>
      <h3>{label}</h3>
      <fieldset class="export-chips" aria-label={label}>
        <button type="button" aria-pressed={chosen.length === 0} onClick={() => wish({ [list]: [] })}>
          all
        </button>
        {names.map((name) => (
          <button
            key={name}
            type="button"
            aria-pressed={chosen.includes(name)}
            onClick={() => toggle(list, name)}
          >
            {name}
          </button>
        ))}
      </fieldset>
    </>
  );
}
