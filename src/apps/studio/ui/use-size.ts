import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Size } from "../../../pixels/geometry.ts";

/** The room inside an element, kept up to date. It keeps its last size while its panel is hidden. */
export function useSize(): [RefObject<HTMLDivElement | null>, Size] {
  const element = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState<Size>({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => {
      if (contentRect.width > 0) setSize({ width: contentRect.width, height: contentRect.height });
    });
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, []);
  return [element, size];
}

/** The largest whole enlargement at which a picture fits. */
export function scaleToFit(picture: Size, room: Size, most: number): number {
  const fitting = Math.min(most, room.width / picture.width, room.height / picture.height);
  return Math.max(1, Math.floor(fitting));
}
