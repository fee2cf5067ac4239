// Our own figures, written out as artists and their tools would hand them over.
import { range } from "../../src/base/lists.ts";
import { Random } from "../../src/base/random.ts";
import { encodeApng } from "../../src/codecs/apng.ts";
import { encodeGif } from "../../src/codecs/gif.ts";
import { loadRigTemplate } from "../../src/hosts/node/index.ts";
import { nodeZlib } from "../../src/hosts/node/zlib.ts";
import { hexToRgba } from "../../src/pixels/color.ts";
import { sharedBounds } from "../../src/pixels/contact-sheet.ts";
import { type Box, ORIGIN } from "../../src/pixels/geometry.ts";
import {
  createImage,
  cropImage,
  drawImage,
  fillBox,
  type Image,
  opaqueBounds,
} from "../../src/pixels/image.ts";
import { FACINGS, type Facing } from "../../src/template/facing.ts";
import { bareImage } from "../../src/template/picture.ts";
import { png } from "./figures.ts";

export interface TrueStrip {
  readonly name: string;
  readonly facing: Facing;
  readonly frames: readonly Image[];
}

export interface WrittenWay {
  readonly about: string;
  readonly files: Record<string, string | Uint8Array>;
  readonly sources: readonly string[];
  readonly strips: readonly TrueStrip[];
}

const BUILDS = ["mannequin", "mannequin-slim", "mannequin-heavy", "mannequin-child", "mannequin-small"];
const FACING_SETS: readonly (readonly Facing[])[] = [
  ["down", "side_l", "side", "up"],
  ["down", "side_l", "side", "up"],
  ["down", "side", "up"],
  FACINGS.slice(0, 5),
  FACINGS,
  ["side"],
];
const MOVES = [
  ["walk"],
  ["idle", "walk"],
  ["idle", "walk"],
  ["idle", "walk", "run"],
  ["idle", "walk", "slash"],
];
const WORDS: Record<Facing, string> = {
  down: "south",
  down_side: "SE",
  side: "right",
  up_side: "up_right",
  up: "back",
  up_side_l: "NW",
  side_l: "left",
  down_side_l: "down_left",
};
const CONTAINERS = [
  "rows",
  "rows",
  "columns",
  "columns",
  "abreast",
  "sheets",
  "frames",
  "gif",
  "apng",
  "atlas",
] as const;

export function writtenWay(seed: number): WrittenWay {
  const random = new Random(seed * 7919);
  const pick = <T>(options: readonly T[]): T => options[random.below(options.length)];
  random.next();
  const build = pick(BUILDS);
  const usual = pick(FACING_SETS);
  const facings = random.chance(0.5)
    ? usual
    : usual
        .map((facing) => ({ facing, at: random.next() }))
        .sort((a, b) => a.at - b.at)
        .map(({ facing }) => facing);
  const moves = pick(MOVES);
  const container = CONTAINERS[seed % CONTAINERS.length];
  const scale = pick([1, 1, 1, 2, 3, 4]);
  const [margin, spacing] = [pick([0, 0, 1, 2, 3, 5, 8]), pick([0, 0, 1, 2, 4])].map((size) =>
    random.chance(0.7) ? size * scale : size,
  );
  const key = pick(["", "", "#ff00ff", "#00ff00", "#008080", "#7f92ff"]);
  const line = spacing + margin > 0 && random.chance(0.5) ? pick(["#008080", "#000000", "#404040"]) : key;
  const skin = pick([0, 0x00_20_10_00, 0x00_50_38_10]);

  const template = loadRigTemplate(build);
  const whole = moves.flatMap((name) =>
    facings.map((facing) => {
      const strip = template.animations
        .find((each) => each.name === name)
        ?.strips.find(({ direction }) => direction === facing);
      return {
        name,
        facing,
        frames: (strip?.steps ?? []).map(({ frame }) => tinted(bareImage(frame), skin)),
      };
    }),
  );
  const bounds = sharedBounds(whole.flatMap(({ frames }) => frames));
  const room = pick([0, 1, 2, 6]);
  const cell: Box = random.chance(0.3)
    ? { x: 0, y: 0, width: template.width, height: template.height }
    : {
        x: bounds.x - room,
        y: bounds.y - room,
        width: bounds.width + 2 * room,
        height: bounds.height + room + (room && 1),
      };
  const strips = whole.map((strip) => ({
    ...strip,
    frames: strip.frames.map((frame) => cropImage(frame, cell)),
  }));

  const [width, height] = [cell.width * scale, cell.height * scale];
  const shown = (frame: Image, ground = key): Image => {
    const image = createImage(width, height, ground ? hexToRgba(ground) : 0);
    drawImage(image, frame, ORIGIN, scale);
    return image;
  };
  const sheetOf = (lines: readonly (readonly Image[])[], runsDown = false): Uint8Array => {
    const counts = [Math.max(...lines.map(({ length }) => length)), lines.length];
    const [columns, rows] = runsDown ? counts.toReversed() : counts;
    const sheet = createImage(
      2 * margin + columns * (width + spacing) - spacing,
      2 * margin + rows * (height + spacing) - spacing,
      line ? hexToRgba(line) : 0,
    );
    for (const [y, x] of range(0, rows - 1).flatMap((y) => range(0, columns - 1).map((x) => [y, x]))) {
      const box = { x: margin + x * (width + spacing), y: margin + y * (height + spacing), width, height };
      fillBox(sheet, box, 0);
      drawImage(sheet, shown((runsDown ? lines[x][y] : lines[y][x]) ?? createImage(1, 1)), box);
    }
    return png(sheet);
  };
  const of = (name: string): TrueStrip[] => strips.filter((strip) => strip.name === name);
  const played = (frames: readonly Image[]) => frames.map((frame) => ({ image: shown(frame), ms: 120 }));
  const files: WrittenWay["files"] = Object.fromEntries(
    {
      rows: () => [["body.png", sheetOf(strips.map(({ frames }) => frames))]],
      columns: () => [
        [
          "body.png",
          sheetOf(
            strips.map(({ frames }) => frames),
            facings.length > 1,
          ),
        ],
      ],
      abreast: () => [["body.png", sheetOf(moves.map((name) => of(name).flatMap(({ frames }) => frames)))]],
      sheets: () => moves.map((name) => [`hero_${name}.png`, sheetOf(of(name).map(({ frames }) => frames))]),
      frames: () =>
        strips.flatMap(({ name, facing, frames }) =>
          frames.map((frame, at) => [`art/${name}/${WORDS[facing]}_${at + 8}.png`, png(shown(frame))]),
        ),
      gif: () =>
        moves.map((name) => [`${name}.gif`, encodeGif(played(of(name).flatMap(({ frames }) => frames)))]),
      apng: () =>
        strips.map(({ name, facing, frames }) => [
          `Hero ${name} ${WORDS[facing]}.png`,
          encodeApng(played(frames), true, nodeZlib),
        ]),
      atlas: () =>
        atlasOf(
          strips.flatMap(({ name, facing, frames }) =>
            frames.map((frame, at) => [`${name}-${WORDS[facing]}-${at}.png`, shown(frame, "")] as const),
          ),
          random,
        ),
    }[container](),
  );
  const sources =
    container === "frames" ? ["art"] : container === "atlas" ? ["packed.json"] : Object.keys(files);
  const about = `${build} ${moves} [${facings}] as ${container}, cell ${cell.width}×${cell.height} ×${scale}, margin ${margin}, spacing ${spacing}, on "${key}" in "${line}"`;
  return { about, files, sources, strips };
}

function tinted(image: Image, darkening: number): Image {
  return {
    ...image,
    pixels: image.pixels.map((color) => (((color >> 16) & 255) > 0x60 ? color - darkening : color)),
  };
}

/** Trimmed, and some turned a quarter clockwise, as TexturePacker does. */
export function atlasOf(
  frames: readonly (readonly [string, Image])[],
  random: Random,
): [string, string | Uint8Array][] {
  const side = Math.max(frames[0][1].width, frames[0][1].height);
  const picture = createImage(side * 8, side * Math.ceil(frames.length / 8));
  const entries = frames.map(([filename, image], at) => {
    const trim = opaqueBounds(image) as Box;
    const { width: w, height: h, pixels } = cropImage(image, trim);
    const rotated = random.chance(0.5);
    const [x, y] = [(at % 8) * side, (at >> 3) * side];
    for (const [index, color] of pixels.entries()) {
      const [across, down] = [index % w, Math.floor(index / w)];
      picture.pixels[
        rotated ? (y + across) * picture.width + x + h - 1 - down : (y + down) * picture.width + x + across
      ] = color;
    }
    const sourceSize = { w: image.width, h: image.height };
    return {
      filename,
      frame: { x, y, w, h },
      rotated,
      trimmed: true,
      spriteSourceSize: { x: trim.x, y: trim.y, w, h },
      sourceSize,
    };
  });
  const written = random.chance(0.5)
    ? entries
    : Object.fromEntries(entries.map(({ filename, ...entry }) => [filename, entry]));
  return [
    ["packed.png", png(picture)],
    ["packed.json", JSON.stringify({ frames: written, meta: { image: "packed.png" } })],
  ];
}
