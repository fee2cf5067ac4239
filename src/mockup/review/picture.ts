import { CAPTION_HEIGHT, captionWidth, drawCaption } from "../../pixels/caption.ts";
import { hexToRgba } from "../../pixels/color.ts";
import { createImage, drawImage, fillBox, type Image } from "../../pixels/image.ts";
import type { StandingView } from "../candidate/standing.ts";
import { trimmed } from "../score/overlay.ts";
import { FACING_WORDS, QUESTION_NAMES, QUESTIONS } from "./questions.ts";

const DARK = hexToRgba("#23202b");
const LIGHT = hexToRgba("#f4f1ea");
const PAPER = hexToRgba("#484d5e");
const LARGE = 8;
const SMALL = 2;
const MARGIN = 16;
const TEXT_SCALE = 2;
const LINE_HEIGHT = (CAPTION_HEIGHT + 4) * TEXT_SCALE;

/** One facing at 8× and 2×, on a dark and on a light ground, above the review questions. */
export function reviewPicture({ facing, image }: Pick<StandingView, "facing" | "image">): Image {
  const figure = trimmed(image);
  const lines = [
    `${facing}: it should face ${FACING_WORDS[facing]}`,
    ...QUESTION_NAMES.map((name) => `${name}: ${QUESTIONS[name]}`),
  ];
  const figuresWidth = figure.width * (LARGE + SMALL) + MARGIN;
  const textWidth = Math.max(...lines.map(captionWidth)) * TEXT_SCALE;
  const panelWidth = Math.max(figuresWidth + 2 * MARGIN, Math.ceil(textWidth / 2) + MARGIN);
  const panelHeight = figure.height * LARGE + 2 * MARGIN;
  const picture = createImage(2 * panelWidth, panelHeight + lines.length * LINE_HEIGHT + 2 * MARGIN, PAPER);

  for (const [position, ground] of [DARK, LIGHT].entries()) {
    fillBox(picture, { x: position * panelWidth, y: 0, width: panelWidth, height: panelHeight }, ground);
    const x = position * panelWidth + Math.floor((panelWidth - figuresWidth) / 2);
    const small = { x: x + figure.width * LARGE + MARGIN, y: MARGIN + figure.height * (LARGE - SMALL) };
    drawImage(picture, figure, { x, y: MARGIN }, LARGE);
    drawImage(picture, figure, small, SMALL);
  }
  for (const [row, line] of lines.entries())
    drawCaption(picture, line, { x: MARGIN, y: panelHeight + MARGIN + row * LINE_HEIGHT }, LIGHT, TEXT_SCALE);
  return picture;
}
