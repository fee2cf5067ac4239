import { cheapest } from "../../base/lists.ts";
import type { Size } from "../../pixels/geometry.ts";
import { neighborsOf, type Region, regionOf, regionsOf } from "../../pixels/regions.ts";

/** How deep to wear a region away in search of a thin join, as shares of its height. */
const DEPTHS = [0.008, 0.016, 0.03];
/** What is left of a figure has this share of the height, and this share of the height's square as area. */
const CORE_HEIGHT = 0.65;
const CORE_AREA = 0.11;

/** Parts figures that stand side by side and touch, as a shield may touch the next figure's cape. */
export function separateFigures(region: Region, pictureWidth: number): Region[] {
  if (region.width < region.height * 0.7 || region.height < 48) return [region];
  const size = { width: region.width + 2, height: region.height + 2 };
  const local = region.indices.map((index) => {
    const y = Math.floor(index / pictureWidth) - region.y + 1;
    return y * size.width + (index % pictureWidth) - region.x + 1;
  });
  const depth = depthsOf(local, size);
  let cores: Region[] = [];
  for (const share of DEPTHS) {
    const inner = Uint8Array.from(depth, (own) => Number(own > Math.ceil(region.height * share)));
    const found = regionsOf(inner, size, false).filter(
      ({ height, indices }) =>
        height >= region.height * CORE_HEIGHT && indices.length >= region.height ** 2 * CORE_AREA,
    );
    if (found.length > cores.length) cores = found;
  }
  if (cores.length < 2) return [region];

  const owner = growBack(cores, depth, size);
  // A piece that hangs on by a corner is reached by no core, and goes with the one that it is nearest to.
  const middles = cores.map(({ x, width }) => x + width / 2);
  const nearest = (index: number): number =>
    1 + cheapest([...cores.keys()], (core) => Math.abs(middles[core] - (index % size.width)));
  const owners = local.map((index) => owner[index] || nearest(index));
  return cores.map((_, core) =>
    regionOf(
      region.indices.filter((_, pixel) => owners[pixel] === core + 1),
      pictureWidth,
    ),
  );
}

/** How many steps each pixel is from the outside. No index may lie on the rim. */
function depthsOf(indices: Int32Array, { width, height }: Size): Uint16Array {
  const depth = new Uint16Array(width * height);
  const inOrder = indices.toSorted();
  for (const index of inOrder) depth[index] = Math.min(depth[index - 1], depth[index - width]) + 1;
  for (const index of inOrder.reverse()) {
    depth[index] = Math.min(depth[index], depth[index + 1] + 1, depth[index + width] + 1);
  }
  return depth;
}

/** Gives each pixel to a core, counted from 1. Deep pixels go first, so that cores meet at the thinnest place. */
function growBack(cores: readonly Region[], depth: Uint16Array, size: Size): Uint16Array {
  const owner = new Uint16Array(depth.length);
  const deepest = depth.reduce((most, own) => Math.max(most, own));
  const waiting = Array.from({ length: deepest + 1 }, (): number[] => []);
  cores.forEach(({ indices }, core) => {
    for (const index of indices) {
      owner[index] = core + 1;
      waiting[depth[index]].push(index);
    }
  });
  for (let level = deepest; level > 0; level--) {
    for (const index of waiting[level]) {
      for (const next of neighborsOf(index, size)) {
        if (depth[next] === 0 || owner[next] !== 0) continue;
        owner[next] = owner[index];
        waiting[Math.min(level, depth[next])].push(next);
      }
    }
  }
  return owner;
}
