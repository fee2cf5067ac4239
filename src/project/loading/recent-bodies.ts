import { RecentlyUsed } from "../../base/recently-used.ts";
import type { Composer } from "../../rig/compose.ts";
import { forgetItemDrawings } from "../../skin/items/cache.ts";
import type { Template } from "../../template/model.ts";

// A bundled rig cannot change while the program runs, so what one job makes of it serves the next: a watch's next
// build, an agent's next call, or the studio's next preview. A user's own rig is kept here too, but serves only the
// loader that read it. Both limits are in pixels of frames.

/** About 160 MB of what they have drawn. */
export const recentComposers = new RecentlyUsed<Composer>(16_000_000, ({ pixels }) => pixels);

/** About 250 MB, with all that dressing works out from each frame and keeps with it. */
export const recentTemplates = new RecentlyUsed<{ template: Template; pixels: number }>(
  12_000_000,
  ({ pixels }) => pixels,
);

/** For a job that has dressed all that it will on the templates that it has loaded so far. */
export function forgetTemplates(): void {
  recentTemplates.clear();
  forgetItemDrawings();
}
