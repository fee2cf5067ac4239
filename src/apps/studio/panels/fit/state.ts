import { batch, signal } from "@preact/signals";
import type { Facing } from "../../../../template/facing.ts";
import type { Fitted, SnappedMockup } from "../../jobs/fit.ts";
import type { Progress } from "../../messages.ts";
import { Runner } from "../../run.ts";
import { lookAtFolder } from "../../state/folder.ts";
import { warnBeforeLeaving } from "../../state/leaving.ts";
import { tell } from "../../state/notices.ts";
import { openFile, unwrittenPath } from "../../state/recipe.ts";
import { Turns } from "../../state/turns.ts";
import type { DroppedFile } from "../../ui/drop-zone.tsx";

export const STEPS = ["Mockup", "Comparison"] as const;

/** Snaps and fits. Comparing has a worker of its own, which cancelling leaves alone. */
export const fitter = new Runner();
const turns = new Turns();

export const step = signal<(typeof STEPS)[number]>("Comparison");
export const mockup = signal<{ file: DroppedFile; snapped: SnappedMockup } | undefined>(undefined);
export const facings = signal<readonly Facing[]>([]);
export const name = signal("hero");
/** Empty for whichever bundled build suits the mockup. */
export const template = signal("");
/** Set while the fitter works. Snapping cannot say how far it has come. */
export const progress = signal<Partial<Progress> | undefined>(undefined);
export const fitted = signal<Fitted | undefined>(undefined);

export async function takeMockup(file: DroppedFile): Promise<void> {
  const snapped = await working("Snapping", () => fitter.run("snapMockup", file));
  batch(() => {
    mockup.value = { file, snapped };
    facings.value = snapped.facings;
    name.value = file.name.replace(/\.[^.]*$/, "");
    step.value = "Mockup";
  });
}

export async function fit(): Promise<void> {
  if (!mockup.value) return;
  const order = {
    mockup: mockup.value.file,
    name: name.value,
    facings: facings.value,
    unwritten: unwrittenPath.value,
    template: template.value || undefined,
  };
  const result = await working("Reading the wardrobe", () =>
    fitter.run("fitToMockup", order, (now) => {
      progress.value = now;
    }),
  );
  fitted.value = result;
  await lookAtFolder();
  if (await openFile(result.path)) step.value = "Comparison";
  else tell(`The fitted recipe is in ${result.path}`);
}

/** New work replaces whatever the fitter is doing, unless that is writing already. */
function working<T>(stage: string, work: () => Promise<T>): Promise<T> {
  if (progress.value) fitter.stop();
  return turns.take(() => {
    progress.value = { stage };
    return work().finally(() => (progress.value = undefined));
  });
}

warnBeforeLeaving(() => progress.value);
