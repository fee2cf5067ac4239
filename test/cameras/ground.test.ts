import { describe, expect, it } from "vitest";
import { loadRigTemplate } from "../../src/hosts/node/index.ts";
import { templateFlaws } from "../../src/query/craft.ts";
import { FIGURE, labelSetOf } from "../../src/template/body-plan.ts";
import { CAMERA_NAMES, type ScreenStep } from "../../src/template/camera.ts";
import { boxOfLabels } from "../../src/template/centroid.ts";
import { FACINGS, type Facing } from "../../src/template/facing.ts";
import { altitudeOf } from "../../src/template/floor.ts";
import { groundVelocity } from "../../src/template/ground.ts";
import { DISTINCT_BUILDS, sunkenFramesOf } from "../animals/creatures.ts";
import { faultsOf } from "../rig/faults.ts";
import { footprintsOf, secondsAt, staysOf, stepsIn, strayOf, type Walker, walker } from "./footprints.ts";

const A_PIXEL = 1.001;
const TILE_LINES = {
  down_side: [1, 1],
  up_side: [1, -1],
  up_side_l: [-1, -1],
  down_side_l: [-1, 1],
} as const;

function worstStray(who: Walker, animation: string, facing: Facing, velocity?: ScreenStep): number {
  const footprints = footprintsOf(who, animation, facing, velocity).filter(({ length }) => length > 1);
  expect(footprints.length, `${animation}/${facing} plants each foot`).toBeGreaterThanOrEqual(2);
  return Math.max(...footprints.map(strayOf));
}

describe.each(["mannequin", "mannequin-tall", "mannequin-giant"])("the courier on %s", (build) => {
  it("runs along a side-on floor, with each planted sole on it", async () => {
    const courier = await walker("courier", build, "side", ["run"]);
    for (const [facing, sign] of [
      ["side", 1],
      ["side_l", -1],
    ] as const) {
      const { speed = 0, velocity } = courier.json.playback.run;
      expect(velocity?.[facing]).toEqual([sign * speed, 0]);
      expect(worstStray(courier, "run", facing)).toBeLessThan(A_PIXEL);
      for (const { y, height } of footprintsOf(courier, "run", facing).flat()) expect(y + height).toBe(0);
    }
  });

  it("walks the four lines of an isometric grid", async () => {
    const courier = await walker("courier", build, "isometric", ["walk"]);
    const { speed = 0, velocity = {} } = courier.json.playback.walk;
    for (const [facing, [right, down]] of Object.entries(TILE_LINES) as [Facing, ScreenStep][]) {
      const [x, y] = velocity[facing] ?? [0, 0];
      expect([Math.sign(x), Math.sign(y), Math.abs(x / y)]).toEqual([right, down, 2]);
      expect(worstStray(courier, "walk", facing)).toBeLessThan(A_PIXEL);
      const slant = speed * Math.SQRT1_2;
      expect(worstStray(courier, "walk", facing, [right * slant, down * slant])).toBeGreaterThan(A_PIXEL);
    }
  });

  it("keeps its feet in all eight facings from the top down, which one speed cannot do", async () => {
    const moves = ["walk", "run", "carry", "push"];
    const courier = await walker("courier", build, "top-down", moves);
    for (const move of moves)
      for (const facing of FACINGS)
        expect(worstStray(courier, move, facing), `${move}/${facing}`).toBeLessThan(A_PIXEL);
    const { speed = 0 } = courier.json.playback.walk;
    expect(worstStray(courier, "walk", "down", [0, speed])).toBeGreaterThan(A_PIXEL);
  });
});

/** These canter in profile but trot end-on, so the profile does not say which feet are planted there. */
const TROTS_END_ON = ["cow", "sheep", "pig"];

describe.each(DISTINCT_BUILDS)("%s", (build) => {
  const usual = loadRigTemplate(build);

  it.each(CAMERA_NAMES)(
    "under the %s camera is whole, and keeps each planted foot's anchor still",
    (camera) => {
      const template = loadRigTemplate(build, { camera });
      const { plan, pivot } = template;
      expect([template.scale, template.size]).toEqual([usual.scale, usual.size]);
      if (plan.name === "humanoid" && camera !== "top-down") {
        const known = faultsOf(usual);
        expect(faultsOf(template).filter((fault) => !known.includes(fault))).toEqual([]);
      }

      for (const animation of template.animations.filter(({ speed }) => speed)) {
        expect(animation.speed).toBe(usual.animations.find(({ name }) => name === animation.name)?.speed);
        for (const facing of FACINGS) {
          if (TROTS_END_ON.includes(build) && animation.name === "run" && ["down", "up"].includes(facing))
            continue;
          const steps = stepsIn(template, animation.name, facing);
          const [x, y] = groundVelocity(template.camera, animation, facing) as ScreenStep;
          for (const { foot, stay } of staysOf(build, animation.name, facing)) {
            // Seen from the front or back, the small build lifts its trailing foot a frame early.
            const liftsEarly = build === "mannequin-small" && ["down", "up"].includes(facing);
            const spots = stay.slice(0, liftsEarly ? 3 : undefined).map((position) => {
              const [at, seconds] = [
                steps[position % steps.length].frame.anchors[foot],
                secondsAt(steps, position),
              ];
              return { x: at.x + x * seconds, y: at.y + y * seconds, width: 0, height: 0 };
            });
            expect(strayOf(spots), `${foot} in ${animation.name}/${facing}`).toBeLessThan(A_PIXEL);
          }
        }
      }

      // The default camera's are found in test/animals.
      if (plan.name !== "humanoid" && camera !== "top-down") expect(templateFlaws(template)).toEqual([]);

      if (camera !== "side") return;
      if (plan.name !== "humanoid") expect(sunkenFramesOf(template)).toEqual([]);
      for (const facing of FACINGS) {
        const [{ frame }] = stepsIn(template, "idle", facing);
        const soles = plan.feet.flatMap((foot) => frame.anchors[foot].y);
        expect(new Set(soles).size, `the feet of idle/${facing} are on one line`).toBeLessThanOrEqual(1);
        const figure = boxOfLabels(frame, labelSetOf(plan, [FIGURE]));
        const bottom = figure && figure.y + figure.height;
        if (altitudeOf(frame, pivot)) expect(bottom).toBeLessThan(pivot.y);
        else expect(bottom).toBe(pivot.y);
      }
    },
  );
});
