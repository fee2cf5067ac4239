import { LIMITS } from "../base/limits.ts";
import { mapValues } from "../base/lists.ts";
import { collecting, InputError, MOST_PROBLEMS, type Problem, throwIfAny } from "../base/problem.ts";
import { readToml } from "../base/schema.ts";
import type { TextFile } from "../base/text-file.ts";
import { type KeyPath, parseToml, type TomlDocument } from "../base/toml.ts";
import { hexToRgba } from "../pixels/color.ts";
import type { Image } from "../pixels/image.ts";
import { type Camera, TILTS, TOP_DOWN } from "./camera.ts";
import type { Direction } from "./facing.ts";
import { type FrameFiles, FrameReader } from "./frame-reader.ts";
import { type Manifest, type ManifestStrip, manifestSchema } from "./manifest.ts";
import { withMirroredFacings } from "./mirror.ts";
import type { Animation, DrawnFrame, DrawnTemplate, Step, Strip } from "./model.ts";
import { groundPivot } from "./pivot.ts";
import { planAt } from "./plan-file.ts";
import { firstStepOf, standingAnimation } from "./steps.ts";
import { TONE_COLORS, Tone } from "./tone.ts";

/** The contents of a template's folder, as the host has read them. */
export interface TemplateFolder extends FrameFiles {
  readonly name: string;
  readonly manifest: TextFile;
  /** `source.png`. Without it, the label files' tone column is the drawing. */
  readonly picture?: Image;
}

/** What a template's folder says, with undrawn facings mirrored. */
export function readDrawnTemplate(folder: TemplateFolder, warnings: Problem[] = []): DrawnTemplate {
  const document = parseToml(folder.manifest);
  const manifest = readToml(document, manifestSchema);
  checkManifest(manifest, document, folder.picture);

  const plan = planAt(document, manifest.plan);
  const problems: Problem[] = [];
  const reader = new FrameReader({ ...folder, manifest, document, plan });

  const readStrip = (direction: Direction, strip: ManifestStrip, path: KeyPath): Strip<DrawnFrame> => {
    const [events, travels] = [byPosition(strip.events), byPosition(strip.travel)];
    const steps = strip.frames.flatMap((number, position): Step<DrawnFrame>[] => {
      if (problems.length > MOST_PROBLEMS) throwIfAny(problems);
      const turn = position / strip.frames.length;
      const read = collecting(problems, () =>
        reader.read(number, direction, turn, [...path, "frames", position]),
      );
      const ms = typeof strip.ms === "number" ? strip.ms : strip.ms[position];
      const travel = travels.get(position);
      return read ? [{ ...read, ms, events: events.get(position) ?? [], ...(travel && { travel }) }] : [];
    });
    return { direction, steps };
  };
  const animations = manifest.animations.map(({ facings, ...animation }, index): Animation<DrawnFrame> => {
    const strips = Object.entries(facings).map(([direction, strip]) =>
      readStrip(direction as Direction, strip, ["animations", index, "facings", direction]),
    );
    return { ...animation, strips };
  });
  throwIfAny(problems);
  warnings.push(...reader.unusedFiles());

  const [width, height] = manifest.cell;
  const standing = firstStepOf(standingAnimation(animations).strips[0]).frame;
  return {
    name: manifest.name ?? folder.name,
    credit: manifest.credit,
    width,
    height,
    plan,
    pivot: manifest.pivot ? { x: manifest.pivot[0], y: manifest.pivot[1] } : groundPivot(standing),
    ink: manifest.ink ? hexToRgba(manifest.ink) : TONE_COLORS[Tone.ink],
    camera: cameraOf(manifest),
    animations: withMirroredFacings(animations, plan),
    sourceSize: folder.picture && {
      width: folder.picture.width,
      height: folder.picture.height,
      scale: manifest.source?.scale,
    },
  };
}

/** A key may have leading zeros. */
function byPosition<T>(table: Readonly<Record<string, T>> = {}): Map<number, T> {
  return new Map(Object.entries(table).map(([key, value]) => [Number(key), value]));
}

function cameraOf({ camera: name = TOP_DOWN.name, ground }: Manifest): Camera {
  return { name, tilt: TILTS[name], ...(ground && { views: mapValues(ground, (forward) => ({ forward })) }) };
}

function checkManifest(manifest: Manifest, document: TomlDocument, picture: Image | undefined): void {
  const problems: Problem[] = [];
  const report = (path: KeyPath, message: string): number => problems.push(document.problemAt(path, message));
  const names = new Set<string>();
  let stepCount = 0;

  for (const [index, { name, facings }] of manifest.animations.entries()) {
    const path = ["animations", index];
    if (names.has(name)) report([...path, "name"], `there is already an animation named \`${name}\``);
    names.add(name);
    if (Object.keys(facings).length === 0) report([...path, "facings"], `\`${name}\` has no facings`);
    for (const [direction, { frames, ms, ...notes }] of Object.entries(facings)) {
      const stripPath = [...path, "facings", direction];
      stepCount += frames.length;
      if (Array.isArray(ms) && ms.length !== frames.length) {
        report([...stripPath, "ms"], `there are ${ms.length} durations for ${frames.length} frames`);
      }
      for (const [key, table] of Object.entries(notes)) {
        for (const position of Object.keys(table).filter((one) => Number(one) >= frames.length))
          report(
            [...stripPath, key, position],
            `there is no position ${position} among ${frames.length} frames`,
          );
      }
    }
  }
  if (manifest.source && !picture) report(["source"], "source.png is missing from the template's folder");
  throwIfAny(problems);

  const pixels = stepCount * manifest.cell[0] * manifest.cell[1];
  if (stepCount > LIMITS.frames || pixels > LIMITS.imagePixels) {
    const limits = `${LIMITS.frames} frames and ${LIMITS.imagePixels / 1_000_000} megapixels`;
    const message = `${stepCount} frames of ${manifest.cell.join("×")} are past the limits of ${limits}`;
    throw new InputError(document.problemAt(["animations"], message));
  }
}
