import { encodePng } from "../../../codecs/png.ts";
import { type ExportJob, type OutputFile, warn } from "../../job.ts";
import type { Marks } from "../../marks.ts";
import { safeName } from "../../names.ts";
import { arrangeSheet } from "../../sheet/arrange.ts";
import { type ArrangedSheet, addressOf, type Clip, type Shot } from "../../sheet/sheet.ts";
import { SHEET_FILES } from "../../sheet-json.ts";
import { travelOfStep } from "../../velocity.ts";
import { animation, element, properties, tiledDocument } from "./xml.ts";

const GRID_PICTURE = "sheet_tiled.png";

/** A tileset in which the first tile of each clip plays it. */
export default function tiledFiles(job: ExportJob): OutputFile[] {
  const { name, character, outfit, zlib } = job;
  const file = `${safeName(name)}.tsx`;
  if (character.animations.some(({ loop }) => !loop))
    warn(job, "tiled: Tiled loops every animation; those that should play once have the property `loop` off");
  if (!job.sheet.isPacked) return [{ name: file, content: tileset(name, job.sheet, SHEET_FILES.color) }];

  // Tiles must lie on a grid, and a packed sheet has none.
  const { scale, padding, extrude } = job.sheet;
  const { sheet, pictures } = arrangeSheet(character, { scale, padding, extrude }, outfit);
  return [
    { name: file, content: tileset(name, sheet, GRID_PICTURE) },
    { name: GRID_PICTURE, content: encodePng(pictures.color, zlib) },
  ];
}

function tileset(name: string, sheet: ArrangedSheet, picture: string): string {
  const { width, height, cell, pivot, padding, extrude, character } = sheet;
  const spacing = padding + 2 * extrude;
  const columns = (width + padding) / (cell.width + spacing);
  const rows = (height + padding) / (cell.height + spacing);
  const idOf = ({ region }: Shot): number =>
    ((region.y - extrude) / (cell.height + spacing)) * columns +
    (region.x - extrude) / (cell.width + spacing);
  const hasMaps = picture === SHEET_FILES.color;

  const attributes = {
    name,
    tilewidth: cell.width,
    tileheight: cell.height,
    spacing,
    margin: extrude,
    tilecount: columns * rows,
    columns,
    objectalignment: "bottomleft",
  };
  return tiledDocument("tileset", attributes, [
    // This moves the feet from the cell's bottom left corner onto an object's position.
    element("tileoffset", { x: -pivot.x, y: cell.height - pivot.y }),
    ...properties({
      normal: hasMaps ? SHEET_FILES.normal : undefined,
      emissive: hasMaps && character.glow.isOn ? SHEET_FILES.emissive : undefined,
      credit: character.template.credit,
    }),
    element("image", { source: picture, width, height }),
    ...sheet.clips.flatMap((clip) => tilesOf(sheet, clip, idOf)),
  ]);
}

function tilesOf(sheet: ArrangedSheet, clip: Clip, idOf: (shot: Shot) => number): string[] {
  const frames = clip.shots.map((shot) => ({ tileid: idOf(shot), duration: shot.step.ms }));
  return clip.shots.map((shot, position) => {
    const opening = position === 0 ? { animation: addressOf(clip), loop: clip.animation.loop } : {};
    const events = shot.step.events.join(",") || undefined;
    const travel = travelOfStep(sheet, shot.step);
    return element("tile", { id: idOf(shot) }, [
      ...properties({ ...opening, events, travel_x: travel?.[0], travel_y: travel?.[1] }),
      markObjects(shot.marks),
      ...(position === 0 ? [animation(frames)] : []),
    ]);
  });
}

/** Boxes and anchors go in the tile's collision layer. */
function markObjects({ boxes, anchors }: Marks): string {
  const rectangles = Object.entries(boxes).map(([name, [x, y, width, height]], index) =>
    element("object", { id: index + 1, name, type: "box", x, y, width, height }),
  );
  const points = Object.entries(anchors).map(([name, [x, y]], index) =>
    element("object", { id: rectangles.length + index + 1, name, type: "anchor", x, y }, [
      element("point", {}),
    ]),
  );
  return element("objectgroup", { draworder: "index" }, [...rectangles, ...points]);
}
