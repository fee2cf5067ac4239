// A figure built of spheres and seen from one side, before it is shaded or outlined.

import type { Box, Size } from "../../../src/pixels/geometry.ts";
import { add, cosine, rotate, scale, sine, type Vector } from "../../../src/pixels/vector.ts";
import { HUMANOID, labelOf } from "../../../src/template/body-plan.ts";
import type { Physique } from "./physique.ts";
import type { Bearing, Posture } from "./posture.ts";

export interface Sight {
  /** Degrees from facing the viewer. */
  readonly yaw: number;
  /** How far down the screen a pixel toward the viewer lies. */
  readonly tilt: number;
  /** Where the spine lies within its pixel, which makes the figure's width odd or even. */
  readonly middle: number;
  /** From the chest's side to the middle of the shoulder, in arms' radii. */
  readonly shoulders: number;
  /** Degrees that the toes turn out. */
  readonly splay: number;
  /** How much a fist grows as it nears the viewer. */
  readonly looming: number;
}

/** Whose line a pixel gets where it lies over another. */
export const Mass = { none: 0, trunk: 1, head: 2, rightArm: 3, leftArm: 4, rightLeg: 5, leftLeg: 6 } as const;

const [RIGHT, UP, FORWARD] = [0, 1, 2];
/** Between spheres, in pixels. */
const STEP = 0.8;
const part = (name: string): number => labelOf(HUMANOID, name);

export class Relief implements Size {
  readonly width: number;
  readonly height: number;
  readonly label: Uint8Array;
  readonly mass: Uint8Array;
  /** From 0 at a limb's root or the collar, to 1 at its end or the crotch. */
  readonly along: Float32Array;
  readonly depth: Float32Array;
  /** The normal, to the right and down the screen. */
  readonly normalX: Float32Array;
  readonly normalY: Float32Array;
  readonly head: Box;
  private readonly sight: Sight;
  private readonly origin: readonly [x: number, y: number];

  constructor(physique: Physique, posture: Posture, sight: Sight) {
    const reach = Math.ceil(physique.length * 1.3 + physique.head.height * 0.7 + 3);
    this.width = 2 * reach;
    this.height = Math.ceil(reach + physique.head.height * 0.35 + physique.length * 1.2 + 4);
    const area = this.width * this.height;
    [this.label, this.mass] = [new Uint8Array(area), new Uint8Array(area)];
    [this.along, this.normalX, this.normalY] = [0, 1, 2].map(() => new Float32Array(area));
    this.depth = new Float32Array(area).fill(-Infinity);
    this.sight = sight;
    this.origin = [reach + sight.middle, reach + Math.round(physique.head.height * 0.35 + physique.waist)];

    // The origin is at the waist, about which the trunk leans.
    const onTrunk = (down: number, across = 0): Vector => {
      const turn = posture.twist * Math.min(1, 1.3 - down / physique.crotch);
      const turned = rotate([across, physique.waist - down, 0], RIGHT, FORWARD, turn);
      return down < physique.waist ? rotate(turned, UP, FORWARD, posture.lean) : turned;
    };
    this.addTrunk(physique, onTrunk);
    for (const [at, side] of [1, -1].entries()) {
      const { arm, widths, waist, crotch, leg } = physique;
      const shoulder = onTrunk(arm.shoulder, side * (widths[1] + arm.radii[0] * sight.shoulders));
      this.addArm(
        physique,
        shoulder,
        posture.arms[at].map((one) => aimOf(one, side, posture.twist / 2)),
        side,
      );
      const hip = onTrunk(
        (waist + crotch) / 2,
        side * Math.max(widths[3] - leg.radii[0], leg.radii[4] + 0.3),
      );
      this.addLeg(physique, hip, posture.legs[at], side);
    }
    this.head = this.addHead(physique, onTrunk(0));
  }

  private addTrunk(physique: Physique, onTrunk: (down: number, across?: number) => Vector): void {
    const { neck, waist, crotch, widths, depth } = physique;
    const heights = [neck, neck + (waist - neck) * 0.3, waist, (waist + crotch) / 2, crotch];
    const halves = [...widths, widths[3] * 0.8];
    const neckRadius = Math.max(0.8, widths[0] * 0.5);
    for (let down = -1; down < neck; down += STEP)
      this.addBall(onTrunk(down), neckRadius, part("neck"), Mass.trunk, 0, 0.8);
    for (let down = neck + 0.5; down < crotch; down += STEP) {
      const half = valueBetween(heights, halves, down);
      const radius = Math.max(1, half * depth);
      const spare = Math.max(0, half - radius);
      for (const across of [0, -0.5, 0.5, -1, 1]) {
        const label = down < waist ? part("torso") : part(across < 0 ? "leg_l" : "leg_r");
        if (across === 0 && down >= waist) continue;
        const along = (down - neck) / (crotch - neck);
        this.addBall(onTrunk(down, across * (spare + 0.01)), radius, label, Mass.trunk, along, 0.85);
      }
    }
  }

  private addArm({ arm, hand }: Physique, shoulder: Vector, aims: readonly Vector[], side: number): void {
    const [suffix, mass] = side > 0 ? ["r", Mass.rightArm] : ["l", Mass.leftArm];
    const wrist = this.addLimb(shoulder, aims, arm.length, arm.radii, () => part(`arm_${suffix}`), mass);
    // A fist that comes toward the viewer may be drawn larger.
    const nearing = (this.onScreen(wrist)[2] - this.onScreen(shoulder)[2]) / arm.length;
    const radius = hand.radius * (1 + this.sight.looming * Math.max(0, nearing - 0.3));
    for (const out of [hand.radius * 0.5, hand.length])
      this.addBall(add(wrist, scale(aims[1], out)), radius, part(`hand_${suffix}`), mass, 1);
  }

  private addLeg({ leg, foot }: Physique, hip: Vector, bones: readonly Bearing[], side: number): void {
    const [suffix, mass] = side > 0 ? ["r", Mass.rightLeg] : ["l", Mass.leftLeg];
    const length = leg.length - foot.radius;
    const labelAt = (along: number): number =>
      part(`${along * length > leg.length - foot.height + leg.radii[4] / 2 ? "foot" : "leg"}_${suffix}`);
    const aims = bones.map((one) => aimOf(one, side, 0));
    const heel = this.addLimb(hip, aims, length, leg.radii, labelAt, mass);
    const [shin] = bones[1];
    const toes = aimOf([90 + (Math.abs(shin) < 20 ? 0 : shin * 0.8), this.sight.splay], side, 0);
    for (let out = 0; out <= foot.length; out += STEP)
      this.addBall(add(heel, scale(toes, out)), foot.radius, part(`foot_${suffix}`), mass, 1);
  }

  /** Returns where it ends. */
  private addLimb(
    root: Vector,
    [upper, lower]: readonly Vector[],
    length: number,
    radii: readonly number[],
    labelAt: (along: number) => number,
    mass: number,
  ): Vector {
    const placeAt = (along: number): Vector =>
      add(
        add(root, scale(upper, Math.min(along, 0.5) * length)),
        scale(lower, Math.max(0, along - 0.5) * length),
      );
    const count = Math.ceil(length / STEP);
    for (let step = 0; step <= count; step++) {
      const along = step / count;
      this.addBall(
        placeAt(along),
        valueBetween([0, 0.25, 0.5, 0.75, 1], radii, along),
        labelAt(along),
        mass,
        along,
      );
    }
    return placeAt(1);
  }

  private addHead({ head, face, widths }: Physique, chin: Vector): Box {
    const [chinX, chinY, depth] = this.onScreen(chin);
    const turn = sine(this.sight.yaw);
    const middle = Math.round(chinX - this.sight.middle + turn * head.width * 0.1) + this.sight.middle;
    const [top, half] = [Math.round(chinY) - Math.round(head.height), Math.round(head.height) / 2];
    for (let y = top; y < top + 2 * half; y++) {
      const down = (y + 0.5 - top) / half - 1;
      const jaw = Math.max(0, down) * face.taper;
      const bump = face.ears && Math.abs(down - 0.35) < 0.2 ? 1 : 0;
      const reach = head.width * (1 - Math.abs(down) ** head.squareness) ** (1 / head.squareness);
      const shift = jaw * turn * head.width * 0.6;
      for (let x = Math.floor(middle - head.width - 2); x <= middle + head.width + 2; x++) {
        const across = x + 0.5 - middle - shift;
        if (Math.abs(across) > reach * (1 - jaw) + (turn > 0.7 && across < 0 ? 0 : bump)) continue;
        const normalX = across / (head.width + 1);
        this.set(x, y, depth + widths[1] * 1.15, part("head"), Mass.head, 1, normalX, down * 0.85);
      }
    }
    const x = Math.round(middle - head.width);
    return { x, y: top, width: Math.round(middle + head.width) - x, height: 2 * half };
  }

  /** @param flat its half height, if it is a slice and not a sphere. */
  private addBall(
    at: Vector,
    radius: number,
    label: number,
    mass: number,
    along: number,
    flat?: number,
  ): void {
    const [middleX, middleY, depth] = this.onScreen(at);
    const tall = flat ? flat + radius * this.sight.tilt * 0.5 : radius;
    for (let y = Math.floor(middleY - tall); y <= middleY + tall; y++) {
      for (let x = Math.floor(middleX - radius); x <= middleX + radius; x++) {
        const across = (x + 0.5 - middleX) / radius;
        const down = (y + 0.5 - middleY) / tall;
        const rest = 1 - across * across - (flat ? down ** 4 : down * down);
        if (rest < 0) continue;
        this.set(
          x,
          y,
          depth + Math.sqrt(rest) * radius,
          label,
          mass,
          along,
          across,
          flat ? along - 0.4 : down,
        );
      }
    }
  }

  private set(
    x: number,
    y: number,
    depth: number,
    label: number,
    mass: number,
    along: number,
    normalX: number,
    normalY: number,
  ): void {
    const index = y * this.width + x;
    if (x < 1 || y < 1 || x >= this.width - 1 || y >= this.height - 1 || depth <= this.depth[index]) return;
    this.depth[index] = depth;
    this.label[index] = label;
    this.mass[index] = mass;
    this.along[index] = along;
    this.normalX[index] = normalX;
    this.normalY[index] = normalY;
  }

  private onScreen([right, up, forward]: Vector): Vector {
    const { yaw, tilt } = this.sight;
    const depth = forward * cosine(yaw) + right * sine(yaw);
    return [
      this.origin[0] + forward * sine(yaw) - right * cosine(yaw),
      this.origin[1] - up + depth * tilt,
      depth,
    ];
  }
}

function aimOf([swing, spread]: Bearing, side: number, turn: number): Vector {
  const level = cosine(spread);
  return rotate([side * sine(spread), -level * cosine(swing), level * sine(swing)], RIGHT, FORWARD, turn);
}

function valueBetween(places: readonly number[], values: readonly number[], place: number): number {
  const next = Math.max(
    1,
    places.findIndex((one) => one >= place),
  );
  const share = (place - places[next - 1]) / (places[next] - places[next - 1]);
  return values[next - 1] + (values[next] - values[next - 1]) * share;
}
