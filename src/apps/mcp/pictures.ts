import type { ContentBlock } from "@modelcontextprotocol/server";
import { encodePng } from "../../codecs/png.ts";
import { contactSheet } from "../../pixels/contact-sheet.ts";
import type { Box } from "../../pixels/geometry.ts";
import type { Image } from "../../pixels/image.ts";
import { cropImage } from "../../pixels/image.ts";
import type { Host } from "../../project/host/host.ts";

const MOST_ON_A_PAGE = 8;
/** A picture is enlarged until its longer side is about this, since a model cannot see single pixels. */
const LEGIBLE_SIDE = 400;
/** Models' APIs refuse pictures past these, the side once a conversation has many. */
const LARGEST = { side: 2000, bytes: 3_500_000 };

/** Shrinking would lose pixels, so a large picture is sent in pieces. */
interface Piece {
  readonly path: string;
  readonly image: Image;
  readonly box: Box;
}

/** @param page counted from 1. */
export async function pictureBlocks(
  host: Host,
  paths: readonly string[],
  page: number,
): Promise<ContentBlock[]> {
  const end = page * MOST_ON_A_PAGE;
  const pieces: Piece[] = [];
  for (const path of paths.slice(0, end)) pieces.push(...piecesOf(path, await host.readImage(path)));
  const blocks = pieces.slice(end - MOST_ON_A_PAGE, end).flatMap((piece) => blocksOf(host, piece));
  const others = new Set([...pieces.slice(end).map(({ path }) => path), ...paths.slice(end)]);
  const hint = paths.length === 1 ? `, on page ${page + 1}` : "";
  return others.size > 0
    ? [...blocks, { type: "text", text: `To see with \`read\`${hint}: ${[...others].join(", ")}` }]
    : blocks;
}

function piecesOf(path: string, image: Image): Piece[] {
  const spans = (length: number): [start: number, length: number][] => {
    const step = Math.ceil(length / Math.ceil(length / LARGEST.side));
    return Array.from({ length: Math.ceil(length / step) }, (_, at) => [
      at * step,
      Math.min(step, length - at * step),
    ]);
  };
  return spans(image.height).flatMap(([y, height]) =>
    spans(image.width).map(([x, width]) => ({ path, image, box: { x, y, width, height } })),
  );
}

function blocksOf(host: Host, { path, image, box }: Piece): ContentBlock[] {
  const { width, height } = image;
  const scale = Math.floor(LEGIBLE_SIDE / Math.max(width, height));
  const shown = scale > 1 ? contactSheet([{ images: [image] }], { scale, crop: box }) : cropImage(image, box);
  const png = encodePng(shown, host.zlib);
  if (png.length > LARGEST.bytes)
    return [{ type: "text", text: `${path} is ${width}×${height}, too large to send; ask for less at once` }];
  const picture = {
    type: "image",
    mimeType: "image/png",
    data: Buffer.from(png).toString("base64"),
  } as const;
  const isWhole = box.width === width && box.height === height;
  return isWhole
    ? [picture]
    : [
        { type: "text", text: `${path} is ${width}×${height}; this piece starts at ${box.x},${box.y}` },
        picture,
      ];
}
