import { join } from "node:path";
import { throwIfAny } from "../../base/problem.ts";
import { unknownNames } from "../../base/suggest.ts";
import type { TextFile } from "../../base/text-file.ts";
import type { Rig } from "../../rig/model.ts";
import { allFilesOf } from "../../rig/read/rig.ts";
import { movesNamed } from "../../rig/repertoire.ts";
import { withFaces } from "../../template/faces.ts";
import { ALL_MOVES, type RigRequest, UPRIGHT } from "../../template/request.ts";
import { formatTemplateFolder } from "../../template/write-folder.ts";
import type { Host } from "../host/host.ts";
import { RigBuild } from "../loading/rig-templates.ts";
import { readRigFiles, rigFolderOf } from "../loading/rigs.ts";
import { templateNamed } from "../loading/template-names.ts";
import { DEFAULT_TEMPLATE } from "../settings/project.ts";
import { applyEdits } from "../writing/edits.ts";
import { argument, list, needed, text, usually } from "./option.ts";
import { count } from "./outcome.ts";
import { cameraOption } from "./shared-options.ts";
import type { TaskGroup } from "./task.ts";
import { defineTask } from "./task.ts";

const copy = defineTask({
  about: "copy a rig's text files, never over existing ones",
  options: {
    folder: argument(text("dir", "the folder to copy them to")),
    from: usually(DEFAULT_TEMPLATE, text("template", "the bundled template whose rig to copy")),
  },
  examples: ["rig copy my-rig", "rig copy my-cat --from cat"],
  run(host, { folder, from }) {
    const source = rigFolderOf(host, templateNamed(host, from));
    const all = allFilesOf(readRigFiles(host, source));
    const files = writeNewFiles(
      host,
      folder,
      all.map((file) => ({ ...file, path: host.relative(source, file.path) })),
    );
    return { json: { folder, files }, lines: [`Copied ${count(files.length, "file")} to ${folder}`] };
  },
});

const bake = defineTask({
  about: "write a build as an ordinary template folder",
  options: {
    build: argument(text("build", "a bundled build's name, a rig's folder, or a build file in one")),
    out: needed(text("dir", "the folder to write")),
    camera: cameraOption("the camera to draw it through"),
    moves: list("names", "more animations: sets, single moves, or all"),
    posture: text("name", "the posture to draw it in; default: upright"),
  },
  examples: [
    "rig bake mannequin-slim --out slim",
    "rig bake mannequin --moves combat --posture proud --out knightly",
    "rig bake my-rig/builds/mannequin.toml --out my-template",
  ],
  run(host, { build, out, ...request }) {
    const source = new RigBuild(host, templateNamed(host, build), {});
    refuseUnknown(source.rig, request, build);
    const template = withFaces(source.ask(request));
    const files = writeNewFiles(host, out, formatTemplateFolder(template));
    const line = `Baked ${count(template.animations.length, "animation")} of ${template.name} to ${out}`;
    return { json: { folder: out, files }, lines: [line] };
  },
});

export const rigTasks: TaskGroup = {
  about: "copy a rig for editing, or bake a build into a template folder",
  tasks: { copy, bake },
};

function refuseUnknown(rig: Rig, { moves, posture = UPRIGHT }: RigRequest, file: string): void {
  const messages = [
    ...unknownNames("move", moves, [ALL_MOVES, ...Object.keys(rig.moves), ...movesNamed(rig, [ALL_MOVES])]),
    ...unknownNames("posture", [posture], [UPRIGHT, ...Object.keys(rig.postures)]),
  ];
  throwIfAny(messages.map((message) => ({ file, message })));
}

/** Writes all of the files, or none if a different one is in the way. Returns their paths. */
function writeNewFiles(host: Host, folder: string, files: readonly TextFile[]): string[] {
  const edits = files.map((file) => ({ path: join(folder, file.path), before: undefined, after: file.text }));
  applyEdits(host, edits);
  return edits.map(({ path }) => path);
}
