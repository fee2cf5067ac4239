import { checkImageSize } from "../../base/limits.ts";
import { bestOf } from "../../base/lists.ts";
import { encodePng } from "../../codecs/png.ts";
import { sharedBounds } from "../../pixels/contact-sheet.ts";
import { createImage, cropImage, drawImage, type Image } from "../../pixels/image.ts";
import type { Character, DressedFrame } from "../../skin/character.ts";
import { frameImage } from "../../skin/picture.ts";
import { EXPRESSIONS } from "../../template/expressions.ts";
import type { Facing } from "../../template/facing.ts";
import type { Animation, Step } from "../../template/model.ts";
import { PORTRAIT_SIDE } from "../../template/portrait.ts";
import { answersTo, firstFramesOf, standingAnimation } from "../../template/steps.ts";
import { type ExportJob, type OutputFile, warn } from "../job.ts";
import { safeName } from "../names.ts";
import { nearestTo } from "../nearest-facing.ts";
import { portraitsOf } from "../portrait/draw.ts";

const ROWS: readonly Facing[] = ["down", "side_l", "side", "up"];
const COLUMNS = 3;
const USUAL_CELL = 48;
const FACE_COLUMNS = 4;
const FACE_CELL = 144;

/** MV's and MZ's walking sheet: a step, standing and the other step, in four facings. `$` marks it as one character's. */
export default function rpgMakerFiles(job: ExportJob): OutputFile[] {
  const { whole, sheet, zlib } = job;
  const standing = standingAnimation(whole.animations);
  const chosen = whole.animations.filter(({ name }) =>
    job.character.animations.some((one) => one.name === name),
  );
  const walk =
    chosen.find((animation) => answersTo(animation, "walk")) ??
    (chosen.includes(standing) ? standing : firstFramesOf(standing));
  const images = ROWS.flatMap((facing) => {
    const stand = frameImage(whole, nearestTo(facing, standing.strips).steps[0].frame);
    const [first, second] = strides(whole, nearestTo(facing, walk.strips).steps, stand);
    return [first, stand, second];
  });
  warn(job, `rpgmaker: ${describeLosses(job.character, standing, walk)}`);

  // RPG Maker stands a cell on its bottom centre.
  const { pivot } = whole;
  const { scale } = sheet;
  const drawn = sharedBounds(images);
  const reach = Math.max(pivot.x - drawn.x, drawn.x + drawn.width - pivot.x);
  const floor = Math.max(pivot.y, drawn.y + drawn.height);
  const width = Math.max(USUAL_CELL, 2 * reach * scale);
  const height = Math.max(USUAL_CELL, (floor - drawn.y) * scale);
  checkImageSize(whole.name, COLUMNS * width, ROWS.length * height);

  const picture = createImage(COLUMNS * width, ROWS.length * height);
  for (const [index, image] of images.entries()) {
    const x = ((index % COLUMNS) + 0.5) * width + (drawn.x - pivot.x) * scale;
    const y = (Math.floor(index / COLUMNS) + 1) * height + (drawn.y - floor) * scale;
    drawImage(picture, cropImage(image, drawn), { x, y }, scale);
  }
  return [{ name: `$${safeName(job.name)}.png`, content: encodePng(picture, zlib) }, faceSheet(job)];
}

/** The eight expressions, in two rows of four. Each portrait is doubled, and stands on the foot of its cell. */
function faceSheet({ name, outfit, findBust, zlib }: ExportJob): OutputFile {
  const portraitIn = portraitsOf(outfit, findBust);
  const picture = createImage(FACE_COLUMNS * FACE_CELL, (EXPRESSIONS.length / FACE_COLUMNS) * FACE_CELL);
  const scale = Math.floor(FACE_CELL / PORTRAIT_SIDE);
  const spare = FACE_CELL - scale * PORTRAIT_SIDE;
  for (const [index, expression] of EXPRESSIONS.entries()) {
    const x = (index % FACE_COLUMNS) * FACE_CELL + spare / 2;
    const y = Math.floor(index / FACE_COLUMNS) * FACE_CELL + spare;
    drawImage(picture, portraitIn(expression), { x, y }, scale);
  }
  return { name: `faces/${safeName(name)}.png`, content: encodePng(picture, zlib) };
}

/** The frames in which each foot lands. If none is marked: the one least like standing, and its opposite. */
function strides(character: Character, steps: readonly Step<DressedFrame>[], stand: Image): Image[] {
  const images = steps.map(({ frame }) => frameImage(character, frame));
  const landings = images.filter((_, position) => steps[position].events.includes("footstep"));
  if (landings.length >= 2) return landings;

  const half = Math.ceil(images.length / 2);
  const changeIn = ({ pixels }: Image): number =>
    pixels.filter((color, index) => color !== stand.pixels[index]).length;
  const widest = images.indexOf(bestOf(images.slice(0, half), changeIn));
  return [images[widest], images[(widest + half) % images.length]];
}

function describeLosses(
  { animations }: Character,
  standing: Animation<DressedFrame>,
  walk: Animation<DressedFrame>,
): string {
  const directions = new Set(animations.flatMap(({ strips }) => strips.map(({ direction }) => direction)));
  const facings = [...directions].filter((direction) => direction !== "all" && !ROWS.includes(direction));
  const others = animations
    .map(({ name }) => name)
    .filter((name) => name !== standing.name && name !== walk.name);
  const missing = ROWS.filter((facing) => !walk.strips.some(({ direction }) => direction === facing));
  return [
    "the sheet holds three frames in four facings, with no timing, events or glow",
    ...(facings.length > 0 ? [`facings left out: ${facings.join(", ")}`] : []),
    ...(others.length > 0 ? [`animations left out: ${others.join(", ")}`] : []),
    ...(answersTo(walk, "walk") ? [] : [`there is no \`walk\`, so \`${walk.name}\` stands in`]),
    ...(missing.length > 0 ? [`the nearest facing stands in for ${missing.join(", ")}`] : []),
  ].join("; ");
}
