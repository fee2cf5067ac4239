import { join } from "node:path";
import { formatProblem, type Place } from "../../base/problem.ts";
import { remembered } from "../../base/remembered.ts";
import { readToml } from "../../base/schema.ts";
import { linesOf } from "../../base/text-file.ts";
import { parseToml, type TomlDocument } from "../../base/toml.ts";
import { templateFlaws } from "../../query/craft.ts";
import { type Ownership, traceFlaws } from "../../query/craft-causes.ts";
import { findMergingParts } from "../../query/craft-colors.ts";
import { labelFlaws } from "../../query/label-checks.ts";
import { SKIN } from "../../recipe/bare-skin.ts";
import type { PoseFile } from "../../rig/pose/model.ts";
import { stemOf } from "../../rig/read/rig.ts";
import type { Character } from "../../skin/character.ts";
import type { Outfit } from "../../skin/compile.ts";
import { twinOf } from "../../template/facing.ts";
import { manifestSchema } from "../../template/manifest.ts";
import type { Template } from "../../template/model.ts";
import { type PlacedStep, stepsOf, stripsOf } from "../../template/steps.ts";
import { Tone } from "../../template/tone.ts";
import type { Host } from "../host/host.ts";
import { RigBuild } from "../loading/rig-templates.ts";
import { type Finding, findingOf } from "./findings.ts";

/** The flaws of a character that lie in the user's own rules, items, colours, paintings and poses. */
export function characterFindings(
  host: Host,
  outfit: Outfit,
  character: Character,
  ownership: Ownership,
): Finding[] {
  const { recipe, template } = outfit;
  const wearer = ({ file }: Place): string | undefined => (file === recipe.path ? undefined : character.name);
  const drawn = traceFlaws(outfit, character, ownership).map(({ place, ...flaw }) =>
    findingOf(flaw, place, formatProblem({ ...place, message: "" }), wearer(place)),
  );
  const merged = findMergingParts(character).flatMap(({ materials, ...flaw }) => {
    // Skin is what the rest is chosen to go with.
    const chosen = materials.toSorted((a, b) => Number(a.startsWith(SKIN)) - Number(b.startsWith(SKIN)));
    const [place] = chosen.flatMap((material) => ownership.choiceOf(material) ?? []);
    return place ? findingOf(flaw, place, formatProblem({ ...place, message: "" }), wearer(place)) : [];
  });
  // A project's poses are checked on their own.
  const added = recipe.poses && template.rig instanceof RigBuild ? template.rig.rig.added : [];
  const posed = poseFindings(
    host,
    template,
    added.filter(({ place }) => ownership.owns(place) && host.isFile(place.file)),
  );
  return [...drawn, ...merged, ...posed];
}

/** The flaws in the animations of some pose files, each at its frame. */
export function poseFindings(host: Host, template: Template, poses: readonly PoseFile[]): Finding[] {
  const fileOf = new Map(poses.map(({ name, place }) => [name, place.file]));
  const own = { ...template, animations: template.animations.filter(({ name }) => fileOf.has(name)) };
  const steps = stepsByAddress(own);
  const documents = new Map<string, TomlDocument>();
  const flaws = templateFlaws(own).map((flaw) => {
    const { animation, position } = steps.get(flaw.address) as PlacedStep;
    const file = fileOf.get(animation.name) as string;
    const document = remembered(documents, file, () => parseToml(host.readText(file)));
    const isOfSpeed = flaw.kind === "sliding foot" && animation.speed !== undefined;
    return findingOf(
      flaw,
      document.placeOf(isOfSpeed ? ["speed"] : ["frames", position]),
      host.resolve(file),
    );
  });
  return [...blankStrips(own, poses), ...flaws];
}

/** One frame may be blank on purpose, but a whole strip is a sign of a stamp that lacks a facing. */
function blankStrips(template: Template, poses: readonly PoseFile[]): Finding[] {
  return stripsOf(template)
    .filter(({ strip }) => strip.steps.every(({ frame }) => frame.tone.every((tone) => tone === Tone.none)))
    .map(({ animation, name }) => ({
      ...(poses.find((pose) => pose.name === animation.name) as PoseFile).place,
      message: `nothing is drawn in ${name}; give the stamps a drawing for that facing, or one under \`all\``,
      cause: `blank ${template.name}`,
      address: name,
    }));
}

/** The flaws of an artist's template, each at its row in the frame's label file. */
export function templateFindings(host: Host, template: Template, folder: string): Finding[] {
  const manifest = host.readText(join(folder, "template.toml"));
  const { animations } = readToml(parseToml(manifest), manifestSchema);
  const files = new Map(
    host.readTextFiles(join(folder, "labels"), ".txt").map((file) => [Number(stemOf(file.path)), file]),
  );
  const steps = stepsByAddress(template);
  return [...labelFlaws(template), ...templateFlaws(template)].map((flaw) => {
    const {
      animation,
      strip: { direction },
      position,
    } = steps.get(flaw.address) as PlacedStep;
    const { facings = {} } = animations.find(({ name }) => name === animation.name) ?? {};
    const drawn = facings[direction] ?? (direction === "all" ? undefined : facings[twinOf(direction)]);
    const file = files.get(drawn?.frames[position] ?? -1);
    const row = file ? linesOf(file).findIndex((line) => Number.parseInt(line, 10) === flaw.y) : -1;
    return findingOf(
      flaw,
      { file: (file ?? manifest).path, line: Math.max(0, row) + 1 },
      host.resolve(folder),
    );
  });
}

function stepsByAddress(template: Template): Map<string, PlacedStep> {
  return new Map(stepsOf(template).map((step) => [step.address, step]));
}
