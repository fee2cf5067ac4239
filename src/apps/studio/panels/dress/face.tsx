import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { type FeatureSlot, MARKS } from "../../../../recipe/slots.ts";
import type { FaceLook } from "../../jobs/describe-look.ts";
import type { Catalog } from "../../jobs/wardrobe.ts";
import { quick } from "../../run.ts";
import { useLatest } from "../../ui/use-latest.ts";
import { change } from "./changes.ts";
import { Color } from "./color.tsx";
import { SlotChips } from "./slot-chips.tsx";
import { Thumbnails } from "./thumbnails.tsx";

const SLOTS: readonly FeatureSlot[] = ["head", "eyes", "brows", "nose", "mouth", "ears", MARKS];
/** The tile that takes a key out of `[face]`. */
const INHERITED = { name: "", caption: "default", about: "As the head, the parent or the template has it" };

const wantedSlot = signal<FeatureSlot>("eyes");

/** The head and its features, which are the recipe's `[face]`. */
export function Face({ catalog, face }: { catalog: Catalog; face: FaceLook }): JSX.Element {
  const { file } = catalog;
  const slot = wantedSlot.value;
  const { result: offers, error } = useLatest(true, () => quick.run("featureOffers", file), [catalog]).value;
  const tiles = offers?.filter((offer) => offer.slot === slot);
  const worn = face.features[slot];
  const isMarks = slot === MARKS;
  const isInherited = !isMarks && !face.own.includes(slot);
  const choose = (name: string): Promise<unknown> => {
    if (isMarks) return change({ kind: "toggle mark", mark: name });
    return change({ kind: "feature", slot, name: name === INHERITED.name ? undefined : name });
  };
  return (
    <>
      <SlotChips
        label="Feature"
        slots={SLOTS}
        chosen={slot}
        isFilled={(one) => face.features[one].length > 0}
        onChoose={(one) => (wantedSlot.value = one)}
      />
      {error && <p class="dim">{error}</p>}
      {tiles && (
        <Thumbnails
          key={slot}
          label="Features"
          tiles={isMarks ? tiles : [{ ...INHERITED, note: isInherited ? worn.at(0) : undefined }, ...tiles]}
          chosen={isInherited ? [INHERITED.name] : worn}
          draw={(names) => quick.run("featureThumbnails", { file, slot, names })}
          edition={catalog}
          onChoose={choose}
        />
      )}
      {face.colors.length > 0 && (
        <fieldset class="swatches worn" aria-label="The features' colours">
          {face.colors.map(({ name, hex, ramp }) => (
            <Color
              key={name}
              swatch={{ name, hex, ramp }}
              changeTo={(to) =>
                ramp ? { kind: "ramp", ramp, hex: to } : { kind: "face color", name, hex: to }
              }
            />
          ))}
        </fieldset>
      )}
    </>
  );
}
