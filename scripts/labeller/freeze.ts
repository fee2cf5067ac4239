// Makes assets/labeller from the rigs as they are. It changes the labels of everybody's next import.

import { mkdirSync, writeFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { groupBy } from "../../src/base/lists.ts";
import { loadRigTemplate } from "../../src/hosts/node/index.ts";
import { type ReferencePose, STORED_LIGHTS, type StoredPose } from "../../src/import/learning/references.ts";
import { creaturePoses, humanoidPoses, REFERENCE_ANIMALS, REFERENCE_FIGURES } from "./poses.ts";

const FOLDER = new URL("../../assets/labeller/", import.meta.url);

function pixelsOf({ figure, label }: ReferencePose): string {
  const bytes = figure.light.map((light, index) => light && label[index] * 4 + STORED_LIGHTS.indexOf(light));
  return String.fromCharCode(...bytes);
}

/** The reverse of `readReferences`. */
function writeReferences(poses: readonly ReferencePose[]): Uint8Array {
  // Poses that look alike are stored side by side, where they compress better.
  const kindOf = ({ figure }: ReferencePose): string =>
    `${figure.facing} ${figure.headFacing} ${figure.width}`;
  const starts = new Map<string, number>();
  let pixels = "";
  for (const drawn of new Set([...groupBy(poses, kindOf).values()].flat().map(pixelsOf))) {
    starts.set(drawn, pixels.length);
    pixels += drawn;
  }
  const header = poses.map((pose): StoredPose => {
    const { figure, isPlain } = pose;
    const { width, height, head, stature } = figure;
    return [
      [width, height],
      [head.x, head.y, head.width, head.height],
      [figure.facing, figure.headFacing],
      [stature.length, stature.width],
      isPlain,
      starts.get(pixelsOf(pose)) as number,
    ];
  });
  return Buffer.from(`${JSON.stringify(header)}\n${pixels}`, "latin1");
}

const references = {
  humanoid: REFERENCE_FIGURES.flatMap(([build, proportions]) =>
    humanoidPoses(loadRigTemplate(build, { proportions })),
  ),
  quadruped: REFERENCE_ANIMALS.flatMap((name) => creaturePoses(loadRigTemplate(name))),
};
mkdirSync(FOLDER, { recursive: true });
for (const [plan, poses] of Object.entries(references)) {
  const bytes = deflateSync(writeReferences(poses), { level: 9 });
  writeFileSync(new URL(`${plan}.bin`, FOLDER), bytes);
  console.log(`${plan}: ${poses.length} poses in ${bytes.length} bytes`);
}
