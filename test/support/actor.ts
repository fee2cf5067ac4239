// A made-up 3D figure with a few clips, which can be written as many exporters would write it.
import { Document, NodeIO } from "@gltf-transform/core";

const rad = (degrees) => (degrees * Math.PI) / 180;
const about = (axis, degrees) => [
  ...axis.map((part) => part * Math.sin(rad(degrees) / 2)),
  Math.cos(rad(degrees) / 2),
];
const times = ([ax, ay, az, aw], [bx, by, bz, bw]) => [
  aw * bx + ax * bw + ay * bz - az * by,
  aw * by - ax * bz + ay * bw + az * bx,
  aw * bz + ax * by - ay * bx + az * bw,
  aw * bw - ax * bx - ay * by - az * bz,
];
const undone = ([x, y, z, w]) => [-x, -y, -z, w];
const turned = (by, point) => times(times(by, [...point, 0]), undone(by)).slice(0, 3);
const plus = (a, b, factor = 1) => a.map((part, at) => part + b[at] * factor);
/** About z, then x, then y. */
export const turn = ([x, y, z]) =>
  times(about([0, 1, 0], y), times(about([1, 0, 0], x), about([0, 0, 1], z)));

/** Each bone's parent, and its place from that in a T-pose, in metres. It faces +z, so its right is −x. */
const BONES = {
  hips: [undefined, [0, 0.98, 0]],
  chest: ["hips", [0, 0.1, 0]],
  head: ["chest", [0, 0.5, 0]],
  ...Object.fromEntries(
    Object.entries({ r: -1, l: 1 }).flatMap(([s, x]) => [
      [`collar_${s}`, ["chest", [0.05 * x, 0.38, 0]]],
      [`arm_${s}`, [`collar_${s}`, [0.13 * x, 0, 0]]],
      [`forearm_${s}`, [`arm_${s}`, [0.28 * x, 0, 0]]],
      [`hand_${s}`, [`forearm_${s}`, [0.26 * x, 0, 0]]],
      [`thigh_${s}`, ["hips", [0.1 * x, -0.05, 0]]],
      [`shin_${s}`, [`thigh_${s}`, [0, -0.43, 0]]],
      [`foot_${s}`, [`shin_${s}`, [0, -0.42, 0]]],
      [`toe_${s}`, [`foot_${s}`, [0, -0.07, 0.13]]],
    ]),
  ),
};

const scheme = (middle, paired, name) => {
  const [hips, chest, head] = middle.split(" ");
  const kinds = ["collar", "arm", "forearm", "hand", "thigh", "shin", "foot", "toe"];
  const pairs = paired.split(" ").flatMap((word, at) => [
    [`${kinds[at]}_r`, name(word, "Right")],
    [`${kinds[at]}_l`, name(word, "Left")],
  ]);
  return { hips, chest, head, ...Object.fromEntries(pairs) };
};
const MIXAMO = "Shoulder Arm ForeArm Hand UpLeg Leg Foot ToeBase";
export const SCHEMES = {
  mixamo: scheme(
    "mixamorig:Hips mixamorig:Spine mixamorig:Head",
    MIXAMO,
    (word, side) => `mixamorig:${side}${word}`,
  ),
  numbered: scheme(
    "mixamorigHips_01 mixamorigSpine_02 mixamorigHead_06",
    MIXAMO,
    (word, side) => `mixamorig1${side}${word}_0${word.length}`,
  ),
  rigify: scheme(
    "DEF-spine DEF-spine.001 DEF-spine.006",
    "shoulder upper_arm forearm hand thigh shin foot toe",
    (word, side) => `DEF-${word}.${side[0]}`,
  ),
  unreal: scheme(
    "pelvis spine_01 head",
    "clavicle upperarm lowerarm hand thigh calf foot ball",
    (word, side) => `${word}_${side[0].toLowerCase()}`,
  ),
  vroid: scheme(
    "J_Bip_C_Hips J_Bip_C_Spine J_Bip_C_Head",
    "Shoulder UpperArm LowerArm Hand UpperLeg LowerLeg Foot ToeBase",
    (word, side) => `J_Bip_${side[0]}_${word}`,
  ),
  vrm: scheme(
    "hips spine head",
    "Shoulder UpperArm LowerArm Hand UpperLeg LowerLeg Foot Toes",
    (word, side) => side.toLowerCase() + word,
  ),
  kaykit: scheme(
    "hips spine head",
    "collar upperarm lowerarm wrist upperleg lowerleg foot toes",
    (word, side) => `${word}.${side[0].toLowerCase()}`,
  ),
  biped: scheme(
    "Bip01_Pelvis Bip01_Spine Bip01_Head",
    "Clavicle UpperArm Forearm Hand Thigh Calf Foot Toe0",
    (word, side) => `Bip01 ${side[0]} ${word}`,
  ),
  spanish: scheme(
    "cadera pecho cabeza",
    "hombro brazo antebrazo mano muslo pierna pie dedos",
    (word, side) => `${word}_${side === "Right" ? "der" : "izq"}`,
  ),
};

const DOWN = { arm_r: [0, 0, 80], arm_l: [0, 0, -80] };
const GUARD = { arm_r: [-20, 0, 75], forearm_r: [0, 120, 0], arm_l: [-20, 0, -75], forearm_l: [0, -120, 0] };
const mirrored = (pose) =>
  Object.fromEntries(
    Object.entries(pose).map(([bone, [x, y, z]]) =>
      bone === "at"
        ? [bone, [-x, y, z]]
        : [bone.replace(/_[rl]$/, (side) => (side === "_r" ? "_l" : "_r")), [x, -y, -z]],
    ),
  );
/** Eases from each pose to the next. */
export const keyed = (...keys) => ({
  seconds: keys.at(-1)[0],
  poseAt(time) {
    const next = Math.max(
      1,
      keys.findIndex(([at]) => at >= time - 1e-9),
    );
    const [[from, a], [to, b]] = [keys[next - 1], keys[next]];
    const share = (1 - Math.cos((Math.PI * (time - from)) / (to - from))) / 2;
    const part = (pose, bone) => pose[bone] ?? [0, 0, 0];
    return Object.fromEntries(
      Object.keys({ ...a, ...b }).map((bone) => [
        bone,
        plus(part(a, bone), plus(part(b, bone), part(a, bone), -1), share),
      ]),
    );
  },
});
const otherWay = ({ seconds, poseAt }) => ({ seconds, poseAt: (time) => mirrored(poseAt(time)) });

/** The turns that put an ankle at a place ahead of its hip and under it. */
function legTo(side, ahead, below) {
  const bend = (Math.acos(Math.min(1, Math.hypot(ahead, below) / 0.85)) * 180) / Math.PI;
  const swing = (Math.atan2(ahead, below) * 180) / Math.PI;
  return {
    [`thigh_${side}`]: [-swing - bend, 0, 0],
    [`shin_${side}`]: [2 * bend, 0, 0],
    [`foot_${side}`]: [swing - bend, 0, 0],
  };
}
const squat = (drop) => ({ at: [0, -drop, 0], ...legTo("r", 0, 0.85 - drop), ...legTo("l", 0, 0.85 - drop) });

/** Each foot goes back 0.6 m in 0.6 s, so the ground passes at 1 m/s. */
const walking = (speed, way = 1) => ({
  seconds: 1,
  poseAt(time) {
    const leg = (side, phase) => {
      const swing = Math.max(0, phase - 0.6) / 0.4;
      return legTo(
        side,
        way * (swing > 0 ? -0.3 + 0.6 * swing : 0.3 - phase),
        0.79 - 0.16 * Math.sin(Math.PI * swing),
      );
    };
    const arms = 25 * Math.cos(2 * Math.PI * time) * way;
    return {
      at: [0, -0.06, speed * time],
      ...leg("r", time % 1),
      ...leg("l", (time + 0.5) % 1),
      arm_r: [arms, 0, 80],
      arm_l: [-arms, 0, -80],
    };
  },
});

const PUNCH = keyed(
  [0, GUARD],
  [0.3, { ...GUARD, chest: [0, -25, 0], arm_r: [45, 0, 70] }],
  [0.42, { ...GUARD, chest: [8, 25, 0], arm_r: [0, 60, 0], forearm_r: [0, 0, 0] }],
  [0.55, { ...GUARD, chest: [8, 25, 0], arm_r: [0, 60, 0], forearm_r: [0, 0, 0] }],
  [1, GUARD],
);
const KICK = keyed(
  [0, GUARD],
  [0.3, { ...GUARD, thigh_r: [25, 0, 0], shin_r: [70, 0, 0] }],
  [0.45, { ...GUARD, chest: [-15, 0, 0], thigh_r: [-95, 0, 0] }],
  [0.55, { ...GUARD, chest: [-15, 0, 0], thigh_r: [-95, 0, 0] }],
  [1.1, GUARD],
);
const raised = (degrees) => ({ ...DOWN, arm_r: [0, 0, -45], forearm_r: [0, 0, degrees] });

export const CLIPS = {
  Idle: keyed([0, DOWN], [1, { ...DOWN, ...squat(0.015) }], [2, DOWN]),
  Walk: walking(0),
  "Walk On": walking(1),
  Retreat: walking(0, -1),
  "Right Punch": PUNCH,
  "Left Punch": otherWay(PUNCH),
  "Right Kick": KICK,
  "Left Kick": otherWay(KICK),
  "Sword Slash": keyed(
    [0, { ...DOWN, forearm_r: [0, 70, 0] }],
    [0.4, { ...DOWN, chest: [-8, -25, 0], arm_r: [-150, 0, 70], forearm_r: [0, 50, 0] }],
    [0.55, { ...DOWN, ...squat(0.08), chest: [20, 20, 0], arm_r: [-50, 0, 80], hand_r: [0, -60, 0] }],
    [0.7, { ...DOWN, ...squat(0.08), chest: [20, 20, 0], arm_r: [-50, 0, 80], hand_r: [0, -60, 0] }],
    [1.2, { ...DOWN, forearm_r: [0, 70, 0] }],
  ),
  Hello: keyed(
    [0, DOWN],
    ...[1, 2, 3, 4, 5].map((beat) => [0.2 + beat * 0.25, raised(beat % 2 ? -75 : 10)]),
    [1.9, DOWN],
  ),
  "Reach Up": keyed([0, DOWN], [0.6, { arm_r: [0, 0, -100], arm_l: [0, 0, 100] }]),
  Leap: keyed(
    [0, DOWN],
    [0.25, { ...DOWN, ...squat(0.25), chest: [20, 0, 0] }],
    [0.55, { ...squat(0.15), at: [0, 0.6, 0.85], arm_r: [0, 0, -30], arm_l: [0, 0, 30] }],
    [0.85, { ...DOWN, ...squat(0.25), at: [0, -0.25, 1.7], chest: [20, 0, 0] }],
    [1.1, { ...DOWN, at: [0, 0, 1.7] }],
  ),
  Collapse: keyed(
    [0, DOWN],
    [0.3, { ...DOWN, ...squat(0.2), chest: [-15, 0, 0] }],
    [0.7, { ...DOWN, hips: [-90, 0, 0], at: [0, -0.86, -0.6] }],
    [1, { ...DOWN, hips: [-90, 0, 0], at: [0, -0.86, -0.6] }],
  ),
};

/**
 * @param options.turned how the whole file is turned, and `size` what a metre is in it.
 * @param options.ownAxes gives each bone odd axes of its own. `flat` hangs every bone from the root.
 * @param options.rest the pose that the bones are left in. `helpers` names more bones, which stay put.
 */
export function actorDocument(options = {}) {
  const { names = SCHEMES.mixamo, clips = CLIPS, size = 1, rest = {}, helpers = [], rate = 30 } = options;
  const whole = turn(options.turned ?? [0, 0, 0]);
  const bones = Object.keys(BONES);
  const parentOf = (bone) => (options.flat ? undefined : BONES[bone][0]);
  const worldOf = (pose) => {
    const plain = {};
    for (const [bone, [parent, offset]] of Object.entries(BONES)) {
      const [from, by] = plain[parent] ?? [pose.at ?? [0, 0, 0], [0, 0, 0, 1]];
      plain[bone] = [plus(from, turned(by, offset)), times(by, turn(pose[bone] ?? [0, 0, 0]))];
    }
    const own = (at) => turn(options.ownAxes ? [at * 70, at * 130, at * 50] : [0, 0, 0]);
    return Object.fromEntries(
      bones.map((bone, at) => [
        bone,
        [
          turned(whole, plain[bone][0]).map((part) => part * size),
          times(times(whole, plain[bone][1]), own(at)),
        ],
      ]),
    );
  };
  const localOf = (world, bone) => {
    const [from, by] = world[parentOf(bone)] ?? [
      [0, 0, 0],
      [0, 0, 0, 1],
    ];
    return [turned(undone(by), plus(world[bone][0], from, -1)), times(undone(by), world[bone][1])];
  };

  const document = new Document();
  const buffer = document.createBuffer();
  const stored = (type, values) =>
    document.createAccessor().setType(type).setArray(new Float32Array(values.flat())).setBuffer(buffer);
  const root = document.createNode("Armature");
  document.createScene().addChild(root);
  const extras = helpers.map((name) => document.createNode(name));
  const nodes = {};
  for (const node of extras) root.addChild(node);
  for (const bone of bones) {
    const [translation, rotation] = localOf(worldOf(rest), bone);
    nodes[bone] = document.createNode(names[bone]).setTranslation(translation).setRotation(rotation);
    (nodes[parentOf(bone)] ?? root).addChild(nodes[bone]);
  }
  if (options.skinned ?? true) {
    const bound = [
      ...Object.values(worldOf({})),
      ...extras.map(() => [
        [0, 0, 0],
        [0, 0, 0, 1],
      ]),
    ].map(([at, by]) => [
      ...[
        [1, 0, 0],
        [0, 1, 0],
        [0, 0, 1],
      ].flatMap((axis) => [...turned(undone(by), axis), 0]),
      ...turned(undone(by), at).map((part) => -part),
      1,
    ]);
    const skin = document.createSkin().setInverseBindMatrices(stored("MAT4", bound));
    for (const node of [...Object.values(nodes), ...extras]) skin.addJoint(node);
  }
  for (const [name, { seconds, poseAt }] of Object.entries(clips)) {
    const count = Math.ceil(seconds * rate);
    const moments = Array.from({ length: count + 1 }, (_, key) => (key * seconds) / count);
    const worlds = moments.map((time) => worldOf(poseAt(time)));
    const animation = document.createAnimation(name);
    const input = stored("SCALAR", moments);
    for (const bone of bones)
      for (const [at, [path, type]] of [
        ["translation", "VEC3"],
        ["rotation", "VEC4"],
      ].entries()) {
        const sampler = document
          .createAnimationSampler()
          .setInput(input)
          .setOutput(
            stored(
              type,
              worlds.map((world) => localOf(world, bone)[at]),
            ),
          );
        animation
          .addSampler(sampler)
          .addChannel(
            document
              .createAnimationChannel()
              .setSampler(sampler)
              .setTargetNode(nodes[bone])
              .setTargetPath(path),
          );
      }
  }
  return document;
}

export const actorGlb = (options) => new NodeIO().writeBinary(actorDocument(options));

/** As a .gltf's JSON, and the `actor.bin` that it names. */
export async function actorGltf(options) {
  const { json, resources } = await new NodeIO().writeJSON(actorDocument(options), { basename: "actor" });
  return { json, bin: resources["actor.bin"] };
}

export const only = (...names) => Object.fromEntries(names.map((name) => [name, CLIPS[name]]));
