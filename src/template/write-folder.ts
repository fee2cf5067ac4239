import type { TextFile } from "../base/text-file.ts";
import { rgbaToHex } from "../pixels/color.ts";
import { type BodyPlan, hasOwnHead } from "./body-plan.ts";
import { groundUnder } from "./ground.ts";
import { formatLabelFile, labelFileName } from "./label-file.ts";
import { formatManifest, type Manifest, type ManifestStrip } from "./manifest.ts";
import type { DrawnFrame, DrawnTemplate, Strip } from "./model.ts";
import { writtenPlan } from "./plan-file.ts";
import { formatPlanesFile } from "./planes-file.ts";
import { stepsOf } from "./steps.ts";

/** The text files of a picture-less template's folder, with paths from that folder. */
export function formatTemplateFolder(template: DrawnTemplate): TextFile[] {
  const numbers = new Map<DrawnFrame, number>();
  const files: TextFile[] = [];

  for (const { animation, strip, position, step } of stepsOf(template)) {
    const { frame, ms } = step;
    if (numbers.has(frame)) continue;
    if (frame.drawn) throw new Error("a template with a picture cannot be written as text alone");
    const number = numbers.size;
    numbers.set(frame, number);
    const heading = { number, animation: animation.name, direction: strip.direction, position, ms };
    const name = labelFileName(number);
    files.push({ path: `labels/${name}`, text: formatLabelFile(frame, heading, template.plan) });
    if (frame.surface || frame.anchors || frame.feature) {
      files.push({ path: `planes/${name.replace(/txt$/, "toml")}`, text: formatPlanesFile(frame) });
    }
  }

  const manifest = formatManifest({
    name: template.name,
    credit: template.credit,
    plan: writtenPlan(template.plan),
    cell: [template.width, template.height],
    pivot: [template.pivot.x, template.pivot.y],
    ink: rgbaToHex(template.ink),
    camera: template.camera?.name,
    ground: template.camera?.views && groundUnder(template.camera),
    head: headSizes([...numbers.keys()], template.plan),
    tones: {},
    animations: template.animations.map(({ name, aliases, loop, speed, speeds, strips }) => ({
      name,
      aliases: [...aliases],
      loop,
      speed,
      speeds,
      facings: Object.fromEntries(strips.map((strip) => [strip.direction, manifestStrip(strip, numbers)])),
    })),
    shared: {},
  });
  return [{ path: "template.toml", text: manifest }, ...files];
}

/** A face on the body squashes and stretches with it, so it has no one size, and its pixels give its box. */
function headSizes(frames: readonly DrawnFrame[], plan: BodyPlan): Manifest["head"] {
  const sizes: Manifest["head"] = {};
  if (!hasOwnHead(plan)) return sizes;
  for (const { facing, width, height, turns = 0 } of frames.map(({ head }) => head))
    sizes[facing] ??= turns % 2 === 0 ? [width, height] : [height, width];
  return sizes;
}

function manifestStrip(
  { steps }: Strip<DrawnFrame>,
  numbers: ReadonlyMap<DrawnFrame, number>,
): ManifestStrip {
  const durations = steps.map(({ ms }) => ms);
  const events = steps.flatMap((step, position) => (step.events.length > 0 ? [[position, step.events]] : []));
  const travels = steps.flatMap(({ travel }, position) => (travel ? [[position, travel]] : []));
  return {
    frames: steps.map(({ frame }) => numbers.get(frame) as number),
    ms: new Set(durations).size === 1 ? durations[0] : durations,
    events: events.length > 0 ? Object.fromEntries(events) : undefined,
    travel: travels.length > 0 ? Object.fromEntries(travels) : undefined,
  };
}
