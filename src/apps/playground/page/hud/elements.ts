import { CAPTION_HEIGHT, canCaption, captionWidth, drawCaption } from "../../../../pixels/caption.ts";
import { hexToRgba } from "../../../../pixels/color.ts";
import { createImage, type Image } from "../../../../pixels/image.ts";

export const INK = { plain: "#e8e6ff", dim: "#9c9ac4", accent: "#5ff0ff", dark: "#14122a" };

/** A word is cut into pieces of this many letters, so that a long one can wrap. */
const WORD_PIECE = /\S{1,18}/gu;

export function element(className: string, ...children: (Node | string)[]): HTMLElement {
  const made = document.createElement("div");
  made.className = className;
  made.append(...children);
  return made;
}

export function byId(id: string): HTMLElement {
  const found = document.getElementById(id);
  if (!found) throw new Error(`the page has no #${id}`);
  return found;
}

/** Words in the pixel font, also there as text for screen readers. A word of another script is in the browser's. */
export function label(text: string, color = INK.plain, className = ""): HTMLElement {
  const words = (text.match(WORD_PIECE) ?? []).map((word) =>
    canCaption(word) ? wordCanvas(word, color) : plainWord(word),
  );
  const made = element(`label ${className}`, element("unseen", text), ...words);
  made.style.color = color;
  return made;
}

function plainWord(word: string): HTMLElement {
  const made = element("word");
  made.dataset.word = word;
  made.ariaHidden = "true";
  return made;
}

/** Shows a picture on a canvas that the style sheet sizes in units of `--dot`. */
export function showImage(canvas: HTMLCanvasElement, { width, height, pixels }: Image): void {
  if (canvas.width !== width || canvas.height !== height) {
    Object.assign(canvas, { width, height });
    canvas.style.width = `calc(${width} * var(--dot))`;
  }
  const data = new ImageData(width, height);
  new Uint32Array(data.data.buffer).set(pixels);
  canvas.getContext("2d")?.putImageData(data, 0, 0);
}

function wordCanvas(word: string, color: string): HTMLCanvasElement {
  const image = createImage(Math.max(1, captionWidth(word) - 1), CAPTION_HEIGHT);
  drawCaption(image, word, { x: 0, y: 0 }, hexToRgba(color));
  const canvas = document.createElement("canvas");
  showImage(canvas, image);
  return canvas;
}
