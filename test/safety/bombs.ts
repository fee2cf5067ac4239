import { crc32, deflateSync } from "node:zlib";
import sharp from "sharp";
import { encodePng } from "../../src/codecs/png.ts";
import { textChunk } from "../../src/codecs/png-text.ts";
import { nodeZlib } from "../../src/hosts/node/zlib.ts";
import { createImage } from "../../src/pixels/image.ts";
import { asepriteFile, cel, dwords, layer, linkedCel } from "../support/aseprite.ts";

type Files = Record<string, string | Uint8Array>;

/** Files to lay over the stored samples, a command line run among them, and what it must say. */
export type Bomb = readonly [name: string, files: () => Files | Promise<Files>, args: string, says: RegExp];

const times = (count: number, text: (index: number) => string): string =>
  Array.from({ length: count }, (_, index) => text(index)).join("");
const rules = (count: number, key = "rules", more = ""): string =>
  `[[${key}]]\ntype = "all"\npart = "figure"\ncolor = "#fff"\n${more}`.repeat(count);
const ON_THE_FIGURE = 'template = "figure"\n';
const recipe = (text: () => string) => (): Files => ({ "r.toml": ON_THE_FIGURE + text() });
const chain = (count: number, text: string): Files =>
  Object.fromEntries(
    Array.from({ length: count + 1 }, (_, level) => [
      `r${level || ""}.toml`,
      level < count ? `extends = "r${level + 1}.toml"\n${text}` : ON_THE_FIGURE,
    ]),
  );

function hugePng(): Uint8Array {
  const bytes = Buffer.from(encodePng(createImage(1, 1), nodeZlib));
  bytes.writeUInt32BE(30_000, 16);
  bytes.writeUInt32BE(30_000, 20);
  bytes.writeUInt32BE(crc32(bytes.subarray(12, 29)), 29);
  return bytes;
}

const dot = (): ReturnType<typeof sharp> =>
  sharp({ create: { width: 8, height: 8, channels: 3, background: "red" } });

async function hugeJpeg(): Promise<Uint8Array> {
  const bytes = await dot().jpeg().toBuffer();
  bytes.writeUInt32BE(30_000 * 0x1_0001, bytes.indexOf(Buffer.of(0xff, 0xc0)) + 5);
  return bytes;
}

async function hugeWebp(): Promise<Uint8Array> {
  const bytes = await dot().webp({ lossless: true }).toBuffer();
  bytes.writeUInt32LE(16_000 | (16_000 << 14), 21);
  return bytes;
}

/** Each cel is within the limit, and only the last takes their sum past it. */
function manyLargeCels(): Uint8Array {
  const large = cel(new Uint8Array(1024 * 1024 * 4), { width: 1024, height: 1024 });
  return asepriteFile([[layer()], ...Array(129).fill([large])]);
}

function manyLinkedCels(): Uint8Array {
  const size = { width: 512, height: 512 };
  const layers = [...Array(40).keys()];
  const drawn = cel(new Uint8Array(512 * 512 * 4), size);
  const first = layers.flatMap((index) => [layer(), Buffer.from(drawn).fill(index, 6, 7)]);
  return asepriteFile(
    [first, ...Array(200).fill(layers.map((index) => linkedCel(0, { layer: index })))],
    size,
  );
}

function nestedGroups(): Uint8Array {
  const groups = [...Array(8).keys()].map((level) => layer({ type: "group", level }));
  return asepriteFile([groups], { width: 8000, height: 8000, flags: 3 });
}

function sheetCarrying(text: string): Uint8Array {
  return encodePng(createImage(1, 1), nodeZlib, [
    textChunk("spriteskin", text, { ...nodeZlib, deflate: deflateSync }),
  ]);
}

const carried = (text: string): string =>
  JSON.stringify({
    recipe: text,
    template: { name: "mannequin", isBundled: true },
    items: [],
    poses: [],
    paintings: [],
  });
const strip = (frames: number): string =>
  `[[animations]]\nname = "a${frames}"\nfacings.down = { frames = [${"0,".repeat(frames)}], ms = 9 }\n`;
const longName = (index: number): string =>
  `${(Math.imul(index, 0x9e3779b1) >>> 0).toString(2)}`.padStart(32, "0").repeat(2).replaceAll("0", "a");

const BUILD = "build r.toml --out out";
const FRAMES = "frames a.aseprite --out out";
const PIXELS = /past the limit of 64 megapixels/;
const PIECES = /limit of 100000 keys, values and comments/;

export const BOMBS: readonly Bomb[] = [
  ["a huge PNG", () => ({ "a.png": hugePng() }), "import a.png --out out", PIXELS],
  ["a huge JPEG", async () => ({ "a.jpg": await hugeJpeg() }), "snap a.jpg --out out", PIXELS],
  ["a huge WebP", async () => ({ "a.webp": await hugeWebp() }), "fit a.webp --out out", PIXELS],
  ["a huge palette picture", () => ({ "a.png": hugePng() }), "build hero --palette a.png --out out", PIXELS],
  ["a huge source.png", () => ({ "imported/source.png": hugePng() }), "check imported", PIXELS],
  ["cels that add up to too much", () => ({ "a.aseprite": manyLargeCels() }), FRAMES, /512 MB/],
  [
    "a cel that inflates past its size",
    () => ({ "a.aseprite": asepriteFile([[layer(), cel(new Uint8Array(1 << 22))]]) }),
    FRAMES,
    /cannot be unpacked/,
  ],
  ["cels linked without end", () => ({ "a.aseprite": manyLinkedCels() }), FRAMES, /megapixels to draw/],
  ["large nested groups", () => ({ "a.aseprite": nestedGroups() }), FRAMES, /nested groups/],
  [
    "thousands of layers",
    () => ({ "a.aseprite": asepriteFile([Array(5000).fill(layer())]) }),
    FRAMES,
    /4096 layers/,
  ],
  [
    "an Aseprite cell of 513",
    () => ({
      "a.aseprite": asepriteFile([[layer(), cel(dwords(0xff0000ff), { width: 1, height: 1 })], []], {
        width: 513,
      }),
    }),
    "import a.aseprite --out out",
    /512 pixels a side/,
  ],
  [
    "a carried recipe of a million values",
    () => ({ "a.png": sheetCarrying(carried(`a = [${"1,".repeat(1e6)}]`)) }),
    "build a.png --out out",
    PIECES,
  ],
  [
    "a palette of a million lines",
    () => ({ "a.hex": "x\n".repeat(1e6) }),
    "build hero --palette a.hex --out out",
    /200000 lines/,
  ],
  [
    "a palette of thousands of errors",
    () => ({ "a.hex": "x\n".repeat(20_000) }),
    "build hero --palette a.hex --out out",
    /a.hex:1000: there are more errors/,
  ],
  [
    "a layout of too many frames",
    () => ({
      "layout.toml": `cell = [1, 1]\n[[animations]]\nname = "a"\nrows = { down = 0, up = 0 }\ncolumns = [${"0,".repeat(10_001)}]`,
    }),
    "import imported/source.png --layout layout.toml --out out",
    /20000 frames/,
  ],
  [
    "a template of too many frames",
    () => ({ "figure/template.toml": `cell = [6, 6]\n${strip(10_000)}${strip(10_001)}` }),
    "check figure",
    /20000 frames/,
  ],
  [
    "a template of too many pixels",
    () => ({ "figure/template.toml": `cell = [512, 512]\n${strip(300)}` }),
    "check figure",
    /64 megapixels/,
  ],
  [
    "a template's cell of 513",
    () => ({ "figure/template.toml": `cell = [513, 6]\n${strip(1)}` }),
    "check figure",
    /at most 512/,
  ],
  [
    "props of too many pixels",
    () => ({
      "props/props.toml": `[[sheets]]\nitems.lamp = { w = 512, h = 512, ${times(300, (n) => `variants.v${n} = {}, `)} }`,
    }),
    "check props",
    /64 megapixels/,
  ],
  [
    "too many rules through extends",
    () => chain(30, rules(1700, "extra_rules")),
    BUILD,
    /5100 rules are past/,
  ],
  [
    "too many rules in an item",
    () => ({ "items/cap.toml": `slot = "top"\n${rules(5001)}` }),
    "build hero --out out",
    /5001 rules are past/,
  ],
  [
    "too many rules with items and each",
    () => ({
      "r.toml": `${ON_THE_FIGURE}wear = [{ item = "cap" }]\n${rules(250, "rules", "each = true\n")}`,
      "items/cap.toml": `slot = "top"\n${rules(250, "rules", "each = true\n")}`,
    }),
    BUILD,
    /r.toml:2.*with those of worn items/,
  ],
  ["large parents", () => chain(8, rules(4000)), BUILD, /with the recipes that extend it/],
  [
    "thousands of unknown keys",
    recipe(() => times(3000, (n) => `key${n} = 1\n`)),
    BUILD,
    /there are more errors/,
  ],
  [
    "an endless part expression",
    recipe(() => `parts."${"p+".repeat(9000)}" = "skin"`),
    BUILD,
    /at most 400 characters/,
  ],
  [
    "a grid that is nearly all padding",
    recipe(() => `head.grids.down = """${"a".repeat(512)}${"\n".repeat(511)}a"""`),
    BUILD,
    /left unwritten/,
  ],
  [
    "spots upon spots",
    recipe(() => 'rules = [{ type = "spots", part = "torso", color = "#fff", size = 64, spacing = 0.5 }]'),
    BUILD,
    /spots this close/,
  ],
  [
    "gear far from the body",
    recipe(
      () =>
        'rules = [{ type = "stamp", on = "head", padding = [500, 500], legend.a = "#fff", grids."*" = "a" }]',
    ),
    `${BUILD} --template slime`,
    /what is drawn makes a frame/,
  ],
  [
    "a GIF too large",
    recipe(() => ""),
    "preview r.toml --template mannequin-small --scale 32 --out out/a.gif",
    /256 megapixels/,
  ],
  ["extends, 33 deep", () => chain(33, ""), BUILD, /limit of 32 levels/],
  [
    "extends in a circle of two",
    () => ({ "r.toml": 'extends = "s.toml"', "s.toml": 'extends = "./hero/../r.toml"' }),
    BUILD,
    /circle/,
  ],
  ["over 8 MB of text", recipe(() => "#".repeat(8 * 1024 * 1024)), BUILD, /limit of 8 MB/],
  ["8 MB of values", recipe(() => `a = [${"1,".repeat(4e6)}]`), BUILD, PIECES],
  ["8 MB of brackets", recipe(() => `a = ${"[".repeat(8e6)}`), "check r.toml", PIECES],
  [
    "8 MB in quotes",
    recipe(() => `name = "${"a".repeat(8e6)}"`),
    BUILD,
    /r.toml:2: a text of 8000002 characters/,
  ],
  ["8 MB of empty lines", recipe(() => "\n".repeat(8e6)), "check r.toml", /200000 lines/],
  ["deep lists", recipe(() => `a = ${"[".repeat(10_000)}${"]".repeat(10_000)}`), BUILD, /nested/],
  ["deep keys", recipe(() => `${"a.".repeat(20_000)}a = 1`), BUILD, /nested/],
  ["a long line with a slip in it", recipe(() => `a ${"= a".repeat(30_000)}`), BUILD, /not valid TOML/],
  [
    "thousands of slips among long names",
    recipe(
      () =>
        `${times(900, (n) => `palette.r${longName(n).slice(1)} = "#fff"\n`)}emissive = [${times(900, (n) => `"s${longName(-n).slice(1)}",\n`)}]`,
    ),
    BUILD,
    /unknown ramp/,
  ],
  [
    "a preview too large",
    recipe(() => ""),
    "preview r.toml --template mannequin-small --scale 32 --out out/a.png",
    PIXELS,
  ],
  ["a sheet too large", recipe(() => ""), `${BUILD} --template cat --scale 16 --padding 64`, PIXELS],
];
