import { join, relative } from "node:path";
import type { TextFile } from "../../input/text-file.ts";
import { readRigFiles, rigFolderOf } from "../../node/rigs.ts";
import { loadNamedRig, templateNamed } from "../../node/template-names.ts";
import { applyEdits } from "../../node/writing/edits.ts";
import { formatTemplateFolder } from "../../template/write-folder.ts";
import { type DefineCommand, examples } from "../command.ts";
import { count } from "../terminal.ts";

export const define: DefineCommand = (command, tell) => {
  command
    .description("copy a rig for editing, or bake a build into a template folder")
    .addHelpText("after", examples("rig copy my-rig", "rig bake mannequin-slim --out slim"));

  command
    .command("copy")
    .description("copy a rig's text files, never over existing ones")
    .argument("<dir>", "the folder to copy them to")
    .option("--from <template>", "the bundled template whose rig to copy", "mannequin")
    .option("--json", "print one JSON document")
    .addHelpText("after", examples("rig copy my-rig", "rig copy my-cat --from cat"))
    .action((folder: string, { from }: { from: string }) => {
      const source = rigFolderOf(templateNamed(from));
      const { skeleton, stamps, builds, poses, stances = {} } = readRigFiles(source);
      const files = [skeleton, ...stamps, ...builds, ...poses, ...Object.values(stances).flat()].map(
        ({ path, text }) => ({
          path: relative(source, path),
          text,
        }),
      );
      const written = writeNewFiles(folder, files);
      tell({
        json: { folder, files: written },
        lines: [`Copied ${count(written.length, "file")} to ${folder}`],
      });
    });

  command
    .command("bake")
    .description("write a build as an ordinary template folder")
    .argument("<build>", "a bundled build's name, a rig's folder, or a build file in one")
    .requiredOption("--out <dir>", "the folder to write")
    .option("--json", "print one JSON document")
    .addHelpText("after", examples("rig bake my-rig/builds/mannequin.toml --out my-template"))
    .action((build: string, { out }: { out: string }) => {
      const template = loadNamedRig(build);
      const written = writeNewFiles(out, formatTemplateFolder(template));
      const line = `Baked ${count(template.animations.length, "animation")} of ${template.name} to ${out}`;
      tell({ json: { folder: out, files: written }, lines: [line] });
    });
};

/** Writes all of the files, or none if a different one is in the way. Returns their paths. */
function writeNewFiles(folder: string, files: readonly TextFile[]): string[] {
  const edits = files.map(({ path, text }) => ({ path: join(folder, path), before: undefined, after: text }));
  applyEdits(edits);
  return edits.map(({ path }) => path);
}
