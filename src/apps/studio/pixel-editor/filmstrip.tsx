import type { JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import type { Image } from "../../../pixels/image.ts";
import { CroppedPicture } from "./reel.tsx";
import "./filmstrip.css";

export interface Still<Key> {
  readonly key: Key;
  readonly caption: string;
  readonly image: Image;
  /** Shown as a badge. */
  readonly mark?: "painted" | "key" | "unsaved" | "suggested" | "mirrored" | "borrowed" | "inherited";
}

interface Props<Key> {
  readonly label: string;
  readonly stills: readonly Still<Key>[];
  readonly value: Key;
  onChange(key: Key): void;
}

const THUMBNAIL = { width: 80, height: 72 };

/** A row of pictures of which one is chosen. */
export function Filmstrip<Key extends string | number>(props: Props<Key>): JSX.Element {
  const { label, stills, value, onChange } = props;
  const group = useId();
  const strip = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    strip.current?.querySelector(":checked")?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [value]);
  return (
    <div class="filmstrip" role="radiogroup" aria-label={label} ref={strip}>
      {stills.map(({ key, caption, image, mark }) => (
        <label key={key} title={caption}>
          <input
            type="radio"
            name={group}
            aria-label={mark ? `${caption}, ${mark}` : caption}
            checked={key === value}
            onChange={() => onChange(key)}
          />
          <CroppedPicture image={image} among={stills.map((still) => still.image)} room={THUMBNAIL} />
          <span class="clipped caption">{caption}</span>
          {mark && <span class={`mark ${mark}`}>{mark}</span>}
        </label>
      ))}
    </div>
  );
}
