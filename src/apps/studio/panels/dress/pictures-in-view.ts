import type { RefObject } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { collectingFrom } from "../../../../base/problem.ts";
import type { Image } from "../../../../pixels/image.ts";
import { latestOnly } from "../../ui/latest-only.ts";

export type DrawPictures = (names: readonly string[]) => Promise<readonly (Image | undefined)[]>;

/** They share the preview's worker, so a keystroke waits for at most this many. */
const AT_ONCE = 4;

/**
 * Pictures for a grid's buttons, by the buttons' values. Each is drawn once it is scrolled into view, and stays on
 * show until that of a newer edition is ready.
 */
export function usePicturesInView(
  grid: RefObject<HTMLElement | null>,
  names: readonly string[],
  draw: DrawPictures,
  edition: unknown,
): ReadonlyMap<string, Image> {
  const [pictures, setPictures] = useState<ReadonlyMap<string, Image>>(new Map());
  const latest = useRef({ draw, edition });
  latest.current = { draw, edition };

  const { inView, drawMissing } = useMemo(() => {
    const inView = new Set<string>();
    const editions = new Map<string, unknown>();
    const drawMissing = latestOnly<void>(async () => {
      const { draw, edition } = latest.current;
      const wanted = [...inView].filter((name) => editions.get(name) !== edition).slice(0, AT_ONCE);
      if (wanted.length === 0) return;
      // A recipe that cannot be read has its errors shown beside the text.
      const images = (await collectingFrom([], draw(wanted))) ?? [];
      for (const name of wanted) editions.set(name, edition);
      const drawn = images.flatMap((image, at) => (image ? [[wanted[at], image] as const] : []));
      setPictures((old) => new Map([...old, ...drawn]));
      drawMissing();
    });
    return { inView, drawMissing };
  }, []);

  useEffect(() => {
    const observer = new IntersectionObserver((entries) => {
      for (const { target, isIntersecting } of entries)
        inView[isIntersecting ? "add" : "delete"]((target as HTMLButtonElement).value);
      drawMissing();
    });
    for (const button of grid.current?.querySelectorAll("button") ?? []) observer.observe(button);
    return () => {
      observer.disconnect();
      inView.clear();
    };
  }, [names.join("\n"), edition]);
  return pictures;
}
