import { InputError } from "../../base/problem.ts";
import { remembered } from "../../base/remembered.ts";
import { MOTION_LIMITS } from "../limits.ts";
import { Container, type ReadBeside } from "./container.ts";
import type { Bone, Clip, Property, Scene, Track } from "./model.ts";
import { inverseOf, type Placement, placementIn } from "./placement.ts";
import type { Gltf } from "./schema.ts";

type Numbers = ReadonlyMap<number, Float32Array>;
type Animation = Gltf["animations"][number];

interface Channel extends Readonly<Animation["samplers"][number]> {
  readonly bone: number;
  readonly property: Property;
}

const WIDTHS: Readonly<Record<Property, number>> = { translation: 3, rotation: 4, scale: 3 };
const MATRIX = 16;

export async function readScene(file: string, bytes: Uint8Array, readBeside: ReadBeside): Promise<Scene> {
  const container = await Container.open(file, bytes);
  const { animations, skins, extensions } = container.json;
  const channels = animations.map((animation) => channelsOf(container, animation));
  const accessors = [
    ...channels.flat().flatMap(({ input, output }) => [input, output]),
    ...skins.flatMap(({ inverseBindMatrices }) => inverseBindMatrices ?? []),
  ];
  const numbers = await container.numbersOf(new Set(accessors), readBeside);
  return {
    file,
    bones: bonesOf(file, container, numbers),
    clips: animations.map(({ name }, index) => clipOf(container, name, channels[index], numbers)),
    declared: declaredIn(extensions),
  };
}

/** Those that move bones. Others change a face's shape or a material. */
function channelsOf(container: Container, { channels, samplers }: Animation): Channel[] {
  return channels.flatMap(({ sampler, target: { node, path } }) =>
    node !== undefined && Object.hasOwn(WIDTHS, path)
      ? { ...container.entry(samplers, sampler, "sampler"), bone: node, property: path as Property }
      : [],
  );
}

function clipOf(container: Container, name: string, channels: readonly Channel[], numbers: Numbers): Clip {
  const tracks = new Map<number, Partial<Record<Property, Track>>>();
  let [start, end] = [Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY];
  for (const { bone, property, input, output, interpolation } of channels) {
    const [times, values] = [input, output].map((accessor) => numbers.get(accessor) as Float32Array);
    const width = WIDTHS[property] * (interpolation === "CUBICSPLINE" ? 3 : 1);
    if (times.length === 0 || values.length !== times.length * width)
      throw container.damaged(`in the clip \`${name}\`, times and values do not match`);
    remembered(tracks, bone, () => ({}))[property] = { times, values, interpolation };
    [start, end] = [Math.min(start, times[0]), Math.max(end, times[times.length - 1])];
  }
  return start > end ? { name, tracks, start: 0, end: 0 } : { name, tracks, start, end };
}

function bonesOf(file: string, container: Container, numbers: Numbers): Bone[] {
  const { nodes, skins } = container.json;
  const parents = new Map(nodes.flatMap(({ children }, parent) => children.map((child) => [child, parent])));
  const bound = new Map<number, Placement | undefined>();
  // Skins may be bound in different spaces, so the largest one wins.
  for (const { joints, inverseBindMatrices = -1 } of skins.toSorted(
    (a, b) => b.joints.length - a.joints.length,
  ))
    for (const [at, joint] of joints.entries()) {
      if (bound.has(joint)) continue;
      const matrix = [...(numbers.get(inverseBindMatrices)?.subarray(at * MATRIX, (at + 1) * MATRIX) ?? [])];
      bound.set(joint, matrix.length === MATRIX ? inverseOf(placementIn(matrix)) : undefined);
    }
  return nodes.map(({ name, translation, rotation, scale, matrix, mesh }, index) => {
    let depth = 0;
    for (let above = parents.get(index); above !== undefined; above = parents.get(above))
      if (++depth > MOTION_LIMITS.depth) {
        const message = `its bones go in a circle, or deeper than the limit of ${MOTION_LIMITS.depth}`;
        throw new InputError({ file, message });
      }
    return {
      ...{ name, translation, rotation, scale },
      parent: parents.get(index),
      matrix: matrix && placementIn(matrix),
      bound: bound.get(index),
      isJoint: bound.has(index),
      hasMesh: mesh !== undefined,
    };
  });
}

function declaredIn({ VRM, VRMC_vrm, VRMC_vrm_animation }: Gltf["extensions"]): Scene["declared"] {
  const named = Object.entries((VRMC_vrm ?? VRMC_vrm_animation)?.humanoid.humanBones ?? {});
  const listed = VRM?.humanoid.humanBones ?? named.map(([bone, entry]) => ({ bone, node: entry?.node }));
  return Object.fromEntries(listed.flatMap(({ bone, node = -1 }) => (node < 0 ? [] : [[bone, node]])));
}
