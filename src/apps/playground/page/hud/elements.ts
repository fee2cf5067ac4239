import { CAPTION_HEIGHT, captionWidth, drawCaption } from "../../../../pixels/caption.ts";
import { hexToRgba } from "../../../../pixels/color.ts";
import { createImage, type Image } from "../../../../pixels/image.ts";

export const INK = { plain: "#e8e6ff", dim: "#9c9ac4", accent: "#5ff0ff", dark: "#14122a" };

/** What the pixel font can spell. */
const IN_FONT = /^[\w +/.,:%?-]+$/;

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

/** Words in the pixel font, each also there as text for screen readers. What the font lacks is shown as text. */
export function label(text: string, color = INK.plain, className = ""): HTMLElement {
  const made = element(`label ${className}`);
  made.style.color = color;
  if (!IN_FONT.test(text)) {
    made.textContent = text;
    return made;
  }
  const words = text.split(" ").filter(Boolean);
  made.append(element("unseen", text), ...words.map((word) => wordCanvas(word, color)));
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
  const image = createImage(captionWidth(word) - 1, CAPTION_HEIGHT);
  drawCaption(image, word, { x: 0, y: 0 }, hexToRgba(color));
  const canvas = document.createElement("canvas");
  showImage(canvas, image);
  return canvas;
}
