import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { type Box, boundsOf, type Size, unionOf } from "../../../pixels/geometry.ts";
import { cropImage, type Image } from "../../../pixels/image.ts";
import { Pixels } from "../ui/pixels.tsx";
import "./reel.css";

export interface TimedImage {
  readonly image: Image;
  readonly ms: number;
}

const MOST_SCALE = 6;
const bounds = new WeakMap<Image, Box | undefined>();

/** The box round all that some pictures of one size show. */
function drawnBox(images: readonly Image[]): Box {
  const boxes = images.flatMap((image) => {
    if (!bounds.has(image))
      bounds.set(
        image,
        boundsOf(image, (index) => image.pixels[index] !== 0),
      );
    return bounds.get(image) ?? [];
  });
  return boxes.reduce(unionOf, boxes[0] ?? { x: 0, y: 0, width: 1, height: 1 });
}

/** That box, with room to draw round it. */
export function roomAround(images: readonly Image[], margin: number): Box {
  const { x, y, width, height } = drawnBox(images);
  return { x: x - margin, y: y - margin, width: width + 2 * margin, height: height + 2 * margin };
}

interface FigureProps {
  readonly image: Image;
  /** Pictures of its size, itself included, that are all cropped and enlarged alike. */
  readonly among: readonly Image[];
  readonly room: Size;
  readonly label?: string;
}

/** A picture without its empty margins, as large as whole pixels allow. */
export function Figure({ image, among, room, label }: FigureProps): JSX.Element {
  const box = drawnBox(among);
  const cropped = useMemo(() => cropImage(image, box), [image, box.x, box.y, box.width, box.height]);
  const fitting = Math.min(room.width / box.width, room.height / box.height, MOST_SCALE);
  return (
    <div class="figure" style={{ width: `${room.width}px`, height: `${room.height}px` }}>
      <Pixels image={cropped} scale={Math.floor(fitting) || fitting} label={label} />
    </div>
  );
}

interface ReelProps extends Omit<FigureProps, "image" | "among"> {
  readonly frames: readonly TimedImage[];
  readonly among?: readonly Image[];
  readonly isPlaying: boolean;
}

/** Frames, played round and round. */
export function Reel({ frames, among, isPlaying, ...rest }: ReelProps): JSX.Element {
  const ticks = useSignal(0);
  const { image, ms } = frames[ticks.value % frames.length];
  useEffect(() => {
    if (!isPlaying || frames.length < 2) return undefined;
    const timer = setTimeout(() => ticks.value++, ms);
    return () => clearTimeout(timer);
  }, [ticks.value, isPlaying, frames.length]);
  return <Figure image={image} among={among ?? frames.map((frame) => frame.image)} {...rest} />;
}
