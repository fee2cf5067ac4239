import { join } from "node:path";
import type { TextFile } from "../../base/text-file.ts";
import { allFilesOf } from "../../rig/read/rig.ts";
import { formatTemplateFolder } from "../../template/write-folder.ts";
import type { Host } from "../host/host.ts";
import { readRigFiles, rigFolderOf } from "../loading/rigs.ts";
import { loadNamedRig, templateNamed } from "../loading/template-names.ts";
import { DEFAULT_TEMPLATE } from "../settings/project.ts";
import { applyEdits } from "../writing/edits.ts";
import { argument, needed, text, usually } from "./option.ts";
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
  },
  examples: ["rig bake mannequin-slim --out slim", "rig bake my-rig/builds/mannequin.toml --out my-template"],
  run(host, { build, out, camera }) {
    const template = loadNamedRig(host, build, { camera });
    const files = writeNewFiles(host, out, formatTemplateFolder(template));
    const line = `Baked ${count(template.animations.length, "animation")} of ${template.name} to ${out}`;
    return { json: { folder: out, files }, lines: [line] };
  },
});

export const rigTasks: TaskGroup = {
  about: "copy a rig for editing, or bake a build into a template folder",
  tasks: { copy, bake },
};

/** Writes all of the files, or none if a different one is in the way. Returns their paths. */
function writeNewFiles(host: Host, folder: string, files: readonly TextFile[]): string[] {
  const edits = files.map((file) => ({ path: join(folder, file.path), before: undefined, after: file.text }));
  applyEdits(host, edits);
  return edits.map(({ path }) => path);
}
