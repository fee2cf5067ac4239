import { encodeAseprite, type FrameToWrite, type LayerToWrite } from "../../codecs/aseprite/write.ts";
import { createImage, enlarged, type Image } from "../../pixels/image.ts";
import { BODY_LAYER, layerImages } from "../item-layers.ts";
import type { ExportJob, OutputFile } from "../job.ts";
import { safeName } from "../names.ts";
import { colorsShownBy, paintersSeen } from "../seen.ts";
import { cellCutter } from "../sheet/arrange.ts";
import { type Shot, shotsOf } from "../sheet/sheet.ts";
import { travelOfStep } from "../velocity.ts";
import { slicesOf, tagsOf } from "./aseprite-timeline.ts";

/** A layer for the body and for each item that shows, with the normal and emissive pictures as hidden layers above them. */
export default function asepriteFiles({
  name,
  outfit,
  character,
  sheet,
  pictures,
  zlib,
}: ExportJob): OutputFile[] {
  const shots = shotsOf(sheet);
  const owners = new Set(paintersSeen(character, ({ item }) => item !== undefined).map(({ item }) => item));
  const items = outfit.items.filter((item) => owners.has(item));
  const shown: LayerToWrite[] = [
    { name: BODY_LAYER, note: character.template.credit },
    ...items.map((item) => ({ name: item })),
  ];
  const notesOf = ({ step }: Shot): string[] => [
    ...step.events.map((event) => `event:${event}`),
    ...(step.travel ? [`travel:${travelOfStep(sheet, step)}`] : []),
  ];
  // Unity reads one event from each cel, so a frame with more notes than layers needs spare ones.
  const mostNotes = shots.reduce((most, shot) => Math.max(most, notesOf(shot).length), 0);
  const spare = Array.from({ length: mostNotes - shown.length }, (_, index) => ({
    name: `events ${index + 1}`,
  }));
  const maps = (["normal", ...(character.glow.isOn ? (["emissive"] as const) : [])] as const).map((map) => ({
    layer: { name: map, isTuckedAway: true },
    cut: cellCutter(sheet, pictures[map]),
  }));

  const split = layerImages({ ...outfit, items }, character);
  const celsOf = (shot: Shot): Image[] => [
    ...split(shot.step.frame).map((image) => enlarged(image, sheet.scale)),
    ...spare.map(() => createImage(sheet.cell.width, sheet.cell.height)),
    ...maps.map(({ cut }) => cut(shot)),
  ];
  const frames = shots.map((shot): FrameToWrite => {
    const [note, ...moreNotes] = notesOf(shot);
    return {
      ms: shot.step.ms,
      note,
      moreNotes,
      // Made only as each is written: all of them at once, enlarged, would take gigabytes.
      get cels(): Image[] {
        return celsOf(shot);
      },
    };
  });

  const sprite = {
    ...sheet.cell,
    layers: [...shown, ...spare, ...maps.map(({ layer }) => layer)],
    frames,
    tags: tagsOf(sheet, (clip) => clip.name),
    slices: slicesOf(sheet),
    palette: colorsShownBy(character),
  };
  return [{ name: `${safeName(name)}.aseprite`, content: encodeAseprite(sprite, zlib) }];
}
