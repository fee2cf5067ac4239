import { computed, signal, useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { InputError } from "../../../../base/problem.ts";
import { BODY_SIDES, HELD, PAIRED_SLOTS, type Slot } from "../../../../recipe/slots.ts";
import { CAMERA_NAMES } from "../../../../template/camera.ts";
import type { Look, WornLook } from "../../jobs/describe-look.ts";
import type { Rail } from "../../jobs/wardrobe.ts";
import { quick } from "../../run.ts";
import { folder, generation } from "../../state/folder.ts";
import { tell } from "../../state/notices.ts";
import { recipe } from "../../state/recipe.ts";
import { bound } from "../../ui/bound.ts";
import { latestOnly } from "../../ui/latest-only.ts";
import { RadioRow } from "../../ui/radio-row.tsx";
import { change } from "./changes.ts";
import { Color } from "./color.tsx";
import { Moves } from "./moves.tsx";
import { NewColor } from "./new-color.tsx";
import { look, shown } from "./state.ts";
import { Thumbnails } from "./thumbnails.tsx";

/** Thumbnails wait for a pause in the typing, so that they never hold up the preview. */
const SETTLE_MS = 250;

const wantedSlot = signal<Slot>("hair");
/** An item's usual side is the one that it was drawn for. */
const SIDES = ["usual", ...BODY_SIDES] as const;
const side = signal<(typeof SIDES)[number]>("usual");
/** Whether held things are chosen for the animation on show alone. */
const isForOneAnimation = signal(false);
const rail = signal<Rail | undefined>(undefined);
/** Until the wanted slot's items have come, those on show are another's. */
const answeredSlot = signal<Slot | undefined>(undefined);
/** Two coats may differ only in their rules, which the look leaves out. */
const coatText = computed(() => (rail.value?.coats.length ? recipe.value.text : ""));
const lookKey = computed(() => look.value && JSON.stringify([generation.value, look.value, coatText.value]));

const loadRail = latestOnly(async (slot: Slot) => {
  try {
    rail.value = await quick.run("rail", { file: recipe.peek(), slot });
    answeredSlot.value = slot;
  } catch (error) {
    wantedSlot.value = answeredSlot.peek() ?? slot;
    // A recipe that cannot be read has its errors shown beside the text.
    if (!(error instanceof InputError)) throw error;
  }
});

/** The build, the camera, the moves, the colours and the wardrobe. Each change is an edit to the text. */
export function Pickers(): JSX.Element {
  useSignalEffect(() => {
    const slot = wantedSlot.value;
    const timer =
      lookKey.value && setTimeout(() => loadRail(slot), answeredSlot.peek() === slot ? SETTLE_MS : 0);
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
      {look.value && <Moves look={look.value} />}
      {look.value && <Choices look={look.value} />}
    </aside>
  );
}

function Choices({ look: { ramps, eyes, parent } }: { look: Look }): JSX.Element {
  const { coats = [], coat, recolored = [] } = rail.value ?? {};
  return (
    <>
      <h3>Colours</h3>
      <div class="swatches">
        {ramps.map((ramp) => (
          <Color key={ramp.name} swatch={ramp} changeTo={(hex) => ({ kind: "ramp", ramp: ramp.name, hex })} />
        ))}
        <Color
          swatch={{ name: "eyes", hex: eyes ?? "#000000" }}
          changeTo={(hex) => ({ kind: "eyes", hex })}
        />
      </div>
      <NewColor taken={ramps.map(({ name }) => name)} />
      {coats.length > 0 && (
        <>
          <h3>Coats</h3>
          <Thumbnails
            label="Coats"
            thumbnails={coats}
            chosen={[parent ?? coat]}
            onChoose={(name) => change({ kind: "coat", coat: name })}
          />
          {recolored.length > 0 && (
            <p class="dim">The recipe's own {recolored.join(", ")} stays, whichever coat you pick.</p>
          )}
        </>
      )}
      {rail.value?.slot && <Wardrobe rail={rail.value} slot={rail.value.slot} />}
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

function Wardrobe({ rail: { slots, thumbnails }, slot }: { rail: Rail; slot: Slot }): JSX.Element {
  const wear = look.value?.wear ?? [];
  const isPaired = PAIRED_SLOTS.includes(slot);
  const isWaiting = answeredSlot.value !== wantedSlot.value;
  const chosenSide = isPaired && side.value !== "usual" ? side.value : undefined;
  const playing = slot === HELD ? shown.value?.film.animation : undefined;
  const animation = isForOneAnimation.value ? playing : undefined;
  const worn = wear
    .filter(({ anims }) => (animation === undefined ? !anims : anims?.includes(animation)))
    .filter((other) => other.slot === slot && other.side === (chosenSide ?? other.side));
  const toggle = (item: string): Promise<unknown> => {
    const same = worn.find((other) => other.item === item);
    if (!same) return change({ kind: "put on", item, side: chosenSide, animation });
    if (animation === undefined) return change({ kind: "take off", slot, side: same.side });
    return change({ kind: "let go", side: same.side, animation });
  };
  return (
    <>
      <h3>Wardrobe</h3>
      <div class="slots" role="radiogroup" aria-label="Slot">
        {slots.toReversed().map((name) => (
          <label
            key={name}
            class={wear.some((other) => other.slot === name && !other.isDefault) ? "filled" : undefined}
          >
            <input
              type="radio"
              name="slot"
              checked={name === (isWaiting ? wantedSlot.value : slot)}
              onChange={() => (wantedSlot.value = name)}
            />
            {name.replace("_", " ")}
          </label>
        ))}
      </div>
      {isPaired && <RadioRow label="Side" options={SIDES} {...bound(side)} />}
      {playing !== undefined && <When playing={playing} />}
      <Thumbnails
        label="Items"
        thumbnails={thumbnails}
        chosen={worn.map(({ item }) => item)}
        isWaiting={isWaiting}
        onChoose={toggle}
      />
      {worn.map((one) => (
        <WornColors key={one.side} worn={one} isNamed={isPaired} />
      ))}
      {worn.length === 0 && <p class="dim hint">Click to wear, and again to take off.</p>}
    </>
  );
}

function When({ playing }: { playing: string }): JSX.Element {
  const options = ["always", `in ${playing}`];
  const isEmpty = look.value?.freeHands.includes(playing) ?? false;
  return (
    <div class="row when">
      <RadioRow
        label="When"
        options={options}
        value={options[Number(isForOneAnimation.value)]}
        onChange={(option) => (isForOneAnimation.value = option !== options[0])}
      />
      {isForOneAnimation.value && (
        <button
          type="button"
          aria-pressed={isEmpty}
          onClick={() => change({ kind: isEmpty ? "usual hands" : "empty hands", animation: playing })}
        >
          Nothing
        </button>
      )}
    </div>
  );
}

function WornColors({ worn, isNamed }: { worn: WornLook; isNamed: boolean }): JSX.Element {
  const { item, slot, side, anims, isDefault, colors } = worn;
  return (
    <fieldset class="swatches worn" aria-label="The item's colours">
      {isNamed && (
        <span class="dim">
          {item}, {side}
          {isDefault && ". It comes with the move."}
        </span>
      )}
      {colors.map(({ name, hex, ramp }) => (
        <Color
          key={name}
          swatch={{ name, hex, ramp }}
          changeTo={(to) =>
            ramp ? { kind: "ramp", ramp, hex: to } : { kind: "recolor", slot, side, anims, name, hex: to }
          }
        />
      ))}
    </fieldset>
  );
}
