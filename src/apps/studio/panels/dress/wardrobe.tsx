import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { BODY_SIDES, HELD, PAIRED_SLOTS, type Slot } from "../../../../recipe/slots.ts";
import type { WornLook } from "../../jobs/describe-look.ts";
import type { Catalog } from "../../jobs/wardrobe.ts";
import { quick } from "../../run.ts";
import { bound } from "../../ui/bound.ts";
import { RadioRow } from "../../ui/radio-row.tsx";
import { change } from "./changes.ts";
import { Color } from "./color.tsx";
import { searchItems } from "./search.ts";
import { query } from "./search-box.tsx";
import { SlotChips } from "./slot-chips.tsx";
import { look, shown } from "./state.ts";
import { Thumbnails } from "./thumbnails.tsx";

const wantedSlot = signal<Slot>("hair");
/** An item's usual side is the one that it was drawn for. */
const SIDES = ["usual", ...BODY_SIDES] as const;
const side = signal<(typeof SIDES)[number]>("usual");
/** Whether held things are chosen for the animation on show alone. */
const isForOneAnimation = signal(false);

/** The items of one slot, or of any that a search has found. */
export function Wardrobe({ catalog }: { catalog: Catalog }): JSX.Element {
  const { file, slots, items } = catalog;
  const wear = look.value?.wear ?? [];
  const isSearch = query.value.trim() !== "";
  const slot = isSearch ? undefined : (slots.find((one) => one === wantedSlot.value) ?? slots[0]);
  const offered = isSearch ? searchItems(items, query.value) : items.filter((item) => item.slot === slot);
  const isPaired = slot !== undefined && PAIRED_SLOTS.includes(slot);
  const chosenSide = isPaired && side.value !== "usual" ? side.value : undefined;
  const playing = slot === HELD ? shown.value?.film.animation : undefined;
  const animation = isForOneAnimation.value ? playing : undefined;
  const worn = wear
    .filter(({ anims }) => (animation === undefined ? !anims : anims?.includes(animation)))
    .filter((other) => (isSearch ? offered.some(({ name }) => name === other.item) : other.slot === slot))
    .filter((other) => other.side === (chosenSide ?? other.side));
  const toggle = (item: string): Promise<unknown> => {
    const same = worn.find((other) => other.item === item);
    if (!same) return change({ kind: "put on", item, side: chosenSide, animation });
    if (animation === undefined) return change({ kind: "take off", item, slot: same.slot, side: same.side });
    return change({ kind: "let go", side: same.side, animation });
  };
  return (
    <>
      {isSearch ? (
        <p class="dim found" aria-live="polite">
          {offered.length === 0
            ? "No item matches."
            : `${offered.length} of ${items.length} items. Enter picks the first.`}
        </p>
      ) : (
        <SlotChips
          label="Slot"
          slots={slots.toReversed()}
          chosen={slot}
          isFilled={(one) => wear.some((other) => other.slot === one && !other.isDefault)}
          onChoose={(one) => (wantedSlot.value = one)}
        />
      )}
      {isPaired && <RadioRow label="Side" options={SIDES} {...bound(side)} />}
      {playing !== undefined && <When playing={playing} />}
      <Thumbnails
        label="Items"
        tiles={offered.map((item) => ({ ...item, note: isSearch ? item.slot.replace("_", " ") : undefined }))}
        chosen={worn.map(({ item }) => item)}
        draw={(names) => quick.run("itemThumbnails", { file, names })}
        edition={catalog}
        onChoose={toggle}
      />
      {worn.map((one) => (
        <WornColors
          key={`${one.item} ${one.side}`}
          worn={one}
          isNamed={isPaired || isSearch || worn.length > 1}
        />
      ))}
      {worn.length === 0 && offered.length > 0 && (
        <p class="dim hint">Click to wear, and again to take off.</p>
      )}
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
          {PAIRED_SLOTS.includes(slot) ? `${item}, ${side}` : item}
          {isDefault && ". It comes with the move."}
        </span>
      )}
      {colors.map(({ name, hex, ramp }) => (
        <Color
          key={name}
          swatch={{ name, hex, ramp }}
          changeTo={(to) =>
            ramp
              ? { kind: "ramp", ramp, hex: to }
              : { kind: "recolor", item, slot, side, anims, name, hex: to }
          }
        />
      ))}
    </fieldset>
  );
}
