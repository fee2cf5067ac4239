import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { remembered } from "../../../base/remembered.ts";
import { type Box, ONE_PIXEL, type Size, unionOf } from "../../../pixels/geometry.ts";
import { cropImage, type Image, opaqueBounds } from "../../../pixels/image.ts";
import { type Tab, tab } from "../state/tabs.ts";
import { Pixels } from "../ui/pixels.tsx";
import "./reel.css";

export interface TimedImage {
  readonly image: Image;
  readonly ms: number;
}

const MOST_SCALE = 6;
const bounds = new WeakMap<Image, Box | null>();

/** The box round all that some pictures of one size show. */
export function drawnBox(images: readonly Image[]): Box {
  const boxes = images.flatMap((image) => remembered(bounds, image, () => opaqueBounds(image) ?? null) ?? []);
  return boxes.reduce(unionOf, boxes[0] ?? ONE_PIXEL);
}

interface PictureProps {
  readonly image: Image;
  /** Pictures of its size, itself included, that are all cropped and enlarged alike. */
  readonly among: readonly Image[];
  readonly room: Size;
  readonly label?: string;
}

/** A picture without its empty margins, as large as whole pixels allow. */
export function CroppedPicture({ image, among, room, label }: PictureProps): JSX.Element {
  const box = drawnBox(among);
  const cropped = useMemo(() => cropImage(image, box), [image, box.x, box.y, box.width, box.height]);
  const fitting = Math.min(room.width / box.width, room.height / box.height, MOST_SCALE);
  return (
    <div class="figure" style={{ width: `${room.width}px`, height: `${room.height}px` }}>
      <Pixels image={cropped} scale={Math.floor(fitting) || fitting} label={label} />
    </div>
  );
}

interface ReelProps extends Omit<PictureProps, "image" | "among"> {
  readonly frames: readonly TimedImage[];
  readonly among?: readonly Image[];
  /** It plays while this is on show. */
  readonly panel: Tab;
}

/** Frames, played round and round. */
export function Reel({ frames, among, panel, ...rest }: ReelProps): JSX.Element {
  const isPlaying = tab.value === panel;
  const ticks = useSignal(0);
  const { image, ms } = frames[ticks.value % frames.length];
  useEffect(() => {
    if (!isPlaying || frames.length < 2) return undefined;
    const timer = setTimeout(() => ticks.value++, ms);
    return () => clearTimeout(timer);
  }, [ticks.value, isPlaying, frames.length]);
  return <CroppedPicture image={image} among={among ?? frames.map((frame) => frame.image)} {...rest} />;
}
