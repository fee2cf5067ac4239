import type { Chunk } from "../../codecs/png.ts";
import { type CarriedRecipe, carriedChunk } from "../../export/carried/carried-recipe.ts";
import type { Rgba } from "../../pixels/color.ts";
import type { Host } from "../host/host.ts";
import { paletteChunk } from "./palette.ts";

/** The chunks by which a PNG can be reopened. There are none if the recipe is too long ever to be read back. */
export function reopeningChunks(
  host: Host,
  carried: CarriedRecipe,
  lock: readonly Rgba[] | undefined,
): Chunk[] {
  const chunk = carriedChunk(carried, host.zlib);
  return chunk ? [chunk, ...(lock ? [paletteChunk(lock)] : [])] : [];
}
