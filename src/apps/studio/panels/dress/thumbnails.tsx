import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { ARROWS } from "../../ui/keys.ts";
import { Pixels } from "../../ui/pixels.tsx";
import { type DrawPictures, usePicturesInView } from "./pictures-in-view.ts";

interface Tile {
  readonly name: string;
  /** What it is called, where that is not its name. */
  readonly caption?: string;
  readonly about?: string;
  readonly note?: string;
}

interface Props {
  readonly label: string;
  readonly tiles: readonly Tile[];
  readonly chosen: readonly (string | undefined)[];
  readonly draw: DrawPictures;
  /** The pictures are drawn again when this changes. */
  readonly edition: unknown;
  onChoose(name: string): void;
}

/** A picture is enlarged as far as it fits in this width. */
const ROOM = 62;

export function Thumbnails({ label, tiles, chosen, draw, edition, onChoose }: Props): JSX.Element {
  const grid = useRef<HTMLFieldSetElement>(null);
  const pictures = usePicturesInView(
    grid,
    tiles.map(({ name }) => name),
    draw,
    edition,
  );
  const scaleOf = (width: number): number => Math.max(1, Math.floor(ROOM / width));
  // Tiles that are still to be drawn keep the room of a drawn one, so that nothing jumps under the pointer.
  const [first] = pictures.values();
  const style = first && { "--picture": `${first.height * scaleOf(first.width)}px` };
  return (
    <fieldset ref={grid} class="thumbnails" aria-label={label} style={style} onKeyDown={moveAmongTiles}>
      {tiles.map(({ name, caption = name, about, note }) => {
        const image = pictures.get(name);
        return (
          <button
            key={name}
            type="button"
            value={name}
            title={about}
            aria-pressed={chosen.includes(name)}
            onClick={() => onChoose(name)}
          >
            {image ? <Pixels image={image} scale={scaleOf(image.width)} /> : <i />}
            <span>{caption}</span>
            {note && <small aria-hidden="true">{note}</small>}
          </button>
        );
      })}
    </fieldset>
  );
}

function moveAmongTiles(event: KeyboardEvent): void {
  if (!Object.hasOwn(ARROWS, event.key) || event.altKey) return;
  event.preventDefault();
  const tiles = [...(event.currentTarget as HTMLElement).querySelectorAll("button")];
  const columns = tiles.filter(({ offsetTop }) => offsetTop === tiles[0].offsetTop).length;
  const { x, y } = ARROWS[event.key];
  tiles[
    Math.min(tiles.length - 1, tiles.indexOf(event.target as HTMLButtonElement) + x + y * columns)
  ]?.focus();
}
