import { computed, signal } from "@preact/signals";
import type { JSX } from "preact";
import { groupBy } from "../../../../base/lists.ts";
import { clamp } from "../../../../pixels/geometry.ts";
import type { CharacterOptions } from "../../../../project/build/character.ts";
import type { ExportChoices } from "../../jobs/export-choices.ts";

type ListName = "formats" | "anims" | "facings";

const NUMBERS = {
  scale: { label: "Scale", lowest: 1, highest: 16, about: "How many times to enlarge the pixels" },
  padding: { label: "Padding", lowest: 0, highest: 64, about: "Empty pixels between frames" },
  extrude: { label: "Extrude", lowest: 0, highest: 16, about: "Repeats each frame's edge, against bleeding" },
} as const;

const SWITCHES = {
  pack: {
    label: "Pack",
    otherwise: false,
    about: "Trims the frames, stores equal ones once, and packs them tightly",
  },
  recipe: {
    label: "Carry the recipe",
    otherwise: true,
    about: "Whoever has sheet.png can then reopen the character",
  },
} as const;

/** What the open recipe has to choose from, once it has loaded. */
export const choices = signal<ExportChoices | undefined>(undefined);
/** What the user has changed. Some of it may not apply to the open recipe. */
export const changedOptions = signal<CharacterOptions>({});
const shown = computed(() => ({ ...choices.value?.usual, ...changedOptions.value }));

/** The user's changes, as far as the template can meet them. Choosing none of a list means all of it. */
export function optionsFor(changed: CharacterOptions, offered: ExportChoices): CharacterOptions {
  const { anims, facings, ...options } = changed;
  const among = (list: "anims" | "facings", wanted: readonly string[] | undefined): CharacterOptions => {
    const chosen = wanted?.filter((name) => offered[list].includes(name)) ?? [];
    if (chosen.length > 0) return { [list]: chosen };
    // Left unsaid, it would be the project's list again.
    return wanted && offered.usual[list] ? { [list]: offered[list] } : {};
  };
  return { ...options, ...among("anims", anims), ...among("facings", facings) };
}

function changeOptions(changes: CharacterOptions): void {
  changedOptions.value = { ...changedOptions.value, ...changes };
}

function toggle(list: ListName, name: string): void {
  const chosen = shown.value[list] ?? [];
  changeOptions({
    [list]: chosen.includes(name) ? chosen.filter((other) => other !== name) : [...chosen, name],
  });
}

export function Formats(): JSX.Element {
  return (
    <section class="side export-formats" aria-label="Formats">
      {[...groupBy(choices.value?.formats ?? [], ({ group }) => group)].map(([group, formats]) => (
        <div key={group}>
          <h3>{group}</h3>
          {formats.map(({ name, about, isAvailable }) => {
            const isChosen = shown.value.formats?.includes(name) ?? false;
            return (
              <label key={name}>
                <input
                  type="checkbox"
                  aria-label={name}
                  disabled={!isAvailable && !isChosen}
                  checked={isChosen}
                  onChange={() => toggle("formats", name)}
                />
                {name}
                <small class="dim">{about}</small>
              </label>
            );
          })}
        </div>
      ))}
    </section>
  );
}

export function SheetFields(): JSX.Element {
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
                changeOptions({ [key]: Number(input.value) });
              }}
            />
          </label>
        ))}
        {Object.entries(SWITCHES).map(([key, { label, otherwise, about }]) => (
          <label key={key} class="row" title={about}>
            <input
              type="checkbox"
              checked={shown.value[key as keyof typeof SWITCHES] ?? otherwise}
              onChange={({ currentTarget }) => changeOptions({ [key]: currentTarget.checked })}
            />
            {label}
          </label>
        ))}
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
        <button
          type="button"
          aria-pressed={chosen.length === 0}
          onClick={() => changeOptions({ [list]: [] })}
        >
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
