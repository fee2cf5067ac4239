import { dirname, extname, join } from "pathe";
import { analyseMockup } from "../../../mockup/fitting/analysis/analyse-mockup.ts";
import { guessFacings } from "../../../mockup/fitting/analysis/facings.ts";
import type { Snapped } from "../../../mockup/snap/reduce.ts";
import { snapPicture } from "../../../mockup/snap/snap.ts";
import { viewsOf } from "../../../mockup/views.ts";
import type { Image } from "../../../pixels/image.ts";
import { humanoidBuildNames } from "../../../project/loading/rigs.ts";
import { loadSettings, recordMockup } from "../../../project/mockup/compare-files.ts";
import { fitPicture } from "../../../project/mockup/fit.ts";
import { applyEdits } from "../../../project/writing/edits.ts";
import { FACINGS, type Facing } from "../../../template/facing.ts";
import type { OnProgress } from "../messages.ts";
import type { DroppedFile } from "../ui/drop-zone.tsx";
import { withPathReserved } from "./drafts.ts";
import { withDropped } from "./dropped.ts";
import { host } from "./host.ts";
import { freeRecipePath } from "./project-list.ts";

export interface SnappedMockup extends Snapped {
  readonly picture: Image;
  /** Which way each figure seems to face. */
  readonly facings: readonly Facing[];
  readonly builds: readonly string[];
}

export interface FitOrder {
  readonly mockup: DroppedFile;
  readonly name: string;
  readonly facings: readonly Facing[];
  /** Default: the bundled build that suits the mockup. */
  readonly template?: string;
  /** The open recipe's path, if it has no file yet. */
  readonly unwritten?: string;
}

export interface Fitted {
  readonly path: string;
  readonly notes: readonly string[];
}

/** Where to start from, for a number of figures that has no usual order. */
const UNUSUAL_ORDERS = new Map<number, readonly Facing[]>([
  [2, ["down", "up"]],
  [6, FACINGS.slice(0, 6)],
  [7, FACINGS.slice(0, 7)],
]);

export function snapMockup(mockup: DroppedFile): Promise<SnappedMockup> {
  return withDropped(mockup, async (path) => {
    const picture = await host.readImage(path);
    const snapped = snapPicture(picture, path);
    const views = viewsOf(snapped.figures, UNUSUAL_ORDERS.get(snapped.figures.length), path);
    const usual = views.map(({ facing }) => facing);
    const facings = guessFacings(usual, analyseMockup(views).landmarks);
    return { ...snapped, picture, facings, builds: humanoidBuildNames(host) };
  });
}

/** Fits a recipe into a new folder, with a copy of the mockup. */
export async function fitToMockup(order: FitOrder, onProgress: OnProgress): Promise<Fitted> {
  const { mockup, name, facings, template } = order;
  const out = dirname(await withPathReserved(order.unwritten, () => freeRecipePath(name)));
  const { file, notes } = await withDropped(mockup, (path) =>
    fitPicture(host, path, {
      out,
      views: facings,
      template,
      onProgress: (done, total) => onProgress({ done: done / total, stage: "Fitting" }),
    }),
  );
  const copy = `mockup${/\.(jpe?g|webp)$/i.test(mockup.name) ? extname(mockup.name).toLowerCase() : ".png"}`;
  applyEdits(host, [{ path: join(out, copy), before: undefined, after: mockup.bytes }]);
  recordMockup(host, file, { ...loadSettings(host, file).mockup, file: copy });
  return { path: file, notes };
}
