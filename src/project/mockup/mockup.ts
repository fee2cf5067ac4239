import { snapPicture } from "../../mockup/snap/snap.ts";
import { type Mockup, viewsOf } from "../../mockup/views.ts";
import type { Host } from "../host/host.ts";

/** Reads a picture, snaps it to true pixels, and gives each figure its facing. */
export async function readMockup(host: Host, path: string, viewNames?: readonly string[]): Promise<Mockup> {
  const { figures, notes } = snapPicture(await host.readImage(path), path);
  return { views: viewsOf(figures, viewNames, path), notes: [...notes] };
}
