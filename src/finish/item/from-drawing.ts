import { InputError } from "../../base/problem.ts";
import { type TomlTable, tableText } from "../../base/toml-text.ts";
import { voteByArea, withoutFlatGround } from "../../pixels/area-vote.ts";
import { channelDistance, type Rgba } from "../../pixels/color.ts";
import type { Point } from "../../pixels/geometry.ts";
import { pointIn } from "../../pixels/geometry.ts";
import { characterIn } from "../../pixels/grid.ts";
import type { Image } from "../../pixels/image.ts";
import type { Slot } from "../../recipe/slots.ts";
import { HELD } from "../../recipe/slots.ts";
import { isHumanoid } from "../../template/body-plan.ts";
import type { Template } from "../../template/model.ts";
import type { DrawnView } from "./drawn-view.ts";
import { type DummyView, dummyViews, ROOM } from "./dummy.ts";
import { garmentRules } from "./garment-rules.ts";
import { headRules } from "./head-rules.ts";
import { rampsOfDrawing } from "./ramps.ts";

const ON_THE_HEAD: readonly Slot[] = ["hair", "facial_hair", "face", "mask", "headwear"];
/** Over red, green and blue: how far noise may have moved one of the dummy's own pixels. */
const STILL_THE_DUMMY = 10;

/** The text of a wardrobe item, from a picture of it drawn over the dummy. The picture may be at any scale. */
export function itemFromDrawing(
  picture: Image,
  template: Template,
  slot: Slot,
  file: string,
): { text: string; facings: string[] } {
  if (slot === HELD)
    throw new InputError({
      file,
      message: "a held item is two small drawings, not a turn-around; write it with a `held` rule",
    });
  const views = drawnViews(picture, dummyViews(template), file);
  if (views.length === 0) throw new InputError({ file, message: "nothing is drawn over the grey figures" });

  const colors = views.flatMap(({ pixels }) => pixels.map(({ color }) => color));
  const { ramps, roleOf } = rampsOfDrawing(colors, slot.endsWith("hair") ? "hair" : "main");
  const characters = new Map<string, string>();
  const characterOf = (role: string): string => characterIn(characters, role);
  const drawn: DrawnView[] = views.map(({ view, pixels }) => ({
    ...view,
    pixels: pixels.map(({ x, y, color }) => ({ x, y, role: roleOf(color) })),
  }));
  const rules = (ON_THE_HEAD.includes(slot) ? headRules : garmentRules)(drawn, template, characterOf);

  const legend: TomlTable = Object.fromEntries([...characters].map(([role, character]) => [character, role]));
  const plans = isHumanoid(template.plan) ? "" : `plans = ["${template.plan.name}"]\n`;
  const sections = [
    `slot = "${slot}"\n${plans}${slot === "headwear" ? `trims = { hair = ${brimRow(drawn)} }\n` : ""}`,
    tableText("[colors]", ramps),
    tableText("[legend]", legend),
    ...rules.map((rule) => tableText("[[rules]]", rule)),
  ];
  return { text: sections.join("\n"), facings: drawn.map(({ facing }) => facing) };
}

/** The views that were drawn on, with the drawn pixels placed in the template's cell. */
function drawnViews(
  picture: Image,
  dummies: readonly DummyView[],
  file: string,
): { view: DummyView; pixels: (Point & { color: Rgba })[] }[] {
  const { width, height } = dummies[0].image;
  const scale = picture.height / height;
  if (scale < 1 || Math.abs(picture.width / scale - dummies.length * width) > 1) {
    const message = `the canvas is ${picture.width}×${picture.height}, but \`item export\` writes ${dummies.length * width}×${height} for this template, or that enlarged`;
    throw new InputError({ file, message });
  }
  const figures = withoutFlatGround(picture);
  const cellWidth = picture.width / dummies.length;
  const withRoom = { x: -ROOM, y: -ROOM, width, height };
  const views = dummies.map((view, position) => {
    const voted = voteByArea(
      figures,
      { x: position * cellWidth, y: 0, width: cellWidth, height: picture.height },
      view.image,
    );
    const isDrawn = (index: number): boolean =>
      voted.pixels[index] !== 0 &&
      channelDistance(voted.pixels[index], view.image.pixels[index]) > STILL_THE_DUMMY;
    const pixels = [...voted.pixels.keys()]
      .filter(isDrawn)
      .map((index) => ({ ...pointIn(withRoom, index), color: voted.pixels[index] }));
    return { view, pixels };
  });
  return views.filter(({ pixels }) => pixels.length > 0);
}

/** How many of the head's top rows a hat covers from side to side, above which hair must not poke out. */
function brimRow([{ frame, pixels }]: readonly DrawnView[]): number {
  const { head, tone, width } = frame;
  const drawn = new Set(pixels.map(({ x, y }) => y * width + x));
  const isCovered = (row: number): boolean => {
    const indices = Array.from({ length: head.width }, (_, x) => (head.y + row) * width + head.x + x).filter(
      (index) => tone[index] !== 0,
    );
    return indices.filter((index) => drawn.has(index)).length >= indices.length - 2;
  };
  let rows = 0;
  while (rows < head.height && isCovered(rows)) rows++;
  // Negative: nothing is cut, for a band or a halo that leaves the crown bare.
  return rows > 0 ? rows : -head.height;
}
