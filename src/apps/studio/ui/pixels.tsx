import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Image } from "../../../pixels/image.ts";

function imageDataOf({ width, height, pixels }: Image): ImageData {
  const bytes = new Uint8ClampedArray(pixels.buffer as ArrayBuffer, pixels.byteOffset, pixels.byteLength);
  return new ImageData(bytes, width, height);
}

interface Props {
  readonly image: Image;
  /** Screen pixels to one of its own. Absent, the style sheet sizes it. */
  readonly scale?: number;
  /** What it shows, for those who cannot see it. Absent, it is decoration. */
  readonly label?: string;
}

/** A picture, enlarged with hard edges. */
export function Pixels({ image, scale, label }: Props): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => canvas.current?.getContext("2d")?.putImageData(imageDataOf(image), 0, 0), [image]);
  const { width, height } = image;
  const style = scale ? { width: `${width * scale}px`, height: `${height * scale}px` } : undefined;
  return (
    <canvas
      ref={canvas}
      class="pixels"
      width={width}
      height={height}
      style={style}
      role="img"
      aria-label={label}
      aria-hidden={label === undefined}
    />
  );
}
