import { encodeGif, type TimedImage } from "../../src/codecs/gif.ts";
import { type CharacterFrame, lineUp } from "../../src/export/line-up.ts";
import { writePng } from "../../src/hosts/node/index.ts";
import { nodeHost } from "../../src/hosts/node/node-host.ts";
import { hexToRgba } from "../../src/pixels/color.ts";
import { contactSheet, sharedBounds } from "../../src/pixels/contact-sheet.ts";
import { writeFile } from "../../src/project/writing/unguarded.ts";
import type { Character, DressedFrame } from "../../src/skin/character.ts";
import { dress } from "../../src/skin/dress.ts";
import type { Step } from "../../src/template/model.ts";
import { stripsOf } from "../../src/template/steps.ts";
import { HERO, imagePath, outfitOf, wearing } from "./tools.ts";

const USUAL_ANIMATIONS = 17;
const TICK_MS = 40;

/** What each stance's row holds, and the blow that it shows. */
const STANCES = {
  unarmed: [[], "attack"],
  "one-handed": [["sword"], "slash"],
  shield: [["mace", "shield"], "slash"],
  "two-handed": [["greatsword"], "slash"],
  polearm: [["spear"], "thrust"],
  bow: [["bow"], "shoot"],
  pistol: [["pistol"], "shoot"],
  rifle: [["rifle"], "shoot"],
} as const;

/** Each recipe, with the strips that it plays in turn. */
const FIGHTERS = {
  'extends = "knight"': "ready/side slash/side slash_2/side slash_3/side block/side roll/side",
  [HERO + wearing("greatsword")]: "slash/down slash_2/down ready/down overhead/down_side slash_3/down_side",
  [wearing("ponytail", "chainmail", "breeches", "boots", "spear")]:
    "thrust/side_l ready/side_l thrust/down_side_l slash/down_side_l overhead/side_l thrust/side_l",
  'extends = "ranger"': "shoot/side_l shoot/down_side_l roll/side_l ready/side_l shoot/side_l",
};

export async function drawMoves(): Promise<void> {
  await drawHeroes();
  const hero = await dressed(`moves = ["all"]\n${HERO}${wearing("sword")}`);
  const moves = hero.animations.slice(USUAL_ANIMATIONS).map(({ name }) => {
    const steps = stepsIn(hero, `${name}/side`);
    const shown = [0.2, 0.5, 0.8].map((share) => steps[Math.floor(steps.length * share)]);
    return [name, shown.map(({ frame }) => ({ character: hero, frame }))] as const;
  });
  writeRows("moves.png", moves, 4);

  const stances: [string, CharacterFrame[]][] = [];
  for (const [stance, [items, blow]] of Object.entries(STANCES)) {
    const character = await dressed(`moves = ["ready"]\n${HERO}${wearing(...items)}`);
    const at = blow === "shoot" ? 3 : 2;
    stances.push([
      stance,
      framesAt(
        character,
        ["idle/down", 0],
        ["ready/side", 0],
        [`${blow}/side`, at],
        [`${blow}/down`, at],
        [`${blow}/up`, at],
      ),
    ]);
  }
  writeRows("stances.png", stances, 2);

  const postures: [string, CharacterFrame[]][] = [];
  for (const posture of ["stooped", "proud", "sneaking", "shambling"]) {
    const character = await dressed(`template = "mannequin-tall"\nposture = "${posture}"\n${HERO}`);
    postures.push([
      posture,
      framesAt(character, ["idle/down", 0], ["idle/side", 0], ["walk/down_side", 0], ["wave/side", 1]),
    ]);
  }
  writeRows("postures.png", postures, 2);
}

/** The README's picture. Each figure keeps its own timing, and stands on guard once it is through. */
async function drawHeroes(): Promise<void> {
  const reels: CharacterFrame[][] = [];
  for (const [recipe, strips] of Object.entries(FIGHTERS)) {
    const character = await dressed(`moves = ["combat"]\n${recipe}`);
    const steps = strips.split(" ").flatMap((name) => stepsIn(character, name));
    reels.push(steps.flatMap(({ frame, ms }) => Array(Math.ceil(ms / TICK_MS)).fill({ character, frame })));
  }
  const length = Math.max(...reels.map((reel) => reel.length));
  const images = lineUp(
    reels.flatMap((reel) => Array.from({ length }, (_, tick) => reel[Math.min(tick, reel.length - 1)])),
  );
  const options = { scale: 3, background: hexToRgba("#8990a4"), crop: sharedBounds(images) };
  const frames = Array.from({ length }, (_, tick): TimedImage => {
    const row = reels.map((_, fighter) => images[fighter * length + tick]);
    return { ms: TICK_MS, image: contactSheet([{ images: row }], options) };
  });
  writeFile(nodeHost, imagePath("heroes.gif"), encodeGif(frames));
}

export async function dressed(text: string): Promise<Character> {
  return dress(await outfitOf(text), { name: "" });
}

function stepsIn(character: Character, strip: string): readonly Step<DressedFrame>[] {
  return stripsOf(character).find(({ name }) => name === strip)?.strip.steps ?? [];
}

export function framesAt(
  character: Character,
  ...places: [strip: string, position: number][]
): CharacterFrame[] {
  return places.map(([strip, position]) => ({ character, frame: stepsIn(character, strip)[position].frame }));
}

export function writeRows(
  file: string,
  rows: readonly (readonly [string, CharacterFrame[]])[],
  columns: number,
): void {
  const images = lineUp(rows.flatMap(([, figures]) => figures));
  const captioned = rows.map(([caption, { length }]) => ({ caption, images: images.splice(0, length) }));
  writePng(imagePath(file), contactSheet(captioned, { scale: 2, columns }));
}
