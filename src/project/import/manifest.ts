import { collecting, InputError } from "../../base/problem.ts";
import { savedLike, type TextFile } from "../../base/text-file.ts";
import { mergeManifest, ownSharing } from "../../import/reimport/merge-manifest.ts";
import { rewriteManifest } from "../../import/reimport/rewrite-manifest.ts";
import { cellOf } from "../../import/source/source.ts";
import { labelFileName } from "../../template/label-file.ts";
import type { Manifest } from "../../template/manifest.ts";
import type { Prepared } from "./prepare.ts";
import { MANIFEST_FILE, readManifestAndPlan } from "./source.ts";

export interface NewManifest {
  readonly file: TextFile;
  readonly manifest: Manifest;
  readonly isEdited: boolean;
  readonly conflicts: readonly string[];
  /** The frames that need no label file, since a person has given them another's. */
  readonly borrowers: readonly number[];
}

/** `template.toml` as this import generates it, with a person's edits to the last one. */
export function newManifest(generated: TextFile, { earlier, moves, survey, found }: Prepared): NewManifest {
  const fresh = readManifestAndPlan(generated).manifest;
  const saved = new TextDecoder("utf-8", { ignoreBOM: true }).decode(earlier && found.get(MANIFEST_FILE));
  const fileOf = (text: string): TextFile => ({ path: generated.path, text: savedLike(saved, text) });
  if (!earlier || [earlier.record?.manifest.join("\n"), generated.text].includes(earlier.text))
    return { file: fileOf(generated.text), manifest: fresh, isEdited: false, conflicts: [], borrowers: [] };

  const conflicts: string[] = [];
  const conflict = (message: string): number => conflicts.push(message);
  const versions = { base: earlier.generated, own: earlier.manifest, fresh };
  const follow = (number: number): number | undefined => moves.follow(number);
  const hasFile = (number: number): boolean => found.has(`labels/${labelFileName(number)}`);
  const fits = (copy: number, owner: number): boolean => {
    const [first, second] = [copy, owner].map((number) => cellOf(survey.source, number).pixels);
    return first.every((color, index) => (color === 0) === (second[index] === 0));
  };
  const sharing = ownSharing(versions, { follow, hasFile, fits }, conflict);
  const file = fileOf(
    rewriteManifest(earlier.text, earlier.manifest, mergeManifest(versions, sharing, follow, conflict)),
  );

  const manifest = collecting([], () => readManifestAndPlan(file).manifest);
  if (!manifest) {
    const message =
      "its edits cannot be merged with the new import; import into another folder, or pass --force, which keeps a backup";
    throw new InputError({ file: file.path, message });
  }
  const borrowers = sharing.flatMap(({ copy, hasFile }) => (!hasFile && copy in manifest.shared ? copy : []));
  return { file, manifest, isEdited: true, conflicts, borrowers };
}
