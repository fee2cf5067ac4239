// Strokes become paintings. Those that the recipe has since changed under are stored as they were made.

import { collectingFrom, formatProblem } from "../../../base/problem.ts";
import { remembered } from "../../../base/remembered.ts";
import type { TextFile } from "../../../base/text-file.ts";
import type { Subject } from "../../../finish/slots.ts";
import { paintingEdits, paintingTexts } from "../../../project/finish/painting-edits.ts";
import { keepBackup } from "../../../project/writing/backups.ts";
import { applyEdits } from "../../../project/writing/edits.ts";
import type { Dab } from "../pixel-editor/layer.ts";
import { dabChecker, slotAt, takeDabs } from "./draw-frame-dabs.ts";
import { subjectFor } from "./draw-outfit.ts";
import { host } from "./host.ts";

export interface FrameStrokes {
  readonly address: string;
  readonly dabs: readonly Dab[];
  /** The recipe's texts under which the frame has been on the board, the latest first. */
  readonly shownOn: readonly string[];
}

/** A recipe as it stands in the editor, with the strokes on its frames that are not saved. */
export interface Draft {
  readonly recipe: TextFile;
  readonly strokes: readonly FrameStrokes[];
}

export interface StoreReport {
  /** What looks wrong with the frames, what is stored but does not show, and a line for each backup. */
  readonly remarks: string[];
  /** Why a frame was not stored, by its address. */
  readonly refusals: Map<string, string>;
}

/** A frame that cannot be stored holds up no other. */
export async function writeStrokes({ recipe, strokes }: Draft): Promise<StoreReport> {
  const report: StoreReport = { remarks: [], refusals: new Map() };
  if (strokes.length === 0) return report;
  const subject = await subjectFor(recipe);
  const byText = new Map<string, FrameStrokes[]>();
  const present: FrameStrokes[] = [];
  for (const frame of strokes) {
    const [fault] = frame.dabs.flatMap(dabChecker(subject, frame.address));
    const earlier = fault === undefined ? undefined : await asMade(recipe, subject, frame);
    if (fault === undefined) present.push(frame);
    else if (!earlier) report.refusals.set(frame.address, `${fault}; undo that change, or revert the frame`);
    else {
      remembered(byText, earlier.text, () => []).push({ ...frame, dabs: earlier.dabs });
      present.push({ ...frame, dabs: frame.dabs.filter((dab) => !earlier.dabs.includes(dab)) });
      report.remarks.push(`${fault}; that paint is kept, and shows when the change is undone`);
    }
  }
  for (const [text, frames] of byText) await store({ ...recipe, text }, frames, report);
  await store(recipe, present, report);
  return report;
}

/** The latest text that can hold the dabs which the present one cannot, with all of the frame's that it can. */
async function asMade(
  recipe: TextFile,
  present: Subject,
  { address, dabs, shownOn }: FrameStrokes,
): Promise<{ text: string; dabs: Dab[] } | undefined> {
  const heldBy = (subject: Subject): Dab[] => {
    const faultsOf = dabChecker(subject, address);
    return dabs.filter((dab) => faultsOf(dab).length === 0);
  };
  const held = heldBy(present);
  for (const text of shownOn.filter((other) => other !== recipe.text)) {
    // An earlier text may name a file that has gone since.
    const subject = await collectingFrom([], subjectFor({ ...recipe, text }));
    const then = subject ? heldBy(subject) : [];
    if (new Set([...held, ...then]).size === dabs.length) return { text, dabs: then };
  }
  return undefined;
}

async function store(recipe: TextFile, frames: readonly FrameStrokes[], report: StoreReport): Promise<void> {
  const subject = await subjectFor(recipe);
  const taken = frames.flatMap(({ address, dabs }) => {
    const slot = slotAt(subject, address);
    return slot && dabs.length > 0 ? takeDabs(subject, slot, dabs) : [];
  });
  for (const { address, status, reasons } of taken) {
    if (status === "skipped") report.refusals.set(address, reasons[0]);
    else report.remarks.push(...reasons.map((reason) => `look again at ${address}: ${reason}`));
  }
  const edits = [...paintingEdits(taken, paintingTexts(host, subject.outfit)).values()];
  const backups = edits.filter(({ needsBackup }) => needsBackup).map(({ path }) => keepBackup(host, path));
  applyEdits(host, edits);
  report.remarks.push(...backups.map(formatProblem));
}
