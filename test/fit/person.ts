import { hexToRgba } from "../../src/pixels/color.ts";
import { boundsOf } from "../../src/pixels/geometry.ts";
import { createImage, cropImage, fillBox, flipPlane, type Image } from "../../src/pixels/image.ts";

export const COLORS = {
  ink: "#1c1620",
  skin: "#f0c09a",
  hair: "#6a3e28",
  top: "#3c9a58",
  trousers: "#3f5aa8",
  shoes: "#3c3c44",
  cape: "#c03040",
  steel: "#8c98a8",
  shine: "#ccd6e2",
  hide: "#c8403a",
  horn: "#e0cca4",
};

/** Room for horns and a sword. */
const MARGIN = 8;

export interface Looks {
  readonly view?: "front" | "right" | "left" | "back";
  readonly hasSkirt?: boolean;
  readonly hasCape?: boolean;
  readonly hasHelmet?: boolean;
  readonly hasArmour?: boolean;
  /** In the right hand, from the front. */
  readonly hasSword?: boolean;
  /** Red, bald and horned. */
  readonly isDemon?: boolean;
}

/** A person 72 pixels and four and a half heads tall, who is nothing like the mannequin. */
export function tallPerson(looks: Looks = {}): Image {
  const { view = "front", hasSkirt, hasCape, hasHelmet, hasArmour, hasSword, isDemon } = looks;
  const [skin, top] = [isDemon ? COLORS.hide : COLORS.skin, hasArmour ? COLORS.steel : COLORS.top];
  const image = createImage(40 + MARGIN, 76 + MARGIN);
  const fill = (color: string, x: number, y: number, width: number, height: number): void =>
    fillBox(image, { x: x + MARGIN, y: y + MARGIN, width, height }, hexToRgba(color));
  const outlined = (color: string, x: number, y: number, width: number, height: number): void => {
    fill(COLORS.ink, x - 1, y - 1, width + 2, height + 2);
    fill(color, x, y, width, height);
  };
  const isProfile = view === "right" || view === "left";

  if (hasCape) outlined(COLORS.cape, 5, 34, 30, 32);
  for (const x of isProfile ? [17] : [14, 21]) {
    outlined(COLORS.trousers, x, 44, 5, 24);
    outlined(COLORS.shoes, x, 68, 5, 4);
  }
  if (hasSkirt) outlined(COLORS.trousers, 11, 44, 18, 23);
  outlined(top, isProfile ? 15 : 13, 18, isProfile ? 10 : 14, 25);
  if (hasArmour) fill(COLORS.shine, 16, 20, 4, 18);
  for (const x of isProfile ? [18] : [8, 28]) {
    outlined(hasHelmet ? top : skin, x, 40, 4, 6);
    outlined(top, x, 19, 4, 21);
  }
  if (hasSword) outlined(COLORS.shine, 2, 14, 3, 28);
  for (const side of isDemon ? [-1, 1] : []) outlined(COLORS.horn, 19 + 7 * side, -4, 2, 8);
  outlined(hasHelmet ? COLORS.steel : isDemon ? skin : COLORS.hair, 13, 2, 14, 15);
  if (hasHelmet) {
    fill(COLORS.ink, 16, 9, 8, 1);
  } else if (view !== "back") {
    fill(skin, isProfile ? 21 : 15, 8, isProfile ? 6 : 10, 9);
    for (const x of isProfile ? [24] : [17, 22]) fill(COLORS.ink, x, 11, 1, 2);
  }

  const figure = cropImage(
    image,
    boundsOf(image, (index) => image.pixels[index] !== 0) ?? { ...image, x: 0, y: 0 },
  );
  return view === "left" ? { ...figure, pixels: flipPlane(figure.pixels, figure.width) } : figure;
}
