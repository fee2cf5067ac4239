import { sum } from "../../base/statistics.ts";
import { Composer } from "../../rig/compose.ts";
import type { Rig } from "../../rig/model.ts";
import type { RigRequest } from "../../template/request.ts";

/** About 200 MB of frames. Past this, the bodies that have gone longest unused are forgotten. */
const MOST_PIXELS = 20_000_000;

/** A map keeps its keys in the order that they were set, so the first is the one longest unused. */
const composers = new Map<string, Composer>();

/**
 * A bundled rig cannot change while the program runs, so what one job composes of it serves the next: a watch's next
 * build, an agent's next call, or the studio's next preview.
 * @param body the proportions and the camera.
 */
export function sharedComposer(rig: Rig, build: string, body: RigRequest): Composer {
  const key = JSON.stringify([build, body]);
  const composer = composers.get(key) ?? new Composer(rig, build, body);
  composers.delete(key);
  composers.set(key, composer);
  let pixels = sum([...composers.values()].map((one) => one.pixels));
  for (const [oldKey, old] of composers) {
    if (pixels <= MOST_PIXELS) break;
    pixels -= old.pixels;
    composers.delete(oldKey);
  }
  return composer;
}
