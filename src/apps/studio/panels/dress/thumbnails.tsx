import type { JSX } from "preact";
import type { Thumbnail } from "../../jobs/wardrobe.ts";
import { Pixels } from "../../ui/pixels.tsx";

interface Props {
  readonly label: string;
  readonly thumbnails: readonly Thumbnail[];
  readonly chosen: readonly (string | undefined)[];
  readonly isWaiting?: boolean;
  onChoose(name: string): void;
}

export function Thumbnails({ label, thumbnails, chosen, isWaiting, onChoose }: Props): JSX.Element {
  return (
    <fieldset class="thumbnails" aria-label={label} disabled={isWaiting}>
      {thumbnails.map(({ item, about, image }) => (
        <button
          key={item}
          type="button"
          title={about}
          aria-pressed={chosen.includes(item)}
          onClick={() => onChoose(item)}
        >
          <Pixels image={image} scale={2} />
          <span>{item}</span>
        </button>
      ))}
    </fieldset>
  );
}
