import type { JSX } from "preact";
import type { FrameStrip } from "../../jobs/draw-frames.ts";
import { attempt } from "../../state/notices.ts";
import { removePainting } from "./removal.ts";
import { frames, revertFrame } from "./work.ts";

/** Paint that no frame of the character shows now, so that it can still be cleared. */
export function UnshownPaint({ view: { addresses, unused } }: { view: FrameStrip }): JSX.Element | null {
  const unsaved = frames.dirty.value.map(([address]) => address).filter((one) => !addresses.includes(one));
  const unshown = [
    ...unsaved.map((address) => ({
      name: address,
      reason: "unsaved, on a frame that the template does not have",
      remedy: "Revert",
      clear: () => revertFrame(address),
    })),
    ...unused.map(({ path, reason }) => ({
      name: path.replace(/.*\//, ""),
      reason,
      remedy: "Remove",
      clear: () => attempt(() => removePainting({ path })),
    })),
  ];
  if (unshown.length === 0) return null;
  return (
    <>
      <h3>Not shown</h3>
      <ul class="unshown" aria-label="Not shown">
        {unshown.map(({ name, reason, remedy, clear }) => (
          <li key={name} class="row">
            <p class="grow">
              {name}
              <small class="dim">{reason}</small>
            </p>
            <button type="button" aria-label={`${remedy} ${name}`} onClick={clear}>
              {remedy}
            </button>
          </li>
        ))}
      </ul>
    </>
  );
}
