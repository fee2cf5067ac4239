import { emptyReport } from "../../../base/problem.ts";
import type { TextFile } from "../../../base/text-file.ts";
import type { Loader } from "../../../project/loading/loader.ts";
import { setFeature, withoutStrayFaceColors } from "../../../recipe/edit/face.ts";
import { featureNames } from "../../../recipe/face.ts";
import type { Recipe } from "../../../recipe/model.ts";
import { type FeatureSlot, MARKS } from "../../../recipe/slots.ts";

/** For each slot: a feature, a list of marks, or nothing, which leaves it as it is inherited. */
export type FaceChanges = readonly (readonly [FeatureSlot, string | readonly string[] | undefined])[];

export function withFace(loader: Loader, file: TextFile, changes: FaceChanges): string {
  const read = (text: string): Recipe => loader.readLineage({ ...file, text }, emptyReport());
  const text = changes.reduce(
    (edited, [slot, choice]) => setFeature(edited, read(edited), slot, choice),
    file.text,
  );
  return withoutStrayFaceColors(text, read(text));
}

export function withMarkToggled(loader: Loader, file: TextFile, mark: string): string {
  const marks = marksOf(loader, file);
  return withMarks(
    loader,
    file,
    marks.includes(mark) ? marks.filter((one) => one !== mark) : [...marks, mark],
  );
}

/** Marks that are just the inherited ones are left unsaid. */
export function withMarks(loader: Loader, file: TextFile, marks: readonly string[]): string {
  const unsaid = withFace(loader, file, [[MARKS, undefined]]);
  const isInherited = String(marksOf(loader, { ...file, text: unsaid }).sort()) === String(marks.toSorted());
  return isInherited ? unsaid : withFace(loader, file, [[MARKS, marks]]);
}

/** What `[face]` calls the features that are worn in a slot, in the order that they are drawn. */
export function featuresIn({ wear }: Recipe, slot: FeatureSlot): string[] {
  return wear.flatMap((worn) => (worn.slot === slot ? featureNames(slot, [worn.item.name]) : []));
}

function marksOf(loader: Loader, file: TextFile): string[] {
  return featuresIn(loader.readLineage(file, emptyReport()), MARKS);
}
