import { existsSync, readdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { areEqual } from "../../src/base/bytes.ts";
import { readImage, writePng } from "../../src/hosts/node/index.ts";
import { hexToRgba } from "../../src/index.ts";
import { createImage, cropImage, drawImage } from "../../src/pixels/image.ts";

const PICTURES = fileURLToPath(new URL("pictures", import.meta.url));
const DIFFERENCES = fileURLToPath(new URL("../../out/golden", import.meta.url));
const [GROUND, CHANGED] = ["#747b8e", "#ff00ff"].map(hexToRgba);
/** In pixels: how much is shown around what differs. */
const MARGIN = 24;

export const goldenPath = (name) => `${PICTURES}/${name}.png`;

export const storedNames = () =>
  readdirSync(PICTURES, { recursive: true }).flatMap((file) =>
    file.endsWith(".png") ? file.slice(0, -".png".length).replaceAll("\\", "/") : [],
  );

/** Says how a picture differs from its golden one, and draws that. Undefined if they are the same. */
export async function differenceFrom(name, now) {
  if (!existsSync(goldenPath(name))) return `${name} has no golden picture`;
  const golden = await readImage(goldenPath(name));
  if (golden.width === now.width && areEqual(golden.pixels, now.pixels)) return undefined;
  const [width, height] = [Math.max(golden.width, now.width), Math.max(golden.height, now.height)];
  const [before, after] = [golden, now].map((picture) => {
    const padded = createImage(width, height, GROUND);
    drawImage(padded, picture, { x: 0, y: 0 });
    return padded;
  });
  const changed = [];
  for (let at = 0; at < after.pixels.length; at++)
    if (before.pixels[at] !== after.pixels[at]) changed.push(at);
  if (changed.length === 0 && golden.width === now.width && golden.height === now.height) return undefined;

  const file = `${DIFFERENCES}/${name}.png`;
  writePng(file, sideBySide(before, after, changed));
  return `${name} differs in ${changed.length} px; ${file} shows before, after and the change`;
}

function sideBySide(before, after, changed) {
  const marked = { ...after, pixels: after.pixels.slice() };
  for (const at of changed) marked.pixels[at] = CHANGED;
  const rows = [changed[0] ?? 0, changed.at(-1) ?? 0].map((at) => Math.floor(at / after.width));
  const y = Math.max(0, rows[0] - MARGIN);
  const box = { x: 0, y, width: after.width, height: Math.min(after.height, rows[1] + MARGIN) - y };
  const scale = Math.max(box.width, box.height) > 600 ? 1 : 2;
  const picture = createImage(3 * box.width * scale, box.height * scale);
  for (const [at, panel] of [before, after, marked].entries())
    drawImage(picture, cropImage(panel, box), { x: at * box.width * scale, y: 0 }, scale);
  return picture;
}
