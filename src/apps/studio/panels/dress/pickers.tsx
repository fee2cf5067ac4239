import { computed, signal, useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { collectingFrom } from "../../../../base/problem.ts";
import { CAMERA_NAMES } from "../../../../template/camera.ts";
import type { FaceLook, Look } from "../../jobs/describe-look.ts";
import type { Catalog } from "../../jobs/wardrobe.ts";
import { quick } from "../../run.ts";
import { folder, generation } from "../../state/folder.ts";
import { tell } from "../../state/notices.ts";
import { recipe } from "../../state/recipe.ts";
import { bound } from "../../ui/bound.ts";
import { latestOnly } from "../../ui/latest-only.ts";
import { RadioRow } from "../../ui/radio-row.tsx";
import { change } from "./changes.ts";
import { Color } from "./color.tsx";
import { Face } from "./face.tsx";
import { Moves } from "./moves.tsx";
import { NewColor } from "./new-color.tsx";
import { Proportions } from "./proportions.tsx";
import { SearchBox } from "./search-box.tsx";
import { look } from "./state.ts";
import { Thumbnails } from "./thumbnails.tsx";
import { Wardrobe } from "./wardrobe.tsx";

/** Thumbnails wait for a pause in the typing, so that they never hold up the preview. */
const SETTLE_MS = 250;

const SECTIONS = ["Wardrobe", "Face"] as const;
const section = signal<(typeof SECTIONS)[number]>("Wardrobe");
const catalog = signal<Catalog | undefined>(undefined);
/** Two coats may differ only in their rules, which the look leaves out. */
const coatText = computed(() => (catalog.value?.coats.length ? recipe.value.text : ""));
const lookKey = computed(() => look.value && JSON.stringify([generation.value, look.value, coatText.value]));

const loadCatalog = latestOnly(async () => {
  // A recipe that cannot be read has its errors shown beside the text.
  const found = await collectingFrom([], quick.run("catalog", recipe.peek()));
  if (found) catalog.value = found;
});

/** The build, the camera, the moves, the colours, the wardrobe and the face. Each change is an edit to the text. */
export function Pickers(): JSX.Element {
  useSignalEffect(() => {
    const key = lookKey.value;
    const timer = key && setTimeout(() => loadCatalog(key), catalog.peek() ? SETTLE_MS : 0);
    return () => timer && clearTimeout(timer);
  });
  return (
    <aside class="side pickers" aria-label="Look">
      <div class="row">
        <Builds />
        <button
          type="button"
          disabled={!look.value}
          onClick={() => change({ kind: "randomise", seed: String(Math.random()) })}
        >
          Randomise
        </button>
      </div>
      {look.value?.isRig && (
        <RadioRow
          label="Camera"
          options={CAMERA_NAMES}
          value={look.value.camera}
          onChange={(camera) => change({ kind: "camera", camera })}
        />
      )}
      {look.value && <Proportions look={look.value} />}
      {look.value && <Moves look={look.value} />}
      {look.value && <Choices look={look.value} />}
    </aside>
  );
}

function Choices({ look: { ramps, eyes, parent, face } }: { look: Look }): JSX.Element {
  const { coats = [], coat, recolored = [] } = catalog.value ?? {};
  return (
    <>
      <div class="row heading">
        <h3 class="grow">Colours</h3>
        <NewColor taken={ramps.map(({ name }) => name)} />
      </div>
      <div class="swatches">
        {ramps.map((ramp) => (
          <Color key={ramp.name} swatch={ramp} changeTo={(hex) => ({ kind: "ramp", ramp: ramp.name, hex })} />
        ))}
        <Color
          swatch={{ name: "eyes", hex: eyes ?? "#000000" }}
          changeTo={(hex) => ({ kind: "eyes", hex })}
        />
      </div>
      {catalog.value && coats.length > 0 && (
        <>
          <h3>Coats</h3>
          <Thumbnails
            label="Coats"
            tiles={coats.map((name) => ({ name }))}
            draw={(names) => quick.run("coatThumbnails", names)}
            edition={generation.value}
            chosen={[parent ?? coat]}
            onChoose={(name) => change({ kind: "coat", coat: name })}
          />
          {recolored.length > 0 && (
            <p class="dim">The recipe's own {recolored.join(", ")} stays, whichever coat you pick.</p>
          )}
        </>
      )}
      {catalog.value && catalog.value.slots.length > 0 && <Sections catalog={catalog.value} face={face} />}
    </>
  );
}

/** The wardrobe and the face take turns, since the column has room for one grid. */
function Sections({ catalog, face }: { catalog: Catalog; face?: FaceLook }): JSX.Element {
  return (
    <>
      <div class="row sections">
        {face ? <RadioRow label="Section" options={SECTIONS} {...bound(section)} /> : <h3>Wardrobe</h3>}
        <SearchBox onSearch={() => (section.value = "Wardrobe")} />
      </div>
      {face && section.value === "Face" ? (
        <Face catalog={catalog} face={face} />
      ) : (
        <Wardrobe catalog={catalog} />
      )}
    </>
  );
}

async function changeBuild(template: string): Promise<void> {
  const countItems = (): number => recipe.peek().text.match(/\bitem\s*=(?!\s*"none")/g)?.length ?? 0;
  const before = countItems();
  await change({ kind: "template", template });
  if (countItems() < before) tell("What does not fit this body was taken off. Undo brings it back.");
}

function Builds(): JSX.Element {
  const builds = folder.value.builds.map((name) => ({ name, path: name }));
  // The user's own `cat` must not be taken for the bundled one.
  const own = folder.value.templates.map(({ name, path }) => ({
    name,
    path: folder.value.builds.includes(path) ? `./${path}` : path,
  }));
  const options = [...builds, ...own];
  const name = look.value?.template ?? "";
  const current =
    options.find(({ path }) => path === look.value?.reference) ??
    options.find((option) => option.name === name);
  return (
    <select
      class="grow"
      aria-label="Build"
      value={current?.path ?? ""}
      onChange={({ currentTarget }) => changeBuild(currentTarget.value)}
    >
      {!current && <option value="">{name || "Choose a build"}</option>}
      {options.map(({ path }) => (
        <option key={path}>{path}</option>
      ))}
    </select>
  );
}
