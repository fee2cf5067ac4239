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
  leather: "#7a4a2c",
  flame: "#b030f0",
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
  /** It leaves the face open, and comes down over the cheeks. */
  readonly hasOpenHelmet?: boolean;
  readonly hasShoulderPlates?: boolean;
  readonly hasGloves?: boolean;
  /** Black, with a buckle of leather's colour. */
  readonly hasDarkBelt?: boolean;
  readonly hasMailSkirt?: boolean;
  /** Over the right hand. */
  readonly hasFlame?: boolean;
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
    outlined(looks.hasGloves ? COLORS.leather : hasHelmet ? top : skin, x, 40, 4, 6);
    outlined(top, x, 19, 4, 21);
    if (looks.hasShoulderPlates) {
      outlined(COLORS.steel, x - 1, 19, 6, 6);
      fill(COLORS.shine, x, 19, 4, 2);
    }
  }
  if (looks.hasDarkBelt) {
    fill(COLORS.ink, 13, 41, 14, 2);
    fill(COLORS.leather, 19, 41, 2, 2);
  }
  if (looks.hasMailSkirt) {
    outlined(COLORS.steel, 13, 44, 14, 8);
    for (let link = 0; link < 7 * 8; link++)
      fill(COLORS.shine, 13 + 2 * (link % 7) + (Math.floor(link / 7) % 2), 44 + Math.floor(link / 7), 1, 1);
  }
  if (looks.hasFlame) fill(COLORS.flame, 3, 31, 4, 11);
  if (hasSword) outlined(COLORS.shine, 2, 14, 3, 28);
  for (const side of isDemon ? [-1, 1] : []) outlined(COLORS.horn, 19 + 7 * side, -4, 2, 8);
  outlined(hasHelmet || looks.hasOpenHelmet ? COLORS.steel : isDemon ? skin : COLORS.hair, 13, 2, 14, 15);
  if (looks.hasOpenHelmet) fill(COLORS.shine, 15, 3, 5, 2);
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
