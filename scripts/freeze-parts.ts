// Made assets/version-1-parts, once, from the compiled release whose paintings are of version 1:
//   tsx scripts/freeze-parts.ts RELEASE_FOLDER
// The table is frozen. Never make it from a later rig.

import { mkdirSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { deflateSync } from "node:zlib";
import { range } from "../src/base/lists.ts";
import { encodeMoves, type ReleasedBuild, type ReleasedChange } from "../src/finish/version-1/table.ts";
import { packagePath } from "../src/hosts/node/package-root.ts";
import { RELEASED_PARTS } from "../src/project/loading/old-paintings.ts";
import type * as Rigs from "../src/project/loading/rigs.ts";
import { figureOf } from "../src/skin/painting/move.ts";
import { type PartMap, toPartMap } from "../src/skin/painting/part-map.ts";
import { partOf } from "../src/template/body-plan.ts";
import type { Template } from "../src/template/model.ts";
import { stepsOf } from "../src/template/steps.ts";

const PROPORTIONS = {
  height: range(-4, 6),
  limb_width: range(-1, 2),
  torso_width: range(-2, 4),
  foot_size: range(-1, 2),
};

const rigs: typeof Rigs = await import(pathToFileURL(resolve(process.argv[2], "dist/node/rigs.js")).href);

function mapsOf(template: Template): [address: string, map: PartMap][] {
  const { plan, pivot, width } = template;
  return stepsOf(template).map(({ address, step: { frame } }) => {
    const pixels = [...frame.label].flatMap((label, index) => {
      const part = partOf(plan, label)?.name;
      return part ? { x: (index % width) - pivot.x, y: Math.floor(index / width) - pivot.y, part } : [];
    });
    return [address, toPartMap(pixels, { base: frame }, template)];
  });
}

function freeze(build: string): ReleasedBuild {
  const plain = rigs.loadRigTemplate(build);
  const maps = mapsOf(plain);
  const { height } = figureOf(plain);
  const variants = Object.entries(rigs.isCreatureRig(build) ? {} : PROPORTIONS).flatMap(([key, values]) =>
    values.filter(Boolean).map((pixels) => {
      const changed = rigs.loadRigTemplate(build, { proportions: { [key]: pixels } });
      const change: ReleasedChange = {
        cell: [changed.width - plain.width, changed.height - plain.height],
        height: figureOf(changed).height - height,
      };
      return { name: `${key}=${pixels}`, change, places: mapsOf(changed).map(([, { places }]) => places) };
    }),
  );
  return {
    plan: plain.plan.name,
    cell: [plain.width, plain.height],
    height,
    aliases: Object.fromEntries(
      plain.animations.flatMap(({ name, aliases }) => aliases.map((one) => [one, name])),
    ),
    frames: Object.fromEntries(maps),
    changes: Object.fromEntries(variants.map(({ name, change }) => [name, change])),
    moves: maps.map(([, map], at) =>
      encodeMoves(
        map.places,
        variants.map(({ places }) => places[at]),
      ),
    ),
  };
}

mkdirSync(packagePath(RELEASED_PARTS), { recursive: true });
for (const build of rigs.bundledBuildNames()) {
  const bytes = deflateSync(JSON.stringify(freeze(build)), { level: 9 });
  writeFileSync(join(packagePath(RELEASED_PARTS), `${build}.json.zlib`), bytes);
}
